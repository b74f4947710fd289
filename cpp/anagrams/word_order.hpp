// The order in which words follow each other best: a shortest round trip, by branch and bound.
// After a fixed number of steps it settles for the best order so far.
#pragma once

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace litera::anagrams {

class WordOrder {
 public:
  // There are `size` stops. Stop 0 is both ends of the phrase, and the others are its words.
  explicit WordOrder(int size) : size_(size), least_(size), nearest_(size * size), trip_(size) {}

  // `costs[a * size + b]` is for going from a to b. Writes the words' order, counting from 0.
  void find(const float* costs, std::span<int> order) {
    costs_ = costs;
    order_ = order;
    std::iota(order.begin(), order.end(), 0);
    for (int stop = 0; stop < size_; ++stop) {
      least_[stop] = std::numeric_limits<float>::max();
      for (int from = 0; from < size_; ++from) {
        if (from != stop) least_[stop] = std::min(least_[stop], costs[from * size_ + stop]);
      }
    }
    for (int from = 0; from < size_; ++from) {
      const auto row = std::span(nearest_).subspan(from * size_, size_);
      std::iota(row.begin(), row.end(), 0);
      std::ranges::sort(row, {}, [&](int to) { return std::pair(excess(from, to), to); });
    }
    is_visited_.assign(size_, false);
    is_visited_[0] = true;
    best_ = std::numeric_limits<float>::max();
    steps_ = 0;
    extend(1, 0);
  }

 private:
  static constexpr int kMostSteps = 4000;

  // Over the cheapest way into that stop, which every trip pays.
  float excess(int from, int to) const { return costs_[from * size_ + to] - least_[to]; }

  void extend(int length, float spent) {
    const int from = trip_[length - 1];
    if (length == size_ && spent + excess(from, 0) < best_) {
      best_ = spent + excess(from, 0);
      for (int place = 1; place < size_; ++place) order_[place - 1] = trip_[place] - 1;
    }
    for (int to : std::span(nearest_).subspan(from * size_, size_)) {
      if (is_visited_[to]) continue;
      if (spent + excess(from, to) >= best_ || ++steps_ > kMostSteps) return;
      is_visited_[trip_[length] = to] = true;
      extend(length + 1, spent + excess(from, to));
      is_visited_[to] = false;
    }
  }

  int size_, steps_ = 0;
  const float* costs_ = nullptr;
  float best_ = 0;
  std::span<int> order_;
  std::vector<float> least_;
  std::vector<int> nearest_, trip_;
  std::vector<char> is_visited_;
};

}  // namespace litera::anagrams
