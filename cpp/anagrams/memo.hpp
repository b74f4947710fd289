// What a search remembers about positions. It grows to the memory allowed, and then starts afresh.
#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "anagrams/tree.hpp"

namespace litera::anagrams {

template <class Value>
class Memo {
 public:
  explicit Memo(std::size_t bytes) : bytes_(std::min(bytes, kMostBytes)), entries_(kFirstSize) {}

  const Value* find(const Position& at) const {
    const Entry& entry = entries_[place_of(at.left, limits_of(at))];
    return entry.left == 0 ? nullptr : &entry.value;
  }

  void store(const Position& at, const Value& value) {
    if (3 * used_ > 2 * entries_.size()) make_room();
    Entry& entry = entries_[place_of(at.left, limits_of(at))];
    used_ += entry.left == 0;
    entry = {at.left, limits_of(at), value};
  }

 private:
  struct Entry {
    Slots left = 0;
    std::uint32_t limits = 0;
    Value value{};
  };
  static constexpr std::size_t kFirstSize = 64;
  // A larger table would keep Ctrl-C waiting while it is copied.
  static constexpr std::size_t kMostBytes = std::size_t{1} << 30;

  // More words than tiles are no limit at all.
  static std::uint32_t limits_of(const Position& at) {
    return static_cast<std::uint32_t>(std::min(at.words, std::popcount(at.left)) << 8 | at.spare);
  }

  std::size_t place_of(Slots left, std::uint32_t limits) const {
    const Slots hash = (left ^ left >> 29 ^ Slots{limits} << 48) * 0x9E37'79B9'7F4A'7C15;
    for (std::size_t place = hash >> 32;; ++place) {
      place &= entries_.size() - 1;
      const Entry& entry = entries_[place];
      if (entry.left == 0 || (entry.left == left && entry.limits == limits)) return place;
    }
  }

  void make_room() {
    if (3 * entries_.size() * sizeof(Entry) > bytes_) {
      std::ranges::fill(entries_, Entry{});
      used_ = 0;
      return;
    }
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
      if (entry.left != 0) entries_[place_of(entry.left, entry.limits)] = entry;
    }
  }

  std::size_t bytes_, used_ = 0;
  std::vector<Entry> entries_;
};

}  // namespace litera::anagrams
