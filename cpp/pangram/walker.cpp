#include "pangram/walker.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace litera::pangram {
namespace {

// The states along a path, from the root.
std::vector<State> states_along(const Tree& tree, const Path& path) {
  std::vector<State> states{tree.root()};
  for (StepId step : path) {
    const State state = states.back();
    const Tree::Layer& layer = tree.layer(state.layer());
    if (state.left == 0 || step < layer.first || step >= layer.end ||
        (tree.steps()[step].letters & ~state.left) ||
        state.after(tree.steps()[step]).purse.overdrawn()) {
      throw std::invalid_argument("a path is not in the search tree");
    }
    states.push_back(state.after(tree.steps()[step]));
  }
  return states;
}

// The same states, in branches of 1 to `most`.
std::vector<Branch> sliced(const std::vector<Branch>& branches, std::size_t most) {
  std::vector<Branch> slices;
  for (const Branch& branch : branches) {
    for (std::size_t place = 0; place < branch.steps.size(); ++place) {
      if (place % most == 0) slices.push_back({branch.path, {}, {}});
      slices.back().steps.push_back(branch.steps[place]);
      slices.back().states.push_back(branch.states[place]);
    }
  }
  return slices;
}

}  // namespace

Branch children_of(const Tree& tree, Path path, State parent, StepId first, StepId end) {
  Branch branch{std::move(path), {}, {}};
  tree.for_each_child(parent, first, end, [&](StepId step, State child) {
    branch.steps.push_back(step);
    branch.states.push_back(child);
  });
  return branch;
}

std::vector<Branch> branches_of(const Tree& tree, const Range& range) {
  const auto& [first, end] = range;
  const auto first_states = states_along(tree, first), end_states = states_along(tree, end);
  std::vector<Branch> branches;
  if (!end.empty() && !(first < end)) return branches;

  const auto add = [&](const Path& path, std::size_t depth, State parent, StepId from, StepId to) {
    Path stem(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(depth));
    branches.push_back(children_of(tree, std::move(stem), parent, from, to));
  };
  // All that lies below the last step of `first` is in the range; below its others, only a part.
  const auto start_at = [&](std::size_t depth) -> StepId {
    return depth < first.size() ? first[depth] + (depth + 1 < first.size() ? 1 : 0) : 0;
  };
  const auto fork = static_cast<std::size_t>(std::ranges::mismatch(first, end).in1 - first.begin());
  for (std::size_t depth = first.size(); depth-- > fork + 1;) {
    add(first, depth, first_states[depth], start_at(depth), kNoEnd);
  }
  add(first, fork, first_states[fork], start_at(fork), end.empty() ? kNoEnd : end[fork]);
  for (std::size_t depth = fork + 1; depth < end.size(); ++depth) {
    add(end, depth, end_states[depth], 0, end[depth]);
  }
  return branches;
}

std::vector<Branch> tasks_of(const Tree& tree, std::size_t count) {
  constexpr int kMostDepth = 4;
  std::vector<Branch> branches = branches_of(tree, {});
  for (int depth = 1;; ++depth) {
    std::size_t states = 0;
    for (const Branch& branch : branches) states += branch.steps.size();
    if (states >= count || depth == kMostDepth) return sliced(branches, states / count / 4 + 1);

    std::vector<Branch> deeper;
    for (const Branch& parent : sliced(branches, 1)) {
      Path path = parent.path;
      path.push_back(parent.steps[0]);
      deeper.push_back(children_of(tree, std::move(path), parent.states[0]));
    }
    branches = std::move(deeper);
  }
}

Walker::Level::Level(const Tree& tree, bool avx2)
    : states(2 * MoveFinder::kMostMoves), origins(states.size()), finder(tree, avx2) {}

Walker::Walker(const Tree& tree, bool avx2) : tree_(tree), avx2_(avx2) {
  levels_.reserve(kMaxTiles + 2);  // The levels never move.
}

Walker::Level& Walker::level_at(std::size_t depth) {
  if (depth == levels_.size()) levels_.emplace_back(tree_, avx2_);
  return levels_[depth];
}

bool Walker::walk(const Branch& branch, Visitor& visitor) {
  path_ = branch.path;
  shared_steps_ = path_.size();
  Level& top = level_at(0);
  for (std::size_t start = 0; start < branch.steps.size(); start += MoveFinder::kBatch) {
    const std::size_t count = std::min(MoveFinder::kBatch, branch.steps.size() - start);
    for (std::size_t place = 0; place < count; ++place) {
      top.states[place] = branch.states[start + place];
      top.origins[place] = Move(0, branch.steps[start + place]);
    }
    if (!descend(0, count, visitor)) return false;
  }
  return true;
}

bool Walker::descend(std::size_t depth, std::size_t count, Visitor& visitor) {
  Level& level = levels_[depth];
  // A solution behind an open state goes down with the batch, and so keeps its place in the order.
  std::size_t solved = 0;
  for (; solved < count && level.states[solved].left == 0; ++solved) {
    if (!visitor.on_solution(path_to(depth, solved))) return false;
  }
  if (solved == count) return true;

  Level& below = level_at(depth + 1);
  const State* const parents = level.states.data() + solved;
  State* const children = below.states.data();
  Move* const origins = below.origins.data();
  const Step* const steps = tree_.steps().data();
  level.finder.start({parents, count - solved});
  std::size_t kept = 0;
  for (auto moves = level.finder.next(); !moves.empty(); moves = level.finder.next()) {
    if (!visitor.go_on()) return false;
    const std::span<State> offered(children + kept, moves.size());
    std::ranges::transform(moves, offered.begin(), [&](Move move) {
      return parents[move.state()].after(steps[move.step()]);
    });
    for (const std::size_t place : tree_.bound().sift(offered, visitor.saving(), places_)) {
      children[kept] = offered[place];
      origins[kept++] = Move(moves[place].state() + solved, moves[place].step());
    }
    if (kept >= MoveFinder::kBatch && !descend(depth + 1, std::exchange(kept, 0), visitor)) {
      return false;
    }
  }
  return kept == 0 || descend(depth + 1, kept, visitor);
}

const Path& Walker::path_to(std::size_t depth, std::size_t place) {
  path_.resize(shared_steps_ + depth + 1);
  for (std::size_t level = depth + 1; level-- > 0;) {
    const Move origin = levels_[level].origins[place];
    path_[shared_steps_ + level] = origin.step();
    place = origin.state();
  }
  return path_;
}

double Walker::nanoseconds() const {
  double total = 0;
  for (const Level& level : levels_) total += level.finder.nanoseconds();
  return total;
}

}  // namespace litera::pangram
