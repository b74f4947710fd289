// A guess at the share of all solutions that have a given word, or given words.
//
// Each letter gets a factor, such that a word's chance is the product of its letters' factors and
// the chances of the words with any one letter add up to 1. That is Sinkhorn's scaling. Vowels get
// small factors, since a word that spends several leaves few ways to go on.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "pangram/puzzle.hpp"

namespace litera::pangram {

class WordChances {
 public:
  WordChances() = default;
  WordChances(const Puzzle& puzzle, std::span<const GroupId> groups);

  // For words that cover `letters` together, but for `spare` of them.
  double of(TileMask letters, int spare) const {
    double product = 1;
    for (; spare > 0; --spare) product *= spare_factor_;
    for (const auto& factors : by_byte_) {
      product *= factors[letters & 0xFF];
      letters >>= 8;
    }
    return std::clamp(product, 1e-100, 1e100);  // So that sums and ratios stay numbers.
  }

 private:
  std::vector<std::array<double, 256>> by_byte_;
  double spare_factor_ = 1;
};

}  // namespace litera::pangram
