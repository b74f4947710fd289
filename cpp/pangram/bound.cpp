#include "pangram/bound.hpp"

#include <algorithm>

namespace litera::pangram {

std::vector<TableWord> Projection::operator()(std::span<const TableWord> words) const {
  // A word and its cost in one number sort by letters, the cheapest first.
  std::vector<std::uint64_t> keys;
  for (const TableWord& word : words) {
    const TileMask kept = (*this)(word.letters);
    if (kept != 0 && kept >> letters() == 0) keys.push_back(kept << 16 | word.value);
  }
  std::ranges::sort(keys);
  std::vector<TableWord> projected;
  for (std::uint64_t key : keys) {
    if (!projected.empty() && projected.back().letters == key >> 16) continue;
    projected.push_back({key >> 16, static_cast<std::uint16_t>(key)});
  }
  return projected;
}

}  // namespace litera::pangram
