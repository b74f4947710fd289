#include "sentences/next_words.hpp"

#include <algorithm>
#include <utility>

#include "sentences/walker.hpp"

namespace litera::sentences {
namespace {

// The goal of a walk that goes only where some word may get a cheaper cover than it has.
class FinishGoal {
 public:
  FinishGoal(const LeastCosts& least, int words, Cost budget)
      : least_(least), costs_(words, budget + 1), covers_(words) {}

  Cost charge(Walk& walk, std::span<const Candidate> live) const {
    walk.work += live.size();
    const Cost least = walk.spent + least_.of(walk.left);
    const auto chosen_may_gain = [&](int word) { return least < costs_[word]; };
    const auto may_gain = [&](const Candidate& word) {
      return word.word < std::ssize(costs_) &&
             walk.spent + word.cost + least_.of(walk.left - word.mask) < costs_[word.word];
    };
    const bool is_useful =
        std::ranges::any_of(walk.words, chosen_may_gain) || std::ranges::any_of(live, may_gain);
    return is_useful ? 0 : kNever;
  }

  std::size_t put_needed_first(Walk&, std::span<Candidate>, std::size_t fewer_than) const {
    return fewer_than;
  }

  void reach(const Walk& walk) {
    for (int word : walk.words) {
      if (walk.spent >= costs_[word]) continue;
      costs_[word] = walk.spent;
      covers_[word] = walk.words;
    }
  }

  std::vector<Finish> take_finishes() {
    std::vector<Finish> found;
    for (int word = 0; word < std::ssize(covers_); ++word) {
      if (!covers_[word].empty()) found.push_back({word, costs_[word], std::move(covers_[word])});
    }
    return found;
  }

 private:
  const LeastCosts least_;
  std::vector<Cost> costs_;
  std::vector<std::vector<int>> covers_;
};

}  // namespace

// On one thread: each cover found prunes the rest of the walk.
Finishes find_finishes(const Covers& covers, const Effort& effort, Control& control) {
  const Opening opening = covers.opening_for(effort);
  FinishGoal goal(covers.least, covers.puzzle.first_spare, effort.budget);
  Walker walker(covers, opening, goal, effort, control);
  Work work = 0;
  for (const Candidate& first : opening.firsts) {
    if (work > effort.most_work || control.stopped()) break;
    work += walker.walk_from(first);
  }
  return {goal.take_finishes(), work};
}

}  // namespace litera::sentences
