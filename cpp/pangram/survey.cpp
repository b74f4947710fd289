#include "pangram/survey.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace litera::pangram {
namespace {

constexpr std::size_t kChildrenKept = 8;
constexpr double kNanosecondsALine = 100;

// A state with one more letter left has about this many times the work below it.
constexpr auto kPromiseByLetters = [] {
  std::array<double, kMaxTiles + 1> promises{};
  double promise = 1;
  for (double& slot : promises) slot = std::exchange(promise, promise * 1.75);
  return promises;
}();

// Keeps about `count` samples, each with a chance in proportion to its promise, and raises their
// weights so that every sum stays right on average.
template <class Sample>
void thin(std::vector<Sample>& samples, std::size_t count, Rng& rng) {
  if (samples.size() <= count) return;
  const auto promise = [](const Sample& sample) {
    return sample.weight * kPromiseByLetters[std::popcount(sample.state.left)];
  };
  double total = 0;
  for (const Sample& sample : samples) total += promise(sample);
  double due = rng.unit();
  std::size_t kept = 0;
  for (Sample sample : samples) {
    const double chance = std::min(promise(sample) / total * static_cast<double>(count), 1.0);
    if ((due += chance) < 1) continue;
    due -= 1;
    sample.weight /= chance;
    samples[kept++] = sample;
  }
  samples.resize(kept);
}

}  // namespace

Survey::Survey(const Tree& tree, const Range& range, std::size_t samples, bool avx2) {
  for (const Branch& branch : branches_of(tree, range)) {
    const auto stem = ~static_cast<std::int32_t>(stems_.size());
    stems_.push_back(branch.path);
    double spellings = 1;
    for (StepId step : branch.path) spellings *= tree.spellings(step);
    for (std::size_t place = 0; place < branch.steps.size(); ++place) {
      const StepId step = branch.steps[place];
      const State state = branch.states[place];
      waiting_[state.layer()].push_back({state, 1, spellings * tree.spellings(step), stem, step});
    }
  }

  Rng rng(0);
  MoveFinder finder(tree, avx2);
  for (int number = tree.top_layer(); number >= 0; --number) {
    auto chosen = std::move(waiting_[number]);
    thin(chosen, samples, rng);
    for (Sample& sample : chosen) {
      if (number == 0) {
        solutions_ += sample.weight * sample.spellings;
        sample.nanoseconds = sample.weight * sample.spellings * kNanosecondsALine;
      } else {
        expand(tree, sample, finder, rng);
      }
      layers_[number].states += sample.weight;
      layers_[number].nanoseconds += sample.nanoseconds;
      taken_.push_back(sample);
    }
  }
}

void Survey::expand(const Tree& tree, Sample& sample, MoveFinder& finder, Rng& rng) {
  // A reservoir of children: each is as likely as any other to be among those kept.
  std::array<StepId, kChildrenKept> kept{};
  std::uint32_t children = 0;
  double moves = 0;
  finder.start({&sample.state, 1});
  for (auto found = finder.next(); !found.empty(); found = finder.next()) {
    moves += static_cast<double>(found.size());
    for (const Move move : found) {
      if (!tree.bound().admits(sample.state.after(tree.steps()[move.step()]))) continue;
      const std::size_t place = ++children <= kept.size() ? children - 1 : rng.below(children);
      if (place < kept.size()) kept[place] = move.step();
    }
  }

  const std::size_t count = std::min<std::size_t>(children, kept.size());
  for (StepId step : std::span(kept).first(count)) {
    const State child = sample.state.after(tree.steps()[step]);
    waiting_[child.layer()].push_back({child, sample.weight * children / static_cast<double>(count),
                                       sample.spellings * tree.spellings(step),
                                       static_cast<std::int32_t>(taken_.size()), step});
  }
  const int number = sample.state.layer();
  const auto blocks = static_cast<double>(tree.layer(number).blocks);
  sample.nanoseconds = sample.weight * MoveFinder::nanoseconds_for(1, blocks, moves);
  layers_[number].moves += sample.weight * moves;
}

double Survey::nanoseconds() const {
  double total = 0;
  for (const Layer& layer : layers_) total += layer.nanoseconds;
  return total;
}

Path Survey::path_to(const Sample& sample) const {
  Path path = sample.parent < 0 ? stems_[~sample.parent] : path_to(taken_[sample.parent]);
  if (sample.step != Tree::kWait) path.push_back(sample.step);
  return path;
}

std::vector<Path> Survey::cuts(std::size_t pieces) const {
  if (pieces < 2) return {};
  std::vector<std::pair<Path, double>> marks;
  for (const Sample& sample : taken_) marks.emplace_back(path_to(sample), sample.nanoseconds);
  std::ranges::sort(marks);

  const double share = nanoseconds() / static_cast<double>(pieces);
  std::vector<Path> cuts;
  double gathered = 0;
  for (auto& [path, nanoseconds] : marks) {
    if (gathered >= share && cuts.size() + 1 < pieces) {
      cuts.push_back(std::move(path));
      gathered = std::min(gathered - share, share / 2);
    }
    gathered += nanoseconds;
  }
  return cuts;
}

}  // namespace litera::pangram
