// The link between a kernel that runs without the GIL and the Python thread that watches it.
#pragma once

#include <atomic>

namespace litera {

class Control {
 public:
  void stop() { stopped_.store(true, std::memory_order_relaxed); }
  bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

  // The share of the work that is done, from 0 to 1.
  void set_progress(double share) { progress_.store(share, std::memory_order_relaxed); }
  double progress() const { return progress_.load(std::memory_order_relaxed); }

 private:
  std::atomic<bool> stopped_{false};
  std::atomic<double> progress_{0.0};
};

}  // namespace litera
