// A draft: a grid together with the offers that it holds, and how good it is.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "wheel/grid.hpp"

namespace litera::wheel {

// The unit of the score.
inline constexpr int kCrossingScore = 100;
// For each cell of the bounding box. A letter earns twice this, so the two balance at a fill of
// one half; a new row of nine cells costs about as much as a crossing earns.
inline constexpr int kBoxCellCost = 8;
// Times the square of width less height: a strip fills well but makes a dull level.
inline constexpr int kSkewCost = 3;

// An offer with its tiles numbered within the wheel.
struct Piece {
  std::array<Tile, kMaxWheelTiles> tiles;
  int length;
  int worth;
  // The number of the first piece of its family.
  int family;
  std::uint32_t marks;
  int offer;

  Word word() const { return {tiles.data(), static_cast<std::size_t>(length)}; }
};

struct Move {
  const Piece* piece;
  Spot spot;
};

inline int box_cost(int width, int height) {
  return kBoxCellCost * width * height + kSkewCost * (width - height) * (width - height);
}

// What a word adds to the score, apart from its effect on the box.
inline int word_score(const Piece& piece, int crossings) {
  return piece.worth + kCrossingScore * crossings + 2 * kBoxCellCost * (piece.length - crossings);
}

// The words of a grid and their places: all that is needed to make the grid again.
class Moves {
 public:
  // A line of 16 cells holds at most five words, in each direction.
  static constexpr int kMost = 2 * kBoardSide * 5;

  Moves() = default;
  Moves(const Moves& from) { *this = from; }
  Moves& operator=(const Moves& from) {
    size_ = from.size_;
    std::copy_n(from.moves_.begin(), size_, moves_.begin());
    return *this;
  }

  int size() const { return size_; }
  const Move& operator[](int place) const { return moves_[place]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

  void clear() { size_ = 0; }
  void add(Move move) { moves_[size_++] = move; }
  // The last move takes its place.
  void remove(int place) { moves_[place] = moves_[--size_]; }

 private:
  std::array<Move, kMost> moves_;
  int size_ = 0;
};

// By direction: the columns, then the rows, that the moves take up.
inline std::array<Extent, 2> box_of(const Moves& moves) {
  std::array<Extent, 2> box;
  for (const auto& [piece, spot] : moves) {
    box[spot.direction] = box[spot.direction].with(spot.step, piece->length);
    box[other(spot.direction)] = box[other(spot.direction)].with(spot.line, 1);
  }
  return box;
}

class Draft {
 public:
  explicit Draft(std::size_t piece_count) : family_taken_(piece_count) {}

  const Grid& grid() const { return grid_; }
  const Moves& moves() const { return moves_; }
  std::uint32_t marks() const { return marks_; }
  bool can_take(const Piece& piece) const { return !family_taken_[piece.family]; }

  std::int64_t score() const {
    return word_scores_ - box_cost(grid_.extent(kAcross).size(), grid_.extent(kDown).size());
  }

  void clear() {
    for (const Move& move : moves_) family_taken_[move.piece->family] = false;
    grid_ = {};
    moves_.clear();
    marks_ = 0;
    word_scores_ = 0;
  }

  void play(Move move) {
    const int crossings_before = grid_.crossings();
    grid_.place(move.piece->word(), move.spot);
    moves_.add(move);
    family_taken_[move.piece->family] = true;
    marks_ |= move.piece->marks;
    word_scores_ += word_score(*move.piece, grid_.crossings() - crossings_before);
  }

 private:
  Grid grid_;
  Moves moves_;
  std::vector<char> family_taken_;
  std::uint32_t marks_ = 0;
  std::int64_t word_scores_ = 0;
};

}  // namespace litera::wheel
