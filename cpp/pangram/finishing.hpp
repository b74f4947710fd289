// Whether a puzzle has any solution, and which words are in one.
//
// A search that stops at its first solution is mostly quick, and now and then long. So the table
// starts empty, and grows whenever the searches have taken as long as a larger one would.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/control.hpp"
#include "pangram/machine.hpp"
#include "pangram/puzzle.hpp"

namespace litera::pangram {

// If the control is stopped, neither result means anything.
bool has_solution(const Puzzle& puzzle, const Machine& machine, Control& control);
// For each of these words, 1 if some solution has it.
std::vector<std::uint8_t> in_solutions(const Puzzle& puzzle, std::span<const WordId> words,
                                       const Machine& machine, Control& control);

}  // namespace litera::pangram
