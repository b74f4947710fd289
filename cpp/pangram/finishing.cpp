#include "pangram/finishing.hpp"

#include <algorithm>
#include <stdexcept>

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

  // If there is a solution in the branch, `solution` is then its path.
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
  Path solution;

 private:
  bool on_solution(const Path& path) override {
    solution = path;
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

std::vector<std::uint8_t> in_solutions(const Puzzle& puzzle, std::span<const WordId> words,
                                       const Machine& machine, Control& control) {
  Prober prober(puzzle, machine, control);
  const Tree& tree = prober.tree;
  // A word that has no step of its own is too short for the limit on words.
  std::vector<StepId> step_of(puzzle.word_count(), Tree::kWait);
  for (StepId step = 0; step < tree.steps().size(); ++step) {
    if (tree.group_of(step) == Tree::kNoGroup) continue;
    for (WordId word : puzzle.words_of(tree.group_of(step))) step_of[word] = step;
  }

  enum class Answer : std::uint8_t { kUnknown, kNo, kYes };
  std::vector<Answer> answers(tree.steps().size(), Answer::kUnknown);
  std::vector<std::uint8_t> flags;
  for (WordId word : words) {
    if (word < 0 || static_cast<std::size_t>(word) >= step_of.size()) {
      throw std::invalid_argument("a word is not of this puzzle");
    }
    const StepId step = step_of[word];
    if (step != Tree::kWait && answers[step] == Answer::kUnknown && !control.stopped()) {
      answers[step] = Answer::kNo;
      const State rest = tree.root().after(tree.steps()[step]);
      if (tree.bound().admits(rest) && prober.solves({{}, {step}, {rest}})) {
        for (StepId used : prober.solution) answers[used] = Answer::kYes;
      }
    }
    flags.push_back(step != Tree::kWait && answers[step] == Answer::kYes);
    control.set_progress(fraction(flags.size(), words.size()));
  }
  return flags;
}

}  // namespace litera::pangram
