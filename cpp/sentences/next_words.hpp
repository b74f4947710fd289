// For each candidate, the cheapest cover that has it.
#pragma once

#include <vector>

#include "common/control.hpp"
#include "sentences/cover_index.hpp"

namespace litera::sentences {

struct Finish {
  int word;
  Cost cost;
  std::vector<int> cover;  // With the word itself, and without spare letters.
};

struct Finishes {
  std::vector<Finish> found;  // For the words that lie in a cover within the budget.
  Work work = 0;              // Above the effort's most, the walk was cut short.
};

// If the control is stopped, the cheapest of the covers seen so far.
Finishes find_finishes(const Covers& covers, const Effort& effort, Control& control);

}  // namespace litera::sentences
