// An exact cover problem, with anagrams merged and the letters renumbered.
//
// The hardest letter gets the highest bit. Every search covers the highest letter that is left, so
// the masks left shrink as numbers, and a table over the lowest bits serves the end of every path.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/words.hpp"
#include "pangram/letter_order.hpp"

namespace litera::pangram {

using WordId = std::int32_t;  // A place among the masks that the puzzle was made from.
using GroupId = std::int32_t;

// Solutions, one after another: the words of each, then kRowEnd.
using Rows = std::vector<WordId>;
inline constexpr WordId kRowEnd = -1;

class Puzzle {
 public:
  // Each word is a non-empty part of `letters`. A solution has up to `most_words` words, and
  // leaves up to `most_spare` letters unused.
  Puzzle(std::span<const TileMask> words, TileMask letters, int most_words, int most_spare);

  int letters() const { return static_cast<int>(order_.size()); }
  int most_words() const { return most_words_; }
  int most_spare() const { return most_spare_; }
  int longest() const { return longest_; }
  // False if no solution could have too many words anyway.
  bool limits_words() const { return limits_words_; }

  // A group is the words of one mask. Groups are in the order of their first words.
  std::span<const TileMask> groups() const { return groups_; }
  std::span<const WordId> words_of(GroupId group) const {
    return std::span(words_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }
  std::size_t word_count() const { return words_.size(); }

  Tile tile_of(int letter) const { return order_[letter]; }

 private:
  void merge_anagrams(std::span<const TileMask> words);

  LetterOrder order_;
  std::vector<TileMask> groups_;
  std::vector<WordId> words_;
  std::vector<std::uint32_t> starts_;
  int most_words_, most_spare_, longest_ = 0;
  bool limits_words_;
};

}  // namespace litera::pangram
