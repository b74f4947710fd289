// How large a search is, and where its work lies, from a sample of its states.
//
// It is Knuth's estimate of a tree, with a population in place of one path: the layers are taken
// from the top, and in each a few weighted states stand for all. The result depends only on the
// arguments, and guides only speed: the size of a table, and the number of shards.
#pragma once

#include <array>
#include <vector>

#include "common/rng.hpp"
#include "pangram/walker.hpp"

namespace litera::pangram {

class SizeEstimate {
 public:
  // Enough in a layer to size a table, in well under a millisecond for a small list.
  static constexpr std::size_t kQuickSamples = 96;

  struct Layer {
    double states = 0, moves = 0, nanoseconds = 0;
  };

  SizeEstimate(const Tree& tree, const Range& range, std::size_t samples, bool avx2);

  const Layer& layer(int number) const { return layers_[number]; }
  double solutions() const { return solutions_; }
  // For the search and for writing its solutions, on one core.
  double nanoseconds() const;

 private:
  struct Sample {
    State state;
    double weight;     // How many states it stands for.
    double spellings;  // How many ways its path is spelled.
  };

  void expand(const Tree& tree, const Sample& sample, MoveFinder& finder, Rng& rng);

  std::array<Layer, kMaxTiles + 1> layers_{};
  std::array<std::vector<Sample>, kMaxTiles + 1> waiting_;
  std::vector<Sample> children_;
  double solutions_ = 0;
};

}  // namespace litera::pangram
