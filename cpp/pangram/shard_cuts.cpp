#include "pangram/shard_cuts.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace litera::pangram {
namespace {

constexpr double kMostWorkUndealt = 0.25;  // Of a piece.

class Cutter {
 public:
  Cutter(const Tree& tree, std::size_t pieces) : tree_(tree), pieces_(pieces) {}

  // `work` is that of all the branches, in pieces.
  void deal(std::span<const Branch> branches, double work) {
    double total = 0;
    for (const Branch& branch : branches) {
      for (std::size_t place = 0; place < branch.steps.size(); ++place) {
        total += weight_of(branch, place);
      }
    }
    for (const Branch& branch : branches) {
      for (std::size_t place = 0; place < branch.steps.size(); ++place) {
        take(branch, place, work * (weight_of(branch, place) / total));
      }
    }
  }

  std::vector<Path> cuts;

 private:
  double weight_of(const Branch& branch, std::size_t place) const {
    double spellings = tree_.spellings(branch.steps[place]);
    for (StepId step : branch.path) spellings *= tree_.spellings(step);
    return spellings * tree_.share_below(branch.states[place]);
  }

  void take(const Branch& branch, std::size_t place, double work) {
    const auto path = [&] {
      Path longer = branch.path;
      longer.push_back(branch.steps[place]);
      return longer;
    };
    if (const State state = branch.states[place]; work > kMostWorkUndealt && state.left != 0) {
      const Branch children = children_of(tree_, path(), state);
      return deal({&children, 1}, work);
    }
    if (gathered_ >= 1 && cuts.size() + 1 < pieces_) {
      cuts.push_back(path());
      gathered_ = std::min(gathered_ - 1, kMostWorkUndealt);
    }
    gathered_ += work;
  }

  const Tree& tree_;
  std::size_t pieces_;
  double gathered_ = 0;
};

}  // namespace

std::vector<Path> cuts_of(const Tree& tree, const Range& range, std::size_t pieces) {
  Cutter cutter(tree, pieces);
  cutter.deal(branches_of(tree, range), static_cast<double>(pieces));
  return std::move(cutter.cuts);
}

}  // namespace litera::pangram
