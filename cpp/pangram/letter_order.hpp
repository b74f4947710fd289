// The order in which a search covers letters, and masks renumbered by it.
//
// The order is greedy: take the letter with the least sum of 3^-length over the words left, drop
// its words, and repeat. A search then branches first where it has the fewest and longest choices.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/words.hpp"

namespace litera::pangram {

using LetterOrder = std::vector<Tile>;

// The mask of the lowest `count` bits.
constexpr TileMask low_bits(int count) {
  return count >= kMaxTiles ? ~TileMask{0} : (TileMask{1} << count) - 1;
}

// Its highest bits are the best mixed.
constexpr std::uint64_t hash_of(TileMask mask) {
  mask *= 0x9E3779B97F4A7C15;
  return (mask ^ mask >> 32) * 0xBF58476D1CE4E5B9;
}

template <class Visit>
void for_each_letter(TileMask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

// The letters of `letters`, hardest to cover first. Every word lies within `letters`.
LetterOrder order_letters(std::span<const TileMask> words, TileMask letters);

// How many of an order's last letters are easy: a table answers for them, so their order is free.
constexpr int easy_letters(int letters) { return letters * 58 / 100; }

// Puts the order's easy letters so that those come last that words can least do without. It takes
// the letter of the most words, drops those words, and repeats; in any language, that finds the
// vowels first.
void put_vowels_last(LetterOrder& order, std::span<const TileMask> words);

// Moves bit `order[n]` of a mask to bit n, and drops the bits that the order lacks.
class Renumbering {
 public:
  explicit Renumbering(const LetterOrder& order);

  TileMask operator()(TileMask mask) const {
    TileMask renumbered = 0;
    for (std::size_t byte = 0; mask != 0; ++byte, mask >>= 8) {
      renumbered |= by_byte_[byte][mask & 0xFF];
    }
    return renumbered;
  }

 private:
  std::array<std::array<TileMask, 256>, sizeof(TileMask)> by_byte_{};
};

}  // namespace litera::pangram
