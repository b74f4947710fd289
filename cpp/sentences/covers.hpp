// A puzzle made ready for walking: its letters renumbered, its words sorted, its table built.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/control.hpp"
#include "sentences/cost_table.hpp"

namespace litera::sentences {

// Effort in steps of a few nanoseconds. Unlike time, it is the same on every run.
using Work = std::uint64_t;
using Entries = std::vector<Entry>;
using Buckets = std::array<Entries, kMaxTiles>;  // By highest letter, cheapest first.

struct Puzzle {
  TileMask letters;
  Entries candidates;  // Costs are not negative, and `word` is the index here.
  int first_spare;     // From this candidate on, each stands for leaving its one letter unused.
  int most_words;
  int most_spare;
};

// How far one walk may go, and the candidates that it leaves out.
struct Effort {
  Cost budget;
  Work most_work;
  std::vector<int> banned;
};

inline int highest_letter(TileMask mask) { return static_cast<int>(std::bit_width(mask)) - 1; }

struct Covers {
  // The table is for all but the hardest letters, and at most `table_letters`. If the control is
  // stopped meanwhile, it is unusable.
  Covers(Puzzle source, int table_letters, const pangram::Machine& machine, Control& control);

  Buckets buckets_for(const Effort& effort) const;
  // Every cover starts with a word of this letter's bucket.
  int first_letter() const { return highest_letter(puzzle.letters | 1); }

  Puzzle puzzle;  // The hardest letters are the highest, and the cheapest words first.
  std::optional<CostTable> table;
  int longest = 0;
};

}  // namespace litera::sentences
