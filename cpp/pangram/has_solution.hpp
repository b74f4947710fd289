// Whether a puzzle has any solution.
//
// A search that stops at its first solution is mostly quick, and now and then long. So the table
// starts empty, and grows whenever the searches have taken as long as a larger one would.
#pragma once

#include "common/control.hpp"
#include "pangram/machine.hpp"
#include "pangram/puzzle.hpp"

namespace litera::pangram {

// If the control is stopped, the result means nothing.
bool has_solution(const Puzzle& puzzle, const Machine& machine, Control& control);

}  // namespace litera::pangram
