#include "pangram/cheapest.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "common/parallel.hpp"
#include "pangram/table_sizing.hpp"

namespace litera::pangram {
namespace {

using Costs = std::span<const std::int32_t>;

constexpr Cost kMostPrice = Cost{1} << 32;
constexpr std::size_t kTasksAThread = 64;
// Each round aims at this many times the work of the one before. Less repeats more work, and more
// overshoots further.
constexpr double kGrowth = 3;
// Work below this is lost in the cost of setting a round up.
constexpr double kSlightNanoseconds = 2e6;

struct Solution {
  Cost cost;
  std::size_t task, turn;  // Its place in the order of the round that found it.
  Rows words;

  bool operator<(const Solution& other) const {
    return std::tie(cost, task, turn) < std::tie(other.cost, other.task, other.turn);
  }
};

// The best solutions so far, shared by all threads.
class Shortlist {
 public:
  // Every cost is a multiple of `grain`.
  Shortlist(std::size_t limit, Cost grain) : limit_(limit), grain_(grain) {}

  std::size_t size() const { return heap_.size(); }
  bool full() const { return heap_.size() == limit_; }

  // The most that a task's next solution may cost to get in. It loses a tie with an earlier one.
  Cost ceiling_for(std::size_t task) {
    const std::lock_guard lock(mutex_);
    if (!full()) return std::numeric_limits<Cost>::max();
    return heap_[0].cost - (heap_[0].task <= task ? grain_ : 0);
  }

  void offer(Solution solution) {
    const std::lock_guard lock(mutex_);
    heap_.push_back(std::move(solution));
    std::push_heap(heap_.begin(), heap_.end());
    if (heap_.size() <= limit_) return;
    std::pop_heap(heap_.begin(), heap_.end());
    heap_.pop_back();
  }

  Rows rows() && {
    std::sort_heap(heap_.begin(), heap_.end());
    Rows rows;
    for (const Solution& solution : heap_) {
      rows.insert(rows.end(), solution.words.begin(), solution.words.end());
      rows.push_back(kRowEnd);
    }
    return rows;
  }

 private:
  std::size_t limit_;
  Cost grain_;
  std::mutex mutex_;
  std::vector<Solution> heap_;
};

// A search for the solutions that cost more than `floor`, up to `ceiling`.
struct Round {
  const Puzzle& puzzle;
  const Tree& tree;
  Costs costs;
  std::span<const Cost> least_costs;  // By group.
  Cost floor, ceiling;
  Shortlist& shortlist;
  const Control& control;
};

class Task final : public Visitor {
 public:
  Task(const Round& round, std::size_t number) : round_(round), number_(number) { go_on(); }

  bool go_on() override {
    ceiling_ = std::min(round_.ceiling, round_.shortlist.ceiling_for(number_));
    return ceiling_ > round_.floor && !round_.control.stopped();
  }

  Cost saving() const override { return round_.ceiling - ceiling_; }

  bool on_solution(const Path& path) override {
    groups_.clear();
    Cost least = 0;
    for (StepId step : path) {
      if (const GroupId group = round_.tree.group_of(step); group != Tree::kNoGroup) {
        groups_.push_back(group);
        least += round_.least_costs[group];
      }
    }
    return least > ceiling_ || spell(least);
  }

 private:
  // Chooses the next word among its anagrams. `cost` takes each word to come at its cheapest.
  bool spell(Cost cost) {
    if (words_.size() == groups_.size()) {
      if (cost > round_.floor) round_.shortlist.offer({cost, number_, turn_++, words_});
      return go_on();
    }
    const GroupId group = groups_[words_.size()];
    for (WordId word : round_.puzzle.words_of(group)) {
      const Cost with_word = cost - round_.least_costs[group] + round_.costs[word];
      if (with_word > ceiling_) continue;
      words_.push_back(word);
      if (!spell(with_word)) return false;
      words_.pop_back();
    }
    return true;
  }

  const Round& round_;
  std::size_t number_, turn_ = 0;
  Cost ceiling_ = 0;
  std::vector<GroupId> groups_;
  Rows words_;
};

class Deepening {
 public:
  Deepening(const Puzzle& puzzle, Costs costs, const Prices& prices, std::size_t limit,
            const Machine& machine, Control& control)
      : puzzle_(puzzle),
        costs_(costs),
        grain_(std::max(std::accumulate(costs.begin(), costs.end(), 0, std::gcd<int, int>), 1)),
        dearest_(costs.empty() ? 0 : std::ranges::max(costs)),
        shortlist_(limit, grain_),
        machine_(machine),
        control_(control) {
    set_excesses(prices);
  }

  Rows run() && {
    const Cost most = dearest_ * puzzle_.most_words();
    Cost floor = std::max<Cost>(base_, 0) - 1;
    double step = static_cast<double>(std::max<Cost>(dearest_ / 8, 1));
    double work_before = 0;
    while (floor < most && !shortlist_.full() && !control_.stopped()) {
      const Cost reach = floor + static_cast<Cost>(step);
      const Cost ceiling =
          std::min(std::max(reach / grain_, (floor + grain_) / grain_) * grain_, most);
      const double work = search(floor, ceiling) + kSlightNanoseconds;
      if (work_before > 0) {
        // Work that has stopped growing is the whole tree: the rest should take few rounds.
        const double growth = std::max(work / work_before, 1.01);
        const double most_factor = work < 2 * kSlightNanoseconds ? 1.25 : 4;
        step *= std::clamp(std::log(kGrowth) / std::log(growth), 0.5, most_factor);
      }
      step = std::max(step, 1.0);
      work_before = work;
      floor = ceiling;
    }
    return std::move(shortlist_).rows();
  }

 private:
  void set_excesses(const Prices& prices) {
    const auto price_of = [&](int letter) { return prices.tiles[puzzle_.tile_of(letter)]; };
    base_ = -prices.word * puzzle_.most_words() - prices.spare * puzzle_.most_spare();
    for (int letter = 0; letter < puzzle_.letters(); ++letter) {
      base_ += price_of(letter);
      if (puzzle_.most_spare() > 0) excesses_.spares[letter] = prices.spare - price_of(letter);
    }
    for (std::size_t group = 0; group < puzzle_.groups().size(); ++group) {
      Cost least = dearest_;
      for (WordId word : puzzle_.words_of(static_cast<GroupId>(group))) {
        least = std::min<Cost>(least, costs_[word]);
      }
      Cost excess = least + prices.word;
      for_each_letter(puzzle_.groups()[group], [&](int letter) { excess -= price_of(letter); });
      least_costs_.push_back(least);
      excesses_.groups.push_back(excess);
    }
    const auto negative = [](Cost excess) { return excess < 0; };
    if (std::ranges::any_of(excesses_.groups, negative) ||
        std::ranges::any_of(excesses_.spares, negative)) {
      throw std::invalid_argument("a word or a spare letter costs less than its letters' prices");
    }
  }

  // Returns about how many nanoseconds it took.
  double search(Cost floor, Cost ceiling) {
    excesses_.budget = ceiling - base_;
    Tree tree(puzzle_, excesses_);
    const int most_letters = CostTable::letters_within(machine_.memory / 2);
    double work = add_tables(tree, std::min(most_letters, kMostTableLetters), machine_, control_);

    const int threads = machine_.threads;
    const auto tasks = tasks_of(tree, kTasksAThread * threads);
    const Round round{puzzle_, tree, costs_, least_costs_, floor, ceiling, shortlist_, control_};
    std::vector<std::unique_ptr<Walker>> walkers(threads);
    for_each_in_parallel(tasks.size(), threads, control_, [&](std::size_t number, int thread) {
      if (!walkers[thread]) walkers[thread] = std::make_unique<Walker>(tree, machine_.avx2);
      Task task(round, number);
      walkers[thread]->walk(tasks[number], task);
      if (thread == 0) control_.set_progress(fraction(number, tasks.size()));
    });

    for (const auto& walker : walkers) work += walker ? walker->nanoseconds() : 0;
    return work;
  }

  static constexpr int kMostTableLetters = 27;

  const Puzzle& puzzle_;
  Costs costs_;
  Cost grain_, dearest_;
  Cost base_ = 0;  // No solution costs less than this and its excess together.
  Pricing excesses_;
  std::vector<Cost> least_costs_;
  Shortlist shortlist_;
  const Machine& machine_;
  Control& control_;
};

}  // namespace

Rows cheapest_solutions(const Puzzle& puzzle, Costs costs, const Prices& prices, std::size_t limit,
                        const Machine& machine, Control& control) {
  const auto too_large = [](Cost price) { return price < -kMostPrice || price > kMostPrice; };
  if (std::ranges::any_of(prices.tiles, too_large) || too_large(prices.word) ||
      too_large(prices.spare) || prices.word < 0 || prices.spare < 0) {
    throw std::invalid_argument("a price is out of range");
  }
  if (costs.size() != puzzle.word_count() || (!costs.empty() && std::ranges::min(costs) < 0)) {
    throw std::invalid_argument("each word needs one cost, and it cannot be negative");
  }
  if (limit == 0) return {};
  return Deepening(puzzle, costs, prices, limit, machine, control).run();
}

}  // namespace litera::pangram
