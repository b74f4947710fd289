#include "pangram/lower_bound.hpp"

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

// Most lookups miss the caches, so all of a batch's cells are asked for before the first is read.
std::span<const std::uint16_t> Bound::sift(std::span<const State> states, Cost saving,
                                           Places& room) const {
  std::array<const LeastCost*, kMostStates> cells;
  for (std::size_t place = 0; place < states.size(); ++place) {
    prefetch(cells[place] = &sieve[projection(states[place].left)]);
  }
  std::size_t sieved = 0;
  for (std::size_t place = 0; place < states.size(); ++place) {
    room[sieved] = static_cast<std::uint16_t>(place);
    sieved += affords(states[place], *cells[place], saving);
  }
  if (!end.covers(1)) return std::span(room).first(sieved);

  for (const std::uint16_t place : std::span(room).first(sieved)) {
    prefetch(cells[place] = &end[states[place].left]);
  }
  std::size_t admitted = 0;
  for (const std::uint16_t place : std::span(room).first(sieved)) {
    room[admitted] = place;
    admitted += affords(states[place], *cells[place], saving);
  }
  return std::span(room).first(admitted);
}

}  // namespace litera::pangram
