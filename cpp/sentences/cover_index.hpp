// A puzzle made ready for walking: its letters renumbered, its words sorted, its table built.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "common/control.hpp"
#include "pangram/lower_bound.hpp"
#include "sentences/grammar.hpp"

namespace litera::sentences {

// A word as the search sees it.
struct Candidate {
  TileMask mask;
  Cost cost;
  int word;
};

// Effort in steps of a few nanoseconds. Unlike time, it is the same on every run.
using Work = std::uint64_t;
using Candidates = std::vector<Candidate>;

// Every cover has one of the `firsts`, which are the words with the hardest letter.
struct Opening {
  Candidates firsts;
  Candidates others;
};

struct Puzzle {
  TileMask letters;
  Candidates candidates;  // Costs are not negative, and `word` is the index here.
  int first_spare;        // From this candidate on, each stands for leaving its one letter unused.
  int most_words;
  int most_spare;
};

// How far one walk may go, and what some candidates cost in it beyond their own cost. A charge of
// kNever leaves one out.
struct Effort {
  Cost budget;
  Work most_work;
  std::vector<std::pair<int, Cost>> charges;
};

// The most letters of the table, and the largest budget that it has to serve.
struct TableSize {
  int letters;
  Cost most_budget;
};

// A lower bound on the cost of covering a set of letters, above the largest budget if there is no
// cover within it. With more letters than the table holds, it is the sieve of `pangram::Bound`.
struct LeastCosts {
  pangram::CostTable::View table;
  pangram::Projection projection;
  int shift;

  Cost of(TileMask letters) const { return table[projection(letters)] << shift; }
};

class Covers {
 public:
  // If the control is stopped meanwhile, the result is unusable.
  Covers(Puzzle source, const TableSize& size, const pangram::Machine& machine, Control& control);

  Opening opening_for(const Effort& effort) const;

  Puzzle puzzle;  // The hardest letters are the highest, and the cheapest words first.
  LeastCosts least{};
  // For a walk with no spare letter left. `least` cannot count them, so it allows any number.
  LeastCosts least_by_words{};
  Cost most_budget;
  int longest = 0;

 private:
  pangram::CostTable table_, words_table_;
};

}  // namespace litera::sentences
