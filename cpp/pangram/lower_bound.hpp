// Whether a state can still lead to a solution, as far as two tables of least costs tell.
//
// The end table is exact, but knows only states whose letters are all low, and most of a search is
// spent above those. The sieve reaches higher by leaving out some middling letters, of states and
// words alike: whatever covers a state still covers what is kept of it. It keeps the hard letters
// and the vowels, and so sees at once that too many of one are left for too few of the other.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "pangram/cover_table.hpp"
#include "pangram/letter_order.hpp"
#include "pangram/state.hpp"

namespace litera::pangram {

// Keeps the letters below `low`, and those from `high` to below `top`.
struct Projection {
  int low = 0, high = 0, top = 0;

  int letters() const { return low + top - high; }
  // A letter from `top` up puts the result beyond a table of `letters()`.
  TileMask operator()(TileMask mask) const {
    return (mask & ((TileMask{1} << low) - 1)) | mask >> high << low;
  }
  // What is kept of the words below `top`, each set of letters once and at its least cost.
  std::vector<TableWord> operator()(std::span<const TableWord> words) const;
};

struct Bound {
  static constexpr std::size_t kMostStates = 1024;
  using Places = std::array<std::uint16_t, kMostStates>;

  CostTable::View sieve, end;
  Projection projection;
  int cost_shift;  // A table's costs are those of steps, shifted down to fit a byte.

  bool admits(const State& state) const {
    return affords(state, sieve[projection(state.left)], 0) && affords(state, end[state.left], 0);
  }
  // The places of those that it admits among up to `kMostStates` states, in order, within `room`.
  // `saving` is by how much each purse is richer than it should be.
  std::span<const std::uint16_t> sift(std::span<const State> states, Cost saving,
                                      Places& room) const;

 private:
  bool affords(const State& state, LeastCost least, Cost saving) const {
    const bool within = least <= (state.purse.cost() - saving) >> cost_shift;
    return (static_cast<int>(within) & static_cast<int>(!state.purse.overdrawn())) != 0;
  }
};

}  // namespace litera::pangram
