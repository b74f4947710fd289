// A puzzle made ready for walking: its letters renumbered, its words sorted, its tables built.
#pragma once

#include <array>
#include <bit>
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
using Buckets = std::array<Candidates, kMaxTiles>;  // By highest letter, cheapest first.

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

// The most letters of the two tables that `pangram::Bound` describes, and the largest budget that
// they have to serve.
struct TableSizes {
  int end_letters;
  int sieve_letters;
  Cost most_budget;
};

// Lower bounds on the cost of covering a set of letters. Above the largest budget if there is no
// cover within it.
struct LeastCosts {
  pangram::CostTable::View end, sieve;
  pangram::Projection projection;
  int shift;

  bool knows(TileMask letters) const { return end.covers(letters); }
  // 0 for a set that it does not know.
  Cost of(TileMask letters) const { return end[letters] << shift; }
  // Weaker, but for any set.
  Cost roughly(TileMask letters) const { return sieve[projection(letters)] << shift; }
};

inline int highest_letter(TileMask mask) { return static_cast<int>(std::bit_width(mask)) - 1; }

class Covers {
 public:
  // If the control is stopped meanwhile, the result is unusable.
  Covers(Puzzle source, const TableSizes& sizes, const pangram::Machine& machine, Control& control);

  Buckets buckets_for(const Effort& effort) const;
  // Every cover starts with a word of this letter's bucket.
  int first_letter() const { return highest_letter(puzzle.letters | 1); }

  Puzzle puzzle;  // The hardest letters are the highest, and the cheapest words first.
  LeastCosts least{};
  Cost most_budget;
  int longest = 0;

 private:
  pangram::CostTable end_, sieve_;
};

}  // namespace litera::sentences
