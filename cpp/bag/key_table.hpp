// An open-addressing table from 64-bit keys to ranges, behind a blocked Bloom filter. Most
// questions have the answer "no", and the filter is small enough to give it from the CPU's cache.
#pragma once

#include <bit>
#include <cstdint>

#include "bag/saving.hpp"
#include "common/cpu.hpp"

namespace litera::bag {

// A well-mixed hash. Among a few million keys of 64 bits, equal keys mean equal things.
using Key = std::uint64_t;

struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

class KeyTable {
 public:
  explicit KeyTable(std::size_t keys = 0)
      : filter_(std::bit_ceil(keys / kKeysInFilterWord + 2)),
        filter_shift_(64 - std::countr_zero(filter_.size())),
        entries_(2 * keys + 1) {}

  // The key's range, which the caller must leave non-empty.
  Range& insert(Key key) {
    filter_.edit(key >> filter_shift_) |= filter_bits(key);
    Entry& entry = entries_.edit(place_of(key));
    entry.key = key;
    return entry.range;
  }

  bool may_hold(Key key) const { return (~filter_[key >> filter_shift_] & filter_bits(key)) == 0; }

  // Empty for an unknown key.
  Range find(Key key) const { return entries_[place_of(key)].range; }

  void prefetch(Key key) const { litera::prefetch(&entries_[home_of(key)]); }

  // For a Saver or a Loader.
  template <typename Self, typename Visit>
  static void for_each_part(Self& table, Visit& visit) {
    visit(table.filter_);
    visit(table.filter_shift_);
    visit(table.entries_);
  }

 private:
  // At two bits a key, at most 5% of strangers pass, and 170,000 words need only 256 kB.
  static constexpr std::size_t kKeysInFilterWord = 8;

  struct Entry {
    Key key = 0;
    Range range;
  };

  static std::uint64_t filter_bits(Key key) {
    return std::uint64_t{1} << (key >> 16 & 63) | std::uint64_t{1} << (key >> 22 & 63);
  }

  std::size_t home_of(Key key) const { return ((key >> 32) * entries_.size()) >> 32; }

  std::size_t place_of(Key key) const {
    std::size_t place = home_of(key);
    while (entries_[place].range.count != 0 && entries_[place].key != key) {
      if (++place == entries_.size()) place = 0;
    }
    return place;
  }

  Array<std::uint64_t> filter_;
  int filter_shift_;
  Array<Entry> entries_;
};

}  // namespace litera::bag
