// The cheapest solutions of a puzzle, exactly.
//
// Given a price for each letter such that no word costs less than its letters, every solution pays
// the same for the letters, and only its words' excess tells it apart. Rounds of search allow more
// and more excess until enough solutions are within it; a round knows only the words that it can
// afford. Equal costs are in the order of a `Listing`, so prices and threads change only the speed.
#pragma once

#include <array>
#include <span>

#include "common/control.hpp"
#include "pangram/machine.hpp"
#include "pangram/puzzle.hpp"
#include "pangram/state.hpp"

namespace litera::pangram {

// A word's excess is its cost plus `word`, less its letters' prices. That of a spare letter is
// `spare` less its price. No excess may be negative, nor `word` or `spare`.
struct Prices {
  std::array<Cost, kMaxTiles> tiles{};
  Cost word = 0, spare = 0;
};

// Cheapest first. If the control is stopped, they are the cheapest of those seen.
Rows cheapest_solutions(const Puzzle& puzzle, std::span<const std::int32_t> costs,
                        const Prices& prices, std::size_t limit, const Machine& machine,
                        Control& control);

}  // namespace litera::pangram
