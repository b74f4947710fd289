#include "pangram/counting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <vector>

#include "common/parallel.hpp"
#include "pangram/coverable.hpp"
#include "pangram/state_pool.hpp"
#include "pangram/table_sizing.hpp"

namespace litera::pangram {
namespace {

constexpr std::size_t kSamples = 256;
// A list that would pay for a larger sieve leaves few states without a solution.
constexpr int kMostSieveLetters = 25;
constexpr std::size_t kOutboxEntries = 64;
constexpr std::size_t kSlotsATask = 1024;
constexpr double kNanosecondsAStore = 40;
// Each spare letter multiplies the lookups that settle a state by about the letters it has left.
constexpr int kMostSpareToSettle = 2;
// Merging leaves about this share of the next layer's states, beyond what it has saved so far.
constexpr double kLeftByMerging = 0.3;
constexpr double kTableShareOfMemory = 0.7;
constexpr std::size_t kMostRounds = 16;
constexpr std::size_t kMostChildren = Bound::kMostStates;

// A part of a layer's children, by their letters.
struct Round {
  std::size_t number = 0, of = 1;

  bool has(TileMask left) const { return (hash_of(left) >> 32) * of >> 32 == number; }
};

template <class Weight>
class Counter {
 public:
  Counter(const Puzzle& puzzle, bool merge_anagrams, const Machine& machine, Control& control)
      : puzzle_(puzzle),
        machine_(machine),
        control_(control),
        tree_(puzzle, Pricing::of_limits(puzzle), Tree::Order::kClustered),
        estimate_(sieve_and_estimate()),
        allowance_(machine.memory - std::min(machine.memory, tree_.table_bytes())),
        pools_((tree_.top_layer() + 1) * kParts),
        workers_(machine.threads) {
    for (StepId step = 0; step < tree_.steps().size(); ++step) {
      spellings_.push_back(merge_anagrams ? 1 : tree_.spellings(step));
      if (tree_.group_of(step) == Tree::kNoGroup) continue;
      const auto capped = std::min<std::uint32_t>(spellings_.back(), WaysTable::kFull);
      spelled_words_.push_back({tree_.steps()[step].letters, static_cast<Ways>(capped)});
    }
  }

  Count count() {
    const Entry root{tree_.root(), Weight{{1}}};
    expand(worker(0), {&root, 1});
    descend(tree_.top_layer() - 1, 0, 1);
    Count total;
    for (const auto& worker : workers_) {
      if (worker) total.add(worker->total);
    }
    return total;
  }

 private:
  using Entry = Weighted<Weight>;
  static constexpr std::size_t kParts = Pool<Weight>::kParts;

  // Room for the children of one batch of moves.
  struct Children {
    std::array<State, kMostChildren> states;
    std::array<Move, kMostChildren> moves;
    std::array<const Ways*, kMostChildren> cells;
    Bound::Places places;
  };

  // What a thread needs to expand states. It expands more in the midst of that if memory is short.
  struct Desk {
    Desk(const Tree& tree, bool avx2) : finder(tree, avx2) {}

    MoveFinder finder;
    Children children;
  };

  struct Worker {
    Count total;
    std::vector<std::vector<Entry>> outboxes;  // By pool.
    std::vector<std::unique_ptr<Desk>> idle_desks;
  };

  SizeEstimate sieve_and_estimate() {
    const int most_letters = CostTable::letters_within(machine_.memory / 8);
    add_sieve(tree_, std::min(most_letters, kMostSieveLetters), machine_, control_);
    return SizeEstimate(tree_, {}, kSamples, machine_.avx2);
  }

  Worker& worker(int thread) {
    if (!workers_[thread]) {
      workers_[thread] = std::make_unique<Worker>();
      workers_[thread]->outboxes.resize(pools_.size());
    }
    return *workers_[thread];
  }

  std::span<Pool<Weight>> pools_of(int layer) {
    return std::span(pools_).subspan(layer * kParts, kParts);
  }

  std::size_t states_of(int layer) {
    std::size_t states = 0;
    for (const auto& pool : pools_of(layer)) states += pool.size();
    return states;
  }

  // Expands the layers from `top` to above `bottom`, which brings the progress to `goal`.
  void descend(int top, int bottom, double goal) {
    for (int layer = top; layer > bottom && !control_.stopped(); --layer) {
      gather(layer);
      consider_table(layer);
      if (const std::size_t rounds = rounds_for(layer); rounds == 1) {
        expand_layer(layer, {}, goal);
      } else {
        const double start = done_;
        for (std::size_t round = 0; round < rounds; ++round) {
          const double part = start + 0.9 * (goal - start) * fraction(round + 1, rounds);
          expand_layer(layer, {round, rounds}, part);
          descend(layer - 1, table_letters_, part);
        }
      }
      for (auto& pool : pools_of(layer)) pool.release(allowance_);
    }
  }

  // Children that would not fit in memory are made and counted a part at a time, if finding the
  // layer's moves so many times is quicker than not merging them.
  std::size_t rounds_for(int layer) {
    const SizeEstimate::Layer &here = estimate_.layer(layer), &next = estimate_.layer(layer - 1);
    if (!has_table_ || layer - 1 <= table_letters_ || here.states == 0) return 1;
    const double children =
        kLeftByMerging * next.states * static_cast<double>(states_of(layer)) / here.states;
    const double rounds =
        std::ceil(3 * sizeof(Entry) * children / static_cast<double>(allowance_.left() + 1));
    const double most = std::min<double>(kMostRounds, next.nanoseconds / here.nanoseconds);
    return rounds > most ? 1 : std::max<std::size_t>(static_cast<std::size_t>(rounds), 1);
  }

  // The layers that the table serves have few states, each with much below it, so that they must
  // not be crowded out.
  std::size_t reserve_beside(int layer) const {
    return has_table_ && layer > table_letters_ ? machine_.memory / 16 : 0;
  }

  // Empties every worker's outboxes for a layer.
  void gather(int layer) {
    std::vector<Entry> refused;
    for (std::size_t pool = layer * kParts; pool < (layer + 1) * kParts; ++pool) {
      for (const auto& sender : workers_) {
        if (!sender || sender->outboxes[pool].empty()) continue;
        auto entries = std::exchange(sender->outboxes[pool], {});
        pools_[pool].absorb(entries, allowance_, reserve_beside(layer));
        refused.insert(refused.end(), entries.begin(), entries.end());
      }
    }
    for_each_in_parallel(refused.size(), machine_.threads, control_, [&](auto entry, int thread) {
      expand(worker(thread), {&refused[entry], 1});
    });
  }

  // The estimate counts paths, so it is scaled by how much merging has saved up to this layer. The
  // table waits until it is needed, since merging may yet save more.
  void consider_table(int layer) {
    const auto states = static_cast<double>(states_of(layer));
    const SizeEstimate::Layer& expected = estimate_.layer(layer);
    if (has_table_ || states == 0 || expected.states == 0) return;
    const Remainder remainder{layer, states / expected.states, kLeftByMerging, kNanosecondsAStore};
    // Ways cannot tell how many words they take, so under a limit on words a table only prunes.
    if (puzzle_.limits_words()) {
      tree_.set_end_table(table_if_due<LeastCost>(tree_.table_words(), remainder));
    } else {
      ways_ = table_if_due<Ways>(spelled_words_, remainder);
      if (has_table_ && puzzle_.most_spare() == 0) add_coverable(remainder);
    }
  }

  // It reaches a letter higher if a table of that size would have been better.
  void add_coverable(Remainder remainder) {
    const auto building = [&](int letters) {
      return WaysTable::nanoseconds(letters, spelled_words_);
    };
    const int most = std::min(table_letters_ + 1, remainder.layer);
    const bool one_higher =
        end_table_letters(estimate_, building, most, remainder) > table_letters_;
    if (!allowance_.take(Coverable::bytes_for(table_letters_ + one_higher))) return;
    coverable_ = Coverable(ways_, one_higher, spelled_words_, machine_, control_);
  }

  template <class Cell>
  Table<Cell> table_if_due(std::span<const TableWord> words, Remainder remainder) {
    const auto building = [&](int letters) { return Table<Cell>::nanoseconds(letters, words); };
    const auto share =
        static_cast<std::size_t>(kTableShareOfMemory * static_cast<double>(machine_.memory));
    const int most = Table<Cell>::letters_within(std::min(share, allowance_.left()));
    const int letters =
        end_table_letters(estimate_, building, std::min(most, remainder.layer), remainder);
    table_letters_ = letters;
    const SizeEstimate::Layer& next = estimate_.layer(remainder.layer);
    const double coming = remainder.share * (next.nanoseconds + kNanosecondsAStore * next.moves);
    if (letters == 0 || (letters < remainder.layer - 1 && 10 * coming < building(letters)))
      return {};
    has_table_ = allowance_.take(sizeof(Cell) << letters);
    return Table<Cell>(letters, words, machine_, control_);
  }

  // This layer's share of the work that is left, for showing progress.
  double share_of_rest(int layer) const {
    double rest = 1;
    for (int number = std::min(table_letters_, layer - 1) + 1; number <= layer; ++number) {
      rest += estimate_.layer(number).nanoseconds;
    }
    // The layers that the table serves take a little too.
    return 0.9 * estimate_.layer(layer).nanoseconds / rest;
  }

  void expand_layer(int layer, Round round, double goal) {
    std::vector<std::span<const Entry>> tasks;
    for (const auto& pool : pools_of(layer)) {
      for (auto slots = pool.slots(); !slots.empty(); slots = slots.subspan(tasks.back().size())) {
        tasks.push_back(slots.first(std::min(slots.size(), kSlotsATask)));
      }
    }
    const double share = (goal - done_) * share_of_rest(layer);
    const int threads = states_of(layer) < kParts ? 1 : machine_.threads;
    for_each_in_parallel(tasks.size(), threads, control_, [&](std::size_t task, int thread) {
      std::vector<Entry> entries;
      std::ranges::copy_if(tasks[task], std::back_inserter(entries),
                           [](const Entry& slot) { return slot.state.left != 0; });
      expand(worker(thread), entries, round);
      if (thread == 0) control_.set_progress(done_ + share * fraction(task, tasks.size()));
    });
    done_ += share;
  }

  // Counts the solutions below the entries that the table settles, and stores their other children.
  void expand(Worker& worker, std::span<const Entry> entries, Round round = {}) {
    std::vector<State> states;
    std::vector<const Weight*> weights;
    for (const Entry& entry : entries) {
      // It may have been stored before there was a table.
      if (!tree_.bound().admits(entry.state)) continue;
      if (ways_.view().covers(entry.state.left) && entry.state.purse.spare() == 0) {
        if (const auto ways = ways_.view()[entry.state.left]; ways != WaysTable::kFull) {
          worker.total.add(entry.weight, ways);
          continue;
        }
      }
      states.push_back(entry.state);
      weights.push_back(&entry.weight);
    }

    if (worker.idle_desks.empty()) {
      worker.idle_desks.push_back(std::make_unique<Desk>(tree_, machine_.avx2));
    }
    auto desk = std::move(worker.idle_desks.back());
    worker.idle_desks.pop_back();
    Children& children = desk->children;
    desk->finder.start(states);
    std::vector<std::uint64_t> settled(states.size());
    for (auto moves = next_moves(*desk, states, round); !moves.empty() && !control_.stopped();
         moves = next_moves(*desk, states, round)) {
      const auto open = look_up(states, moves, settled, children);
      for (const std::size_t place : tree_.bound().sift(open, 0, children.places)) {
        const Move move = children.moves[place];
        pass_on(worker, {open[place], weights[move.state()]->times(spellings_[move.step()])});
      }
    }
    for (std::size_t state = 0; state < states.size(); ++state) {
      worker.total.add(*weights[state], settled[state]);
    }
    worker.idle_desks.push_back(std::move(desk));
  }

  // The next moves that are of this round and not known to lead nowhere. Empty at the end.
  std::span<const Move> next_moves(Desk& desk, std::span<const State> states, Round round) const {
    Move* const kept = desk.children.moves.data();
    std::size_t count = 0;
    while (count + MoveFinder::kMostMoves <= kMostChildren) {
      const auto moves = desk.finder.next();
      if (moves.empty()) break;
      const Step* const steps = tree_.steps().data();
      std::array<TileMask, MoveFinder::kMostMoves> lefts;
      std::ranges::transform(moves, lefts.begin(), [&](Move move) {
        return states[move.state()].left ^ steps[move.step()].letters;
      });
      std::array<bool, MoveFinder::kMostMoves> wanted;
      coverable_.test(std::span(lefts).first(moves.size()), wanted.data());
      for (std::size_t place = 0; round.of > 1 && place < moves.size(); ++place) {
        wanted[place] &= round.has(lefts[place]);
      }
      for (std::size_t place = 0; place < moves.size(); ++place) {
        kept[count] = moves[place];
        count += wanted[place];
      }
    }
    return {kept, count};
  }

  // Adds to `settled` the ways after each move that one lookup settles. Returns the other children,
  // and leaves the moves to them in `children`.
  std::span<const State> look_up(std::span<const State> states, std::span<const Move> moves,
                                 std::span<std::uint64_t> settled, Children& children) const {
    const auto steps = tree_.steps();
    const WaysTable::View table = ways_.view();
    for (std::size_t place = 0; place < moves.size(); ++place) {
      children.states[place] = states[moves[place].state()].after(steps[moves[place].step()]);
      prefetch(children.cells[place] = &table[children.states[place].left]);
    }
    std::size_t open = 0;
    for (std::size_t place = 0; place < moves.size(); ++place) {
      const Move move = moves[place];
      const State child = children.states[place];
      const Ways ways = *children.cells[place];
      const bool allowed = !child.purse.overdrawn();
      const bool known =
          (static_cast<int>(table.covers(child.left)) & static_cast<int>(child.purse.spare() == 0) &
           static_cast<int>(ways != WaysTable::kFull)) != 0;
      const std::uint64_t counted = (allowed & known) * ways;
      settled[move.state()] += counted * spellings_[move.step()];
      children.states[open] = child;
      children.moves[open] = move;
      open += allowed & !known;
    }
    return std::span(children.states).first(open);
  }

  void pass_on(Worker& worker, const Entry& entry) {
    const auto [left, purse] = entry.state;
    if (left == 0) {
      worker.total.add(entry.weight);
    } else if (ways_.view().covers(left) && purse.spare() <= kMostSpareToSettle) {
      settle(worker, left, left, purse.spare(), entry.weight);
    } else {
      store(worker, entry);
    }
  }

  // Counts the covers of `left` that leave out up to `spare` of the letters in `choices`.
  void settle(Worker& worker, TileMask left, TileMask choices, int spare, const Weight& weight) {
    if (const auto ways = ways_.view()[left]; ways != WaysTable::kFull) {
      worker.total.add(weight, ways);
    } else {
      store(worker, {{left, Purse(Purse::price(0, 0, 0))}, weight});
    }
    if (spare == 0) return;
    for_each_letter(choices, [&](int letter) {
      settle(worker, left ^ TileMask{1} << letter, choices & low_bits(letter), spare - 1, weight);
    });
  }

  void store(Worker& worker, const Entry& entry) {
    const std::size_t pool = entry.state.layer() * kParts + Pool<Weight>::part_of(entry.state);
    auto& outbox = worker.outboxes[pool];
    outbox.push_back(entry);
    if (outbox.size() < kOutboxEntries) return;
    pools_[pool].absorb(outbox, allowance_, reserve_beside(entry.state.layer()));
    if (!outbox.empty()) expand(worker, std::exchange(outbox, {}));
  }

  const Puzzle& puzzle_;
  const Machine& machine_;
  Control& control_;
  Tree tree_;
  SizeEstimate estimate_;
  std::vector<std::uint32_t> spellings_;  // By step.
  std::vector<TableWord> spelled_words_;
  int table_letters_ = 0;  // Planned or built.
  bool has_table_ = false;
  double done_ = 0;
  WaysTable ways_;
  Coverable coverable_;
  Allowance allowance_;
  std::vector<Pool<Weight>> pools_;  // By layer, then part.
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace

Count count_solutions(const Puzzle& puzzle, bool merge_anagrams, const Machine& machine,
                      Control& control) {
  try {
    return Counter<Natural<2>>(puzzle, merge_anagrams, machine, control).count();
  } catch (const std::overflow_error&) {
    // No real list reaches a state in 2^64 ways, and wide weights take three times the memory.
    return Counter<Count>(puzzle, merge_anagrams, machine, control).count();
  }
}

}  // namespace litera::pangram
