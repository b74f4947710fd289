// A depth-first search that takes a batch of states at each depth, and meets solutions in order.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "pangram/moves.hpp"
#include "pangram/search_tree.hpp"

namespace litera::pangram {

// Some children of one state, with all that lies below them.
struct Branch {
  Path path;  // To the parent.
  std::vector<StepId> steps;
  std::vector<State> states;
};

// The paths from `first` to before `end`. An empty `end` is the end of the tree.
struct Range {
  Path first, end;
};

inline constexpr StepId kNoEnd = std::numeric_limits<StepId>::max();

// The admitted children of the state at the path's end, by steps from `first` to before `end`.
Branch children_of(const Tree& tree, Path path, State parent, StepId first = 0,
                   StepId end = kNoEnd);

// The range as branches, in order. Throws `std::invalid_argument` if a path is not of this tree.
std::vector<Branch> branches_of(const Tree& tree, const Range& range);

// The whole tree as branches, in order: at least `count` of them, if it has enough near its root.
std::vector<Branch> tasks_of(const Tree& tree, std::size_t count);

class Visitor {
 public:
  virtual ~Visitor() = default;

  // A solution's path may end in steps of waiting.
  // Each returns whether the walk should go on. The second is asked before every batch.
  virtual bool on_solution(const Path& path) = 0;
  virtual bool go_on() = 0;
  // By how much the budget has shrunk since the tree was made.
  virtual Cost saving() const { return 0; }
};

class Walker {
 public:
  Walker(const Tree& tree, bool avx2);

  // False if the visitor ended the walk.
  bool walk(const Branch& branch, Visitor& visitor);
  double nanoseconds() const;

 private:
  // The states of a batch, and the moves from the level above that led to them.
  struct Level {
    Level(const Tree& tree, bool avx2);

    std::vector<State> states;
    std::vector<Move> origins;
    MoveFinder finder;
  };

  Level& level_at(std::size_t depth);
  bool descend(std::size_t depth, std::size_t count, Visitor& visitor);
  const Path& path_to(std::size_t depth, std::size_t place);

  const Tree& tree_;
  bool avx2_;
  std::vector<Level> levels_;
  Bound::Places places_;
  Path path_;
  std::size_t shared_steps_ = 0;  // Those of the branch's own path.
};

}  // namespace litera::pangram
