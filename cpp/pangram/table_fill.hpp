// The inner loop of a `Table`: laying words over one piece of it, a vector at a time.
#pragma once

#include <cstddef>
#include <span>

#include "pangram/cover_table.hpp"

namespace litera::pangram {

inline constexpr std::size_t kRowBytes = 32;

// Each set of `target` that holds a word takes in `source`'s cell for the set less the word. The
// piece is the sets of the letters in the mask `piece`; a word's higher letters are ignored. Up to
// a row before `source` is read, and not used.
void lay_words(LeastCost* target, const LeastCost* source, TileMask piece,
               std::span<const TableWord> words, bool avx2);
void lay_words(Ways* target, const Ways* source, TileMask piece, std::span<const TableWord> words,
               bool avx2);

}  // namespace litera::pangram
