// The sets of words that a path of groups stands for, one at a time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "anagrams/tree.hpp"

namespace litera::anagrams {

// Solutions in a run: the words of each, its unused tiles counted down from kFirstUnused, kRowEnd.
using Rows = std::vector<std::int32_t>;
inline constexpr std::int32_t kRowEnd = -1, kFirstUnused = -2;

class Spellings {
 public:
  // Starts at the cheapest set of the solution that these frames' steps make.
  void start(const Tree& tree, std::span<const Frame> path) {
    tree_ = &tree;
    places_.clear();
    row_.clear();
    cost_ = path.back().child.cost;
    for (const Frame& frame : path) {
      for (int copy = 0; frame.group != nullptr && copy < frame.copies; ++copy) {
        places_.push_back({frame.group->words, 0, copy > 0});
        row_.push_back(frame.group->words[0]);
      }
    }
    for (const Frame& frame : path) {
      if (frame.group != nullptr) continue;
      row_.insert(row_.end(), frame.copies, kFirstUnused - tree.pivot_tile(frame));
      std::sort(row_.begin() + std::ssize(places_), row_.end(), std::greater());
    }
    row_.push_back(kRowEnd);
  }

  // Moves to the next set that costs up to `limit`. False if there is none.
  bool next(Cost limit = kAnyCost) {
    for (std::size_t place = places_.size(); place-- > 0;) {
      const std::size_t choice = places_[place].choice + 1;
      if (choice == places_[place].words.size()) continue;
      // Copies of a group take its words in order, so that each multiset comes once.
      bool is_copy = true;
      for (std::size_t later = place; later < places_.size(); ++later) {
        is_copy &= later == place || places_[later].is_copy;
        choose(later, is_copy ? choice : 0);
      }
      if (cost_ <= limit) return true;
    }
    return false;
  }

  const Rows& row() const { return row_; }
  Cost cost() const { return cost_; }

 private:
  struct Place {
    std::span<const int> words;
    std::size_t choice;
    bool is_copy;  // Of the place before it.
  };

  void choose(std::size_t place, std::size_t choice) {
    cost_ -= tree_->cost_of(row_[place]);
    row_[place] = places_[place].words[places_[place].choice = choice];
    cost_ += tree_->cost_of(row_[place]);
  }

  const Tree* tree_ = nullptr;
  std::vector<Place> places_;
  Rows row_;
  Cost cost_ = 0;
};

}  // namespace litera::anagrams
