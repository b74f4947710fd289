#include "pangram/puzzle.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>

namespace litera::pangram {

Puzzle::Puzzle(std::span<const TileMask> words, TileMask letters, int most_words, int most_spare)
    : most_words_(most_words), most_spare_(most_spare) {
  if (most_words < 0 || most_words > kMaxTiles || most_spare < 0 || most_spare > kMaxTiles) {
    throw std::invalid_argument("the numbers of words and of spare letters are from 0 to 64");
  }
  if (words.size() >> 30 != 0) throw std::invalid_argument("there are too many words");
  merge_anagrams(words);

  int shortest = kMaxTiles;
  for (TileMask group : groups_) {
    if (group == 0 || (group & ~letters) != 0) {
      throw std::invalid_argument("a word is empty, or has a letter that is not to be covered");
    }
    shortest = std::min(shortest, std::popcount(group));
    longest_ = std::max(longest_, std::popcount(group));
  }
  limits_words_ = most_words < std::popcount(letters) / shortest;

  order_ = order_letters(groups_, letters);
  put_vowels_last(order_, groups_);
  std::ranges::reverse(order_);
  std::ranges::transform(groups_, groups_.begin(), Renumbering(order_));
}

void Puzzle::merge_anagrams(std::span<const TileMask> words) {
  constexpr GroupId kFree = -1;
  const int slot_bits = static_cast<int>(std::bit_width(words.size())) + 1;
  std::vector<GroupId> slots(std::size_t{1} << slot_bits, kFree);
  std::vector<GroupId> group_of;
  group_of.reserve(words.size());
  for (TileMask word : words) {
    std::size_t slot = hash_of(word) >> (64 - slot_bits);
    while (slots[slot] != kFree && groups_[slots[slot]] != word) {
      slot = (slot + 1) & (slots.size() - 1);
    }
    if (slots[slot] == kFree) {
      slots[slot] = static_cast<GroupId>(groups_.size());
      groups_.push_back(word);
    }
    group_of.push_back(slots[slot]);
  }

  starts_.assign(groups_.size() + 1, 0);
  for (GroupId group : group_of) ++starts_[group];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  words_.resize(words.size());
  for (auto word = static_cast<WordId>(words.size()); word-- > 0;) {
    words_[--starts_[group_of[word]]] = word;
  }
}

}  // namespace litera::pangram
