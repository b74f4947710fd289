// Grid layout: which of the offered words go into a crossword, and where.
//
// The first grid comes from placing the words in falling order of worth, each where it crosses
// most. Effort then goes into ruin and recreate under simulated annealing: take a few words out,
// put back whichever words gain most, and keep the result unless it is much worse.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "wheel/word_index.hpp"

namespace litera::wheel {

struct Offer {
  Word tiles;
  // What placing the word adds to the score, in which a crossing counts 100.
  int worth = 0;
  // A grid holds at most one word of a family.
  std::uint32_t family = 0;
  // A grid's words must have, between them, every mark that any offer has.
  std::uint32_t marks = 0;
};

struct GridLimits {
  int max_rows;
  int max_cols;
  int min_words;
  int max_words;
};

struct PlacedWord {
  int offer;
  int row;
  int col;
  bool down;
};

// Sets worths and marks so that longer words go first, and one of the longest that fit must.
void prefer_longest(std::span<Offer> offers, const GridLimits& limits);

// A connected grid that starts at row 0 and column 0, or nothing if none was found. It holds as
// many words as were found to fit, up to `max_words`. `effort` counts rounds of improvement.
// The offers have 2 to 12 tiles each, and at most 12 different tiles in all.
// `check` is called every so many rounds, and ends the search by throwing.
std::vector<PlacedWord> lay_out(std::span<const Offer> offers, const GridLimits& limits, int effort,
                                std::uint64_t seed, const std::function<void()>& check);

}  // namespace litera::wheel
