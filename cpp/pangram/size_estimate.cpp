#include "pangram/size_estimate.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace litera::pangram {
namespace {

constexpr std::size_t kChildrenKept = 16;
constexpr double kNanosecondsALine = 100;

// A state with one more letter left has about this many times the work below it.
constexpr auto kWorkByLetters = [] {
  std::array<double, kMaxTiles + 1> works{};
  double work = 1;
  for (double& slot : works) slot = std::exchange(work, work * 1.75);
  return works;
}();

// Keeps about `count` samples, and raises their weights so that every sum stays right on average.
// Half of a sample's chance goes by the work that may lie below it, and half by the solutions.
template <class Sample>
void thin(std::vector<Sample>& samples, std::size_t count, const Tree& tree, Rng& rng) {
  if (samples.size() <= count) return;
  const auto work = [](const Sample& sample) {
    return sample.weight * kWorkByLetters[std::popcount(sample.state.left)];
  };
  const auto solutions = [&](const Sample& sample) {
    return sample.weight * sample.spellings * tree.share_below(sample.state);
  };
  double all_work = 0, all_solutions = 0;
  for (const Sample& sample : samples) {
    all_work += work(sample);
    all_solutions += solutions(sample);
  }
  const double half = static_cast<double>(count) / 2;
  const double by_work = half / all_work, by_solutions = half / all_solutions;
  double due = rng.unit();
  std::size_t kept = 0;
  for (Sample sample : samples) {
    const double chance = std::min(1.0, by_work * work(sample) + by_solutions * solutions(sample));
    if ((due += chance) < 1) continue;
    due -= 1;
    sample.weight /= chance;
    samples[kept++] = sample;
  }
  samples.resize(kept);
}

}  // namespace

SizeEstimate::SizeEstimate(const Tree& tree, const Range& range, std::size_t samples, bool avx2) {
  for (const Branch& branch : branches_of(tree, range)) {
    double spellings = 1;
    for (StepId step : branch.path) spellings *= tree.spellings(step);
    for (std::size_t place = 0; place < branch.steps.size(); ++place) {
      const StepId step = branch.steps[place];
      const State state = branch.states[place];
      waiting_[state.layer()].push_back({state, 1, spellings * tree.spellings(step)});
    }
  }

  Rng rng(0);
  MoveFinder finder(tree, avx2);
  for (int number = tree.top_layer(); number >= 0; --number) {
    auto chosen = std::move(waiting_[number]);
    thin(chosen, samples, tree, rng);
    for (const Sample& sample : chosen) {
      layers_[number].states += sample.weight;
      if (number == 0) {
        solutions_ += sample.weight * sample.spellings;
      } else {
        expand(tree, sample, finder, rng);
      }
    }
  }
  layers_[0].nanoseconds = solutions_ * kNanosecondsALine;
}

void SizeEstimate::expand(const Tree& tree, const Sample& sample, MoveFinder& finder, Rng& rng) {
  children_.clear();
  double moves = 0;
  const double before = finder.nanoseconds();
  finder.start({&sample.state, 1});
  for (auto found = finder.next(); !found.empty(); found = finder.next()) {
    moves += static_cast<double>(found.size());
    for (const Move move : found) {
      const State child = sample.state.after(tree.steps()[move.step()]);
      if (!tree.bound().admits(child)) continue;
      const double spellings = sample.spellings * tree.spellings(move.step());
      children_.push_back({child, sample.weight, spellings});
    }
  }
  thin(children_, kChildrenKept, tree, rng);
  for (const Sample& child : children_) waiting_[child.state.layer()].push_back(child);

  const int number = sample.state.layer();
  layers_[number].nanoseconds += sample.weight * (finder.nanoseconds() - before);
  layers_[number].moves += sample.weight * moves;
}

double SizeEstimate::nanoseconds() const {
  double total = 0;
  for (const Layer& layer : layers_) total += layer.nanoseconds;
  return total;
}

}  // namespace litera::pangram
