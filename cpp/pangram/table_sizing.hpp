// Choosing a tree's tables by an estimate of its size, so that building and searching take least
// time together.
#pragma once

#include <functional>

#include "common/control.hpp"
#include "pangram/size_estimate.hpp"

namespace litera::pangram {

// What is left of an estimated search: from this layer down, and this share of it.
struct Remainder {
  int layer = kMaxTiles;
  double share = 1;
  double merged = 1;   // What is left of the layers below this one once equal states are merged.
  double storing = 0;  // The nanoseconds that keeping a state for a lower layer takes.
};

// The letters of the best end table, up to `most_letters`; 0 if none is worth building.
int end_table_letters(const SizeEstimate& estimate,
                      const std::function<double(int)>& nanoseconds_to_build, int most_letters,
                      Remainder remainder = {});

// Each builds tables of up to `most_letters` if they are worth it, and returns about how many
// nanoseconds that took.
double add_sieve(Tree& tree, int most_letters, const Machine& machine, Control& control);
double add_tables(Tree& tree, int most_letters, const Machine& machine, Control& control);

}  // namespace litera::pangram
