#include "pangram/has_solution.hpp"

#include <algorithm>

#include "pangram/walker.hpp"

namespace litera::pangram {
namespace {

constexpr int kFirstTableLetters = 16, kMostTableLetters = 28, kTableGrowth = 2;

class Prober final : Visitor {
 public:
  Prober(const Puzzle& puzzle, const Machine& machine, Control& control)
      : tree(puzzle, Pricing::of_limits(puzzle)),
        machine_(machine),
        control_(control),
        walker_(tree, machine.avx2) {
    plan_table(kFirstTableLetters);
  }

  bool solves(const Branch& branch) {
    found_ = false;
    while (!walker_.walk(branch, *this) && !found_ && !control_.stopped()) {
      tree.set_end_table({});  // Freed first: the memory allowed may not hold two.
      tree.set_end_table(CostTable(next_letters_, tree.table_words(), machine_, control_));
      plan_table(next_letters_ + kTableGrowth);
    }
    return found_;
  }

  Tree tree;

 private:
  bool on_solution(const Path& /*path*/) override {
    found_ = true;
    return false;
  }

  bool go_on() override {
    return !control_.stopped() && (next_letters_ == 0 || walker_.nanoseconds() < table_due_);
  }

  void plan_table(int letters) {
    const int most = std::min({CostTable::letters_within(machine_.memory), kMostTableLetters,
                               tree.top_layer() + kTableGrowth - 1});
    next_letters_ = letters <= most ? letters : 0;
    if (next_letters_ == 0) return;
    table_due_ = walker_.nanoseconds() + CostTable::nanoseconds(letters, tree.table_words());
  }

  const Machine& machine_;
  Control& control_;
  Walker walker_;
  bool found_ = false;
  int next_letters_ = 0;  // 0 once the table is as large as it may be.
  double table_due_ = 0;
};

}  // namespace

bool has_solution(const Puzzle& puzzle, const Machine& machine, Control& control) {
  Prober prober(puzzle, machine, control);
  return std::ranges::any_of(branches_of(prober.tree, {}),
                             [&](const Branch& branch) { return prober.solves(branch); });
}

}  // namespace litera::pangram
