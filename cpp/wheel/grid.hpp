// A crossword in the making, which finds every place for a word at once, on bitboards.
//
// The grid is kept twice, by rows and by columns, so one routine serves both directions.
#pragma once

#include <algorithm>
#include <array>

#include "wheel/bitboard.hpp"
#include "wheel/word_index.hpp"

namespace litera::wheel {

enum Direction : int { kAcross, kDown };
inline constexpr std::array kDirections{kAcross, kDown};

inline Direction other(Direction direction) { return direction == kAcross ? kDown : kAcross; }

// Where a word starts. Across, the line is a row and the step a column; down, the reverse.
struct Spot {
  Direction direction;
  int line;
  int step;
};

// The steps that the grid takes up in one direction.
struct Extent {
  int first = kBoardSide;
  int last = -1;

  int size() const { return last - first + 1; }
  Extent with(int step, int length) const {
    return {std::min(first, step), std::max(last, step + length - 1)};
  }
};

// Where a word can start in one direction, by the least number of words that it crosses there.
struct Starts {
  Bitboard crossing_one;
  Bitboard crossing_two;
};

// Tiles here are numbered within the wheel, from 0 to `kMaxWheelTiles - 1`.
class Grid {
 public:
  Extent extent(Direction direction) const { return views_[direction].extent; }
  int cells() const { return cells_; }
  int crossings() const { return crossings_; }

  // The starts with room for `length` tiles: both ends are clear, and the grid stays within
  // `limit` steps.
  Bitboard room_for(int length, Direction direction, int limit) const {
    const View& view = views_[direction];
    if (length > limit) return {};
    const int first = std::max(0, view.extent.last - limit + 1);
    const int last = std::min(kBoardSide, view.extent.first + limit) - length;
    const Bitboard after_tile = (view.filled << 1) & Bitboard::steps(1, kBoardSide - 1);
    const Bitboard before_tile =
        (view.filled >> length) & Bitboard::steps(0, kBoardSide - 1 - length);
    return Bitboard::steps(first, last) & ~(after_tile | before_tile);
  }

  // Of the starts in `room`, those where every tile meets itself or a cell with clear sides.
  Starts starts_for(Word word, Direction direction, Bitboard room) const {
    const View& view = views_[direction];
    const Bitboard open = ~view.crowded;
    Bitboard once, twice;
    for (int offset = 0; offset < std::ssize(word); ++offset) {
      const Bitboard& crossable = view.crossable[word[offset]];
      room = room & ((open | crossable) >> offset);
      twice = twice | (once & (crossable >> offset));
      once = once | (crossable >> offset);
    }
    return {room & once, room & twice};
  }

  int crossings_at(Spot spot, int length) const {
    int count = 0;
    for (int step = spot.step; step < spot.step + length; ++step) {
      count += views_[spot.direction].filled.has(spot.line, step);
    }
    return count;
  }

  // Whether a word can go back where it was in a grid that held all of this one's words.
  bool can_restore(Spot spot, int length) const {
    const View& view = views_[spot.direction];
    bool crosses = false;
    for (int step = spot.step; step < spot.step + length; ++step) {
      if (view.filled.has(spot.line, step)) {
        crosses = true;
      } else if (view.crowded.has(spot.line, step)) {
        return false;
      }
    }
    return crosses;
  }

  void place(Word word, Spot spot) {
    View& along = views_[spot.direction];
    View& athwart = views_[other(spot.direction)];
    const int length = static_cast<int>(word.size());
    for (int offset = 0; offset < length; ++offset) {
      const int step = spot.step + offset;
      if (along.filled.has(spot.line, step)) {
        ++crossings_;
        along.crossable[word[offset]].remove(spot.line, step);
      } else {
        ++cells_;
        along.fill(spot.line, step);
        athwart.fill(step, spot.line);
        athwart.crossable[word[offset]].add(step, spot.line);
      }
    }
    along.extent = along.extent.with(spot.step, length);
    athwart.extent = athwart.extent.with(spot.line, 1);
  }

 private:
  // The grid as a word of one direction meets it.
  struct View {
    Bitboard filled;
    // Filled, or beside a filled cell of the next line.
    Bitboard crowded;
    // By tile: the cells that hold it and are in no word of this direction yet.
    std::array<Bitboard, kMaxWheelTiles> crossable;
    Extent extent;

    void fill(int line, int step) {
      filled.add(line, step);
      crowded.add(std::max(line - 1, 0), step);
      crowded.add(line, step);
      crowded.add(std::min(line + 1, kBoardSide - 1), step);
    }
  };

  std::array<View, 2> views_;
  int cells_ = 0;
  int crossings_ = 0;
};

}  // namespace litera::wheel
