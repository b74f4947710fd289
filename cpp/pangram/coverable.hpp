// A bit for each set of the lowest letters: whether it can be covered at all.
//
// Nine lookups in ten find no way, and these bits tell so from the caches, which a table of ways is
// too large for. They can also reach one letter higher than a table that has filled the memory.
#pragma once

#include <cstdint>
#include <span>

#include "pangram/cover_table.hpp"
#include "pangram/huge_pages.hpp"

namespace litera::pangram {

class Coverable {
 public:
  static constexpr std::size_t kMostSets = 1024;

  // Knows only the empty set.
  Coverable() = default;
  // The words are the table's. If the control is stopped, some sets are left out.
  Coverable(const WaysTable& table, bool one_higher, std::span<const TableWord> words,
            const Machine& machine, Control& control);

  static std::size_t bytes_for(int letters) { return (std::size_t{1} << letters) / 8; }

  // Whether each of up to `kMostSets` sets may have a cover, as any with a higher letter may.
  void test(std::span<const TileMask> sets, bool* answers) const;

 private:
  using Bits = std::uint32_t;
  static constexpr std::size_t kWidth = 32;
  static_assert(kWidth <= 1 << WaysTable::kLeastLetters);

  void mark(TileMask first, std::span<const Ways> cells);

  WaysTable::View places_{nullptr, 1, 0};
  HugeVector<Bits> bits_{1};
};

}  // namespace litera::pangram
