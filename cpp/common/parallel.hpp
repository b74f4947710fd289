// A loop whose steps are handed to threads one at a time.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

#include "common/control.hpp"

namespace litera {

// Calls `step(number, thread)` for each number below `count`, until the control is stopped. The
// caller is thread 0. An exception in a step reaches the caller.
template <class Step>
void for_each_in_parallel(std::size_t count, int threads, const Control& control, Step step) {
  std::atomic<std::size_t> next{0};
  const auto work = [&](int thread) {
    for (auto number = next++; number < count && !control.stopped(); number = next++) {
      step(number, thread);
    }
  };
  std::vector<std::future<void>> helpers;
  for (int thread = 1; thread < threads && static_cast<std::size_t>(thread) < count; ++thread) {
    helpers.push_back(std::async(std::launch::async, work, thread));
  }
  work(0);
  for (auto& helper : helpers) helper.get();
}

}  // namespace litera
