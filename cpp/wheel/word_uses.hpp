// How often a pack has used each word, and what the word costs for that.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "wheel/word_index.hpp"

namespace litera::wheel {

class WordUses {
 public:
  // By word id: its family, and what it costs unused, which is negative for a word that is never
  // free. A used word costs at least `reuse_cost`, and `use_cost` for each use.
  WordUses(std::vector<WordId> families, std::vector<std::int32_t> unused_costs, int reuse_cost,
           int use_cost)
      : families_(std::move(families)),
        unused_costs_(std::move(unused_costs)),
        reuse_cost_(reuse_cost),
        use_cost_(use_cost),
        kin_(families_.size()),
        uses_(families_.size()),
        nearby_(families_.size()) {
    for (WordId word = 0; word < families_.size(); ++word) kin_[families_[word]].push_back(word);
  }

  std::size_t size() const { return families_.size(); }
  bool is_nearby(WordId word) const { return nearby_[families_[word]] > 0; }

  // Brings the surcharges of the word's whole family up to date: -1 while one of it is nearby.
  void count(WordId word, int more_uses, int more_nearby, std::span<std::int32_t> surcharges) {
    uses_[word] += more_uses;
    nearby_[families_[word]] += more_nearby;
    for (WordId form : kin_[families_[word]]) surcharges[form] = is_nearby(word) ? -1 : cost(form);
  }

 private:
  // Keeps a cost within 32 bits.
  static constexpr int kMostUses = 10'000;

  std::int32_t cost(WordId word) const {
    const std::int32_t unused = unused_costs_[word];
    if (unused < 0 || uses_[word] == 0) return unused;
    return std::max(unused, reuse_cost_) + use_cost_ * std::min(uses_[word], kMostUses);
  }

  std::vector<WordId> families_;
  std::vector<std::int32_t> unused_costs_;
  std::int32_t reuse_cost_;
  std::int32_t use_cost_;
  // By family.
  std::vector<std::vector<WordId>> kin_;
  std::vector<int> uses_;
  std::vector<int> nearby_;
};

}  // namespace litera::wheel
