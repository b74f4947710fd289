// The search tree of a puzzle: the steps that can be taken from any state.
//
// Steps lie in layers by their highest letter. A layer is indexed by bitmaps: for each chunk of six
// letters and each set of them, the steps that need no other letter of the chunk. The AND of one
// bitmap a chunk is the steps that fit a state, so a search carries no word lists down the tree.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "pangram/lower_bound.hpp"
#include "pangram/puzzle.hpp"
#include "pangram/word_chances.hpp"

namespace litera::pangram {

using StepId = std::uint32_t;

// The steps from the root to a state. Searches go through paths in lexicographic order.
using Path = std::vector<StepId>;

// What steps cost, none of it negative, and the most that a solution may spend.
struct Pricing {
  std::vector<Cost> groups;
  std::array<Cost, kMaxTiles> spares{};
  Cost budget = 0;

  // Costs that every solution can afford, and that end a path early if it is bound to need too
  // many words or spare letters.
  static Pricing of_limits(const Puzzle& puzzle);
};

class Tree {
 public:
  static constexpr GroupId kNoGroup = -1;
  // The one step of layer 0, which changes nothing: it lets a solution wait for its turn.
  static constexpr StepId kWait = 0;
  static constexpr int kChunkLetters = 6;
  static constexpr std::size_t kKeys = std::size_t{1} << kChunkLetters;
  static constexpr std::size_t kMostChunks = kMaxTiles / kChunkLetters + 2;

  // A layer's steps are in the puzzle's order, or together by their lowest letters. Those are the
  // first that a state runs out of, so that it can then pass over most blocks.
  enum class Order { kGiven, kClustered };
  static constexpr std::size_t kClusters = kKeys * kKeys;

  struct alignas(32) Block {
    static constexpr std::size_t kSteps = 256;
    std::array<std::uint64_t, 4> bits;
  };

  struct Layer {
    StepId first = 0, end = 0;
    std::size_t blocks = 0;  // In each bitmap.
    int letter_chunks = 0;
    // By chunk, then key. If words have costs, a last chunk is keyed by the cost left.
    std::vector<Block> bitmaps;
    // If it is clustered: for each set of the two lowest chunks, the blocks with a step that fits.
    std::vector<std::vector<std::uint32_t>> useful_blocks;

    const Block* bitmap(std::size_t chunk, std::size_t key) const {
      return bitmaps.data() + (chunk * kKeys + key) * blocks;
    }
  };

  Tree(const Puzzle& puzzle, const Pricing& pricing, Order order = Order::kGiven);

  State root() const { return root_; }
  int top_layer() const { return root_.layer(); }
  const Layer& layer(int number) const { return layers_[number]; }
  std::span<const Step> steps() const { return steps_; }
  GroupId group_of(StepId step) const { return groups_[step]; }
  // The number of words that a step stands for; 1 for a spare letter.
  std::uint32_t spellings(StepId step) const { return spellings_[step]; }

  // A guess at the solutions below a state, as a share of all.
  double share_below(State state) const {
    return chances_.of(root_.left ^ state.left, root_.purse.spare() - state.purse.spare());
  }

  bool is_clustered() const { return is_clustered_; }
  bool indexes_costs() const { return indexes_costs_; }
  std::size_t cost_key(Cost cost) const { return static_cast<std::size_t>(cost >> key_shift_); }

  // The steps with their costs, for the tables. These change the speed, and never the solutions.
  std::span<const TableWord> table_words() const { return table_words_; }
  void set_end_table(CostTable table) { end_table_ = std::move(table); }
  void set_sieve(Projection projection, CostTable table) {
    projection_ = projection;
    sieve_ = std::move(table);
  }
  Bound bound() const { return {sieve_.view(), end_table_.view(), projection_, table_shift_}; }
  std::size_t table_bytes() const { return sieve_.bytes() + end_table_.bytes(); }

  // Calls `visit(step, child)` for the admitted children by steps from `first` to before `end`.
  // It is the plain way, for the few states near the root.
  template <class Visit>
  void for_each_child(State state, StepId first, StepId end, Visit visit) const {
    const Layer& choices = layer(state.layer());
    for (StepId step = std::max(first, choices.first); step < std::min(end, choices.end); ++step) {
      if ((steps_[step].letters & ~state.left) != 0) continue;
      if (const State child = state.after(steps_[step]); bound().admits(child)) visit(step, child);
    }
  }

 private:
  void index(Layer& layer, int number, std::span<const Cost> costs) const;

  State root_;
  std::vector<Layer> layers_;
  std::vector<Step> steps_;
  std::vector<GroupId> groups_;
  std::vector<std::uint32_t> spellings_;
  std::vector<TableWord> table_words_;
  WordChances chances_;
  bool is_clustered_ = false, indexes_costs_ = false;
  int key_shift_ = 0, table_shift_ = 0;
  CostTable sieve_, end_table_;
  Projection projection_;
};

}  // namespace litera::pangram
