// Whether a state can still lead to a solution, as far as two tables of least costs tell.
//
// The end table is exact, but knows only states whose letters are all low, and most of a search is
// spent above those. The sieve reaches higher by leaving out some middling letters, of states and
// words alike: whatever covers a state still covers what is kept of it. It keeps the hard letters
// and the vowels, and so sees at once that too many of one are left for too few of the other.
#pragma once

#include <span>
#include <vector>

#include "pangram/letters.hpp"
#include "pangram/state.hpp"
#include "pangram/table.hpp"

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
  CostTable::View sieve, end;
  Projection projection;
  int cost_shift;  // A table's costs are those of steps, shifted down to fit a byte.

  // `saving` is by how much the purse is richer than it should be.
  bool passes_sieve(const State& state, Cost saving = 0) const {
    return affords(state, sieve[projection(state.left)], saving) & !state.purse.overdrawn();
  }
  bool passes_end(const State& state, Cost saving = 0) const {
    return affords(state, end[state.left], saving);
  }
  bool admits(const State& state) const { return passes_sieve(state) & passes_end(state); }

 private:
  bool affords(const State& state, LeastCost least, Cost saving) const {
    return least <= (state.purse.cost() - saving) >> cost_shift;
  }
};

}  // namespace litera::pangram
