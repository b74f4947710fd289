#include "pangram/table_sizing.hpp"

#include <algorithm>
#include <cmath>

namespace litera::pangram {
namespace {

// These shares were tuned on Russian and English lists of 6,000 to 100,000 words.
constexpr double kWorkAboveSieve = 0.02;
constexpr double kHardLettersInSieve = 0.54;
constexpr int kLeastSieveLetters = 12;
// After a quicker sieve, an end table would save less time than choosing its size takes.
constexpr double kLeastSievingForEndTable = 3e6;

// What a lookup adds to a move once the table outgrows the caches.
double miss_nanoseconds(int letters) { return letters <= 20 ? 0 : letters <= 24 ? 1 : 4; }

// A sieve gains more on a longer search, so the best one takes a smaller share of it.
double nanoseconds_for_sieve(double search) { return 5 * std::pow(search, 0.8); }

// The longer the search, the closer a look it is worth.
SizeEstimate estimate_of(const Tree& tree, bool avx2) {
  constexpr double kNanosecondsASample = 5e5, kMostSamples = 4096;
  SizeEstimate quick(tree, {}, SizeEstimate::kQuickSamples, avx2);
  const auto samples =
      static_cast<std::size_t>(std::min(quick.nanoseconds() / kNanosecondsASample, kMostSamples));
  if (samples < 2 * SizeEstimate::kQuickSamples) return quick;
  return SizeEstimate(tree, {}, samples, avx2);
}

// The lowest layer that has little of the work above it.
int sieve_top(const SizeEstimate& estimate, int top_layer) {
  double above = 0;
  int top = top_layer;
  while (top > 0 &&
         (above += estimate.layer(top).nanoseconds) <= kWorkAboveSieve * estimate.nanoseconds()) {
    --top;
  }
  return top;
}

Projection projection_of(int letters, int top, int easy_letters) {
  const int hard =
      std::clamp(top - easy_letters, 0, static_cast<int>(kHardLettersInSieve * letters));
  return {letters - hard, top - hard, top};
}

}  // namespace

int end_table_letters(const SizeEstimate& estimate,
                      const std::function<double(int)>& nanoseconds_to_build, int most_letters,
                      Remainder remainder) {
  // A table leaves only the states below it that lead to solutions, and those are there anyway.
  const auto nanoseconds_to_search = [&](int letters) {
    double total = 0;
    for (int number = letters + 1; number <= remainder.layer; ++number) {
      const SizeEstimate::Layer& layer = estimate.layer(number);
      const double left = number < remainder.layer ? remainder.merged : 1;
      total += left * (layer.nanoseconds + layer.moves * miss_nanoseconds(letters));
      if (number < remainder.layer) total += remainder.storing * layer.states;
    }
    return remainder.share * total;
  };
  int best = 0;
  double least = nanoseconds_to_search(0);
  for (int letters = CostTable::kLeastLetters; letters <= most_letters; ++letters) {
    const double building = nanoseconds_to_build(letters);
    if (building > least) break;
    if (const double total = building + nanoseconds_to_search(letters); total < least) {
      least = total;
      best = letters;
    }
  }
  return best;
}

double add_sieve(Tree& tree, int most_letters, const Machine& machine, Control& control) {
  const SizeEstimate estimate = estimate_of(tree, machine.avx2);
  const int top = sieve_top(estimate, tree.top_layer());
  const double allowed = nanoseconds_for_sieve(estimate.nanoseconds());
  // Projecting takes time, so the size is first guessed from an end table's, which takes less.
  int letters = std::min(most_letters, top);
  while (letters >= kLeastSieveLetters &&
         CostTable::nanoseconds(letters, tree.table_words()) > allowed) {
    --letters;
  }
  for (; letters >= kLeastSieveLetters; --letters) {
    const Projection projection = projection_of(letters, top, easy_letters(tree.top_layer()));
    const auto words = projection(tree.table_words());
    if (const double building = CostTable::nanoseconds(letters, words); building <= 1.5 * allowed) {
      tree.set_sieve(projection, CostTable(letters, words, machine, control));
      return building;
    }
  }
  return 0;
}

double add_tables(Tree& tree, int most_letters, const Machine& machine, Control& control) {
  const double sieving = add_sieve(tree, most_letters, machine, control);
  const auto building = [&](int letters) {
    return CostTable::nanoseconds(letters, tree.table_words());
  };
  // A sieve that leaves no letter out is an end table already.
  const Projection projection = tree.bound().projection;
  if (projection.top > 0 && projection.low == projection.high) return sieving;
  if (sieving > 0 && sieving < kLeastSievingForEndTable) return sieving;
  const SizeEstimate estimate = estimate_of(tree, machine.avx2);
  const int letters =
      end_table_letters(estimate, building, std::min(most_letters, tree.top_layer()));
  if (letters == 0) return sieving;
  tree.set_end_table(CostTable(letters, tree.table_words(), machine, control));
  return sieving + building(letters);
}

}  // namespace litera::pangram
