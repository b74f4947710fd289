// A crossword in the making, which finds every place for a word at once, on bitboards.
//
// The grid is kept twice, by rows and by columns, so one routine serves both directions.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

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
    // From the last tile back, so that each shift is by one step.
    Bitboard once = view.crossable[word.back()], twice, fitting = open | once;
    for (auto offset = std::ssize(word) - 1; offset-- > 0;) {
      const Bitboard& crossable = view.crossable[word[offset]];
      fitting = (fitting >> 1) & (open | crossable);
      twice = (twice >> 1) | ((once >> 1) & crossable);
      once = (once >> 1) | crossable;
    }
    return {room & fitting & once, room & fitting & twice};
  }

  int crossings_at(Spot spot, int length) const { return std::popcount(crossed(spot, length)); }

  // Whether a word can go back where it was in a grid that held all of this one's words.
  bool can_restore(Spot spot, int length) const {
    const unsigned crowded = views_[spot.direction].crowded.stretch(spot.line, spot.step, length);
    return crowded != 0 && crowded == crossed(spot, length);
  }

  void place(Word word, Spot spot) {
    View& along = views_[spot.direction];
    View& athwart = views_[other(spot.direction)];
    const int length = static_cast<int>(word.size());
    const unsigned met = crossed(spot, length);
    crossings_ += std::popcount(met);
    for (int offset = 0; offset < length; ++offset) {
      const bool is_new = (met >> offset & 1) == 0;
      along.crossable[word[offset]].remove(spot.line, spot.step + offset);
      athwart.crossable[word[offset]].add_if(is_new, spot.step + offset, spot.line);
    }
    const Extent line{spot.line, spot.line}, steps{spot.step, spot.step + length - 1};
    along.fill(line, steps);
    athwart.fill(steps, line);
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

    void fill(Extent lines, Extent steps) {
      const Bitboard band = Bitboard::steps(steps.first, steps.last);
      filled = filled | (band & Bitboard::lines(lines.first, lines.last));
      crowded = crowded | (band & Bitboard::lines(lines.first - 1, lines.last + 1));
      extent = extent.with(steps.first, steps.size());
    }
  };

  // A bit for each tile of a word there that meets one of the grid's.
  unsigned crossed(Spot spot, int length) const {
    return views_[spot.direction].filled.stretch(spot.line, spot.step, length);
  }

  std::array<View, 2> views_;
  int crossings_ = 0;
};

}  // namespace litera::wheel
