// The vocabulary of the game. These kernels follow litera.bag.play's referee and game.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "common/words.hpp"

namespace litera::bag {

// With these limits no line of play can overflow a Score, even on a board of nothing but premiums.
inline constexpr int kMaxSide = 25;
inline constexpr int kMaxRack = 12;
inline constexpr int kMaxPremium = 4;
inline constexpr int kMaxValue = 1'000'000;
using Score = std::int64_t;

inline constexpr Tile kBlank = kMaxTiles;
inline constexpr Tile kNoTile = 0xFF;
inline constexpr TileMask kAnyLetter = ~TileMask{0};

// Something for each letter, and last for the blank.
template <typename Item>
using PerTile = std::array<Item, kMaxTiles + 1>;

inline constexpr TileMask bit_of(Tile letter) { return TileMask{1} << letter; }

struct Premium {
  std::uint8_t letter = 1;
  std::uint8_t word = 1;
};

struct Rules {
  int rows = 0;
  int cols = 0;
  std::vector<Premium> premiums;  // In reading order.
  int rack = 0;
  Score all_tiles_bonus = 0;
  bool multi_word = false;
  bool repeats = false;
  bool blank_scores = false;
  bool blank_take_back = false;
  bool infinite_bag = false;
  bool deduct_leftovers = false;
  Score target_score = 0;
  int opening_word = 0;
  int max_turns = 0;
};

enum Direction : std::uint8_t { kAcross, kDown };

inline constexpr Direction crossing(Direction direction) {
  return direction == kAcross ? kDown : kAcross;
}

// A square as one direction sees it: `line` is its row when across, and its column when down.
struct Place {
  Direction direction = kAcross;
  int line = 0;
  int at = 0;

  int row() const { return direction == kAcross ? line : at; }
  int col() const { return direction == kAcross ? at : line; }
  Place turned() const { return {crossing(direction), at, line}; }
  Place operator+(int steps) const { return {direction, line, at + steps}; }
};

// One bit for each square of a line, or for each letter of a word.
using LineMask = std::uint32_t;

inline constexpr LineMask first_bits(int count) { return (LineMask{1} << count) - 1; }

// One line of play.
struct Move {
  Place start;
  Word word;
  LineMask laid = 0;    // The letters that come from the rack.
  LineMask blanks = 0;  // Those of them that are blanks.
  Score score = 0;      // What it adds to the turn.
};

// Calls `visit` with the number of each set bit, lowest first.
template <typename Mask, typename Visit>
void for_each_bit(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

struct Rack {
  PerTile<std::uint8_t> counts{};
  TileMask letters = 0;
  int size = 0;

  int blanks() const { return counts[kBlank]; }

  // In the order of their numbers, so with the blanks last.
  template <typename Visit>
  void for_each_tile(Visit visit) const {
    const auto visit_copies = [&](int tile) {
      for (int copy = 0; copy < counts[tile]; ++copy) visit(static_cast<Tile>(tile));
    };
    for_each_bit(letters, visit_copies);
    visit_copies(kBlank);
  }

  void add(Tile tile) {
    ++size;
    ++counts[tile];
    if (tile != kBlank) letters |= bit_of(tile);
  }

  void remove(Tile tile) {
    --size;
    if (--counts[tile] == 0 && tile != kBlank) letters &= ~bit_of(tile);
  }

  void remove(const Move& move) {
    for (std::size_t n = 0; n < move.word.size(); ++n) {
      if (move.laid >> n & 1) remove(move.blanks >> n & 1 ? kBlank : move.word[n]);
    }
  }
};

}  // namespace litera::bag
