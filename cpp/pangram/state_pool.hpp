// States that wait to be expanded, each with the number of ways to reach it, within a memory limit.
#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "pangram/huge_pages.hpp"
#include "pangram/letter_order.hpp"
#include "pangram/machine.hpp"
#include "pangram/state.hpp"

namespace litera::pangram {

class Allowance {
 public:
  explicit Allowance(std::size_t bytes) : left_(bytes) {}

  std::size_t left() const { return left_.load(); }
  void give_back(std::size_t bytes) { left_ += bytes; }
  // Takes them if at least `reserve` is then left.
  bool take(std::size_t bytes, std::size_t reserve = 0) {
    std::size_t left = left_.load();
    while (left >= bytes + reserve && !left_.compare_exchange_weak(left, left - bytes)) {
    }
    return left >= bytes + reserve;
  }

 private:
  std::atomic<std::size_t> left_;
};

template <class Weight>
struct Weighted {
  State state;
  Weight weight;
};

inline std::uint64_t hash_of(const State& state) {
  return hash_of(state.left ^ hash_of(state.purse.bits()));
}

// A hash table that threads fill a batch at a time. A layer's states are shared among kParts pools.
template <class Weight>
class Pool {
 public:
  using Entry = Weighted<Weight>;

  static constexpr int kPartBits = 6;
  static constexpr std::size_t kParts = std::size_t{1} << kPartBits;
  static std::size_t part_of(const State& state) { return hash_of(state) >> (64 - kPartBits); }

  std::size_t size() const { return size_; }
  // A free slot has no letters left.
  std::span<const Entry> slots() const { return slots_; }

  // Takes the entries in, and leaves in the vector those for which there is no memory.
  void absorb(std::vector<Entry>& entries, Allowance& allowance, std::size_t reserve) {
    const std::lock_guard lock(mutex_);
    while (size_ + entries.size() > room() && grow(allowance, reserve)) {
    }
    if (slots_.empty()) return;
    for (const Entry& entry : entries) prefetch(&slots_[home_of(entry.state)]);
    std::erase_if(entries, [&](const Entry& entry) {
      Entry& slot = slot_for(entry.state);
      if (slot.state.left == 0) {
        if (size_ == room()) return false;
        slot.state = entry.state;
        ++size_;
      }
      slot.weight.add(entry.weight);
      return true;
    });
  }

  void release(Allowance& allowance) {
    allowance.give_back(slots_.size() * sizeof(Entry));
    slots_ = HugeVector<Entry>();
    size_ = 0;
  }

 private:
  static constexpr std::size_t kFirstSlots = 16;

  std::size_t room() const { return slots_.size() / 4 * 3; }
  // The top bits of the hash chose the pool.
  std::size_t home_of(const State& state) const {
    return (hash_of(state) >> (64 - kPartBits - 32)) & (slots_.size() - 1);
  }

  Entry& slot_for(const State& state) {
    std::size_t slot = home_of(state);
    while (slots_[slot].state.left != 0 && slots_[slot].state != state) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }

  bool grow(Allowance& allowance, std::size_t reserve) {
    const std::size_t count = std::max(2 * slots_.size(), kFirstSlots);
    if (!allowance.take(count * sizeof(Entry), reserve)) return false;
    const auto old = std::exchange(slots_, HugeVector<Entry>(count));
    for (const Entry& entry : old) {
      if (entry.state.left != 0) slot_for(entry.state) = entry;
    }
    allowance.give_back(old.size() * sizeof(Entry));
    return true;
  }

  std::mutex mutex_;
  HugeVector<Entry> slots_;
  std::size_t size_ = 0;
};

}  // namespace litera::pangram
