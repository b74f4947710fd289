// What every kernel knows about words: tile numbers, masks, and the packed form of a lexicon.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

namespace litera {

using Tile = std::uint8_t;
using TileMask = std::uint64_t;
using Word = std::span<const Tile>;

inline constexpr int kMaxTiles = 64;
inline constexpr Tile kWordEnd = 0xFF;

// The words of `Lexicon.packed`, in its order. They point into `packed`, which must outlive them.
inline std::vector<Word> unpack_words(std::span<const Tile> packed) {
  std::vector<Word> words;
  std::size_t start = 0;
  for (std::size_t end = 0; end < packed.size(); ++end) {
    if (packed[end] == kWordEnd) {
      words.push_back(packed.subspan(start, end - start));
      start = end + 1;
    } else if (packed[end] >= kMaxTiles) {
      throw std::invalid_argument("a tile number is out of range");
    }
  }
  return words;
}

inline TileMask mask_of(Word word) {
  TileMask mask = 0;
  for (Tile tile : word) mask |= TileMask{1} << tile;
  return mask;
}

}  // namespace litera
