// The words of a list that share no letter with another word.
//
// A list that will be asked often gets a bit set of its words for each letter, so that one step
// tests 64 words.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "pangram/letter_order.hpp"
#include "sentences/cover_index.hpp"

namespace litera::sentences {

class WordFilter {
 public:
  // Returns the work done. The words must last while it is used.
  Work assign(std::span<const Candidate> words, std::size_t uses) {
    words_ = words;
    if (kept_.size() < words.size()) kept_.resize(words.size());
    blocks_.assign(uses >= kUsesForIndex && words.size() >= kBlock ? words.size() / kBlock + 1 : 0,
                   {});
    if (blocks_.empty()) return 0;
    for (std::size_t place = 0; place < words.size(); ++place) {
      pangram::for_each_letter(words[place].mask, [&](int letter) {
        blocks_[place / kBlock][letter] |= std::uint64_t{1} << place % kBlock;
      });
    }
    return 2 * words.size();
  }

  // From the word at `first` on. The result lasts until the next call.
  std::span<Candidate> apart_from(TileMask letters, std::size_t first, Work& work) {
    Candidate* end = kept_.data();
    if (blocks_.empty()) {
      work += (words_.size() - first) / kScannedAStep;
      for (const Candidate word : words_.subspan(first)) {
        *end = word;
        end += (word.mask & letters) == 0;
      }
      return {kept_.data(), end};
    }
    work += blocks_.size();
    for (std::size_t block = first / kBlock; block < blocks_.size(); ++block) {
      const std::size_t start = block * kBlock;
      std::uint64_t fitting = below(words_.size() - start) & ~below(first - std::min(first, start));
      pangram::for_each_letter(letters, [&](int letter) { fitting &= ~blocks_[block][letter]; });
      for (; fitting != 0; fitting &= fitting - 1) {
        *end++ = words_[start + std::countr_zero(fitting)];
      }
    }
    return {kept_.data(), end};
  }

 private:
  static constexpr std::size_t kBlock = 64;
  static constexpr std::size_t kUsesForIndex = 16;
  // Scanning a word takes a fraction of the time of a look at the table, which is the unit.
  static constexpr Work kScannedAStep = 4;

  static std::uint64_t below(std::size_t bit) {
    return bit >= kBlock ? ~std::uint64_t{0} : (std::uint64_t{1} << bit) - 1;
  }

  std::span<const Candidate> words_;
  std::vector<std::array<std::uint64_t, kMaxTiles>> blocks_;
  Candidates kept_;
};

}  // namespace litera::sentences
