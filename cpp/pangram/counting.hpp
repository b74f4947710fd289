// The number of a puzzle's solutions, without listing them.
//
// Two dynamic programs meet in the middle. Forward, layer by layer from the top, equal states are
// merged and carry the number of ways to reach them. Backward, a table holds the number of
// ways to cover each set of the lowest letters, and settles a state with one lookup. Only a state
// whose cell is full goes on forward. Where memory is short, a layer's children are made in rounds,
// a part at a time; a state for which there is still no room is expanded at once, unmerged.
#pragma once

#include "common/control.hpp"
#include "pangram/machine.hpp"
#include "pangram/puzzle.hpp"
#include "pangram/wide_integer.hpp"

namespace litera::pangram {

// If the control is stopped, the result is the solutions counted so far.
Count count_solutions(const Puzzle& puzzle, bool merge_anagrams, const Machine& machine,
                      Control& control);

}  // namespace litera::pangram
