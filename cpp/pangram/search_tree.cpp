#include "pangram/search_tree.hpp"

#include <bit>

namespace litera::pangram {
namespace {

using Block = Tree::Block;

// The least shift that brings a cost below a bound.
int shift_below(Cost cost, Cost bound) {
  int shift = 0;
  while (cost >> shift >= bound) ++shift;
  return shift;
}

void set_bit(Block* bitmap, std::size_t place) {
  bitmap[place / Block::kSteps].bits[place / 64 % 4] |= std::uint64_t{1} << place % 64;
}

void merge_into(Block* bitmap, const Block* other, std::size_t blocks) {
  for (std::size_t block = 0; block < blocks; ++block) {
    for (std::size_t part = 0; part < 4; ++part)
      bitmap[block].bits[part] |= other[block].bits[part];
  }
}

// Among fewer, looking a state's blocks up takes as long as scanning them all.
constexpr std::size_t kLeastStepsToCluster = 4 * Block::kSteps;

void cluster(std::vector<GroupId>& groups, std::span<const TileMask> masks) {
  std::ranges::sort(groups, [&](GroupId a, GroupId b) {
    const TileMask differing = masks[a] ^ masks[b];
    return (masks[b] & differing & (0 - differing)) != 0;
  });
}

void find_useful_blocks(Tree::Layer& layer) {
  layer.useful_blocks.resize(Tree::kClusters);
  for (std::size_t key = 0; key < Tree::kClusters; ++key) {
    const Block* const low = layer.bitmap(0, key % Tree::kKeys);
    const Block* const high = layer.bitmap(1, key / Tree::kKeys);
    for (std::uint32_t block = 0; block < layer.blocks; ++block) {
      std::uint64_t fitting = 0;
      for (std::size_t part = 0; part < 4; ++part) {
        fitting |= low[block].bits[part] & high[block].bits[part];
      }
      if (fitting != 0) layer.useful_blocks[key].push_back(block);
    }
  }
}

}  // namespace

Pricing Pricing::of_limits(const Puzzle& puzzle) {
  Pricing pricing{std::vector<Cost>(puzzle.groups().size(), 0)};
  if (!puzzle.limits_words()) {
    pricing.spares.fill(1);
    pricing.budget = puzzle.most_spare();
    return pricing;
  }
  // Each step pays for the letters by which it falls short of the longest word.
  const Cost longest = std::max(puzzle.longest(), 1);
  std::ranges::transform(puzzle.groups(), pricing.groups.begin(),
                         [&](TileMask group) { return longest - std::popcount(group); });
  pricing.spares.fill(longest - 1);
  const Cost most_steps = puzzle.most_words() + puzzle.most_spare();
  pricing.budget = std::max<Cost>(longest * most_steps - puzzle.letters(), 0);
  return pricing;
}

Tree::Tree(const Puzzle& puzzle, const Pricing& pricing, Order order)
    : root_{low_bits(puzzle.letters()),
            Purse(Purse::price(pricing.budget, puzzle.most_words(), puzzle.most_spare()))},
      layers_(puzzle.letters() + 1),
      key_shift_(shift_below(pricing.budget, kKeys)),
      table_shift_(shift_below(pricing.budget, CostTable::kFull)) {
  const auto masks = puzzle.groups();
  std::vector<std::vector<GroupId>> by_layer(layers_.size());
  std::vector<GroupId> affordable;
  for (std::size_t group = 0; group < masks.size(); ++group) {
    if (pricing.groups[group] > pricing.budget) continue;
    affordable.push_back(static_cast<GroupId>(group));
    by_layer[std::bit_width(masks[group])].push_back(affordable.back());
    indexes_costs_ |= pricing.groups[group] > 0;
  }

  for (int number = 0; number <= puzzle.letters(); ++number) {
    std::vector<Cost> costs;
    const auto add = [&](TileMask letters, GroupId group, Cost cost, int words, int spare) {
      steps_.push_back({letters, Purse::price(cost, words, spare)});
      groups_.push_back(group);
      const auto spellings = group == kNoGroup ? 1 : puzzle.words_of(group).size();
      spellings_.push_back(static_cast<std::uint32_t>(spellings));
      costs.push_back(cost);
      if (letters == 0) return;
      table_words_.push_back({letters, static_cast<LeastCost>(cost >> table_shift_)});
    };
    Layer& layer = layers_[number];
    layer.first = static_cast<StepId>(steps_.size());
    const bool clusters =
        order == Order::kClustered && by_layer[number].size() >= kLeastStepsToCluster;
    if (clusters) cluster(by_layer[number], masks);
    // Words that need no counting are free, so that more states are equal.
    for (GroupId group : by_layer[number]) {
      add(masks[group], group, pricing.groups[group], puzzle.limits_words() ? 1 : 0, 0);
    }
    if (number == 0) {
      add(0, kNoGroup, 0, 0, 0);
    } else if (puzzle.most_spare() > 0 && pricing.spares[number - 1] <= pricing.budget) {
      add(TileMask{1} << (number - 1), kNoGroup, pricing.spares[number - 1], 0, 1);
    }
    layer.end = static_cast<StepId>(steps_.size());
    index(layer, number, costs);
    if (clusters) find_useful_blocks(layer);
    is_clustered_ |= clusters;
  }
  chances_ = WordChances(puzzle, affordable);
}

void Tree::index(Layer& layer, int number, std::span<const Cost> costs) const {
  // Every state of a layer has its top letter, which so needs no place in a chunk.
  layer.letter_chunks = std::max((number + kChunkLetters - 2) / kChunkLetters, 1);
  layer.blocks = (costs.size() + Block::kSteps - 1) / Block::kSteps;
  const auto letter_chunks = static_cast<std::size_t>(layer.letter_chunks);
  layer.bitmaps.resize((letter_chunks + (indexes_costs_ ? 1 : 0)) * kKeys * layer.blocks);
  const auto bitmap = [&](std::size_t chunk, std::size_t key) {
    return layer.bitmaps.data() + (chunk * kKeys + key) * layer.blocks;
  };

  // Each step is marked under its own key; then each key takes in all those that it allows.
  for (std::size_t place = 0; place < costs.size(); ++place) {
    const TileMask letters = steps_[layer.first + place].letters;
    for (std::size_t chunk = 0; chunk < letter_chunks; ++chunk) {
      set_bit(bitmap(chunk, (letters >> chunk * kChunkLetters) % kKeys), place);
    }
    if (indexes_costs_) set_bit(bitmap(letter_chunks, cost_key(costs[place])), place);
  }
  for (std::size_t chunk = 0; chunk < letter_chunks; ++chunk) {
    for (std::size_t half = 1; half < kKeys; half *= 2) {
      for (std::size_t key = 0; key < kKeys; key += 2 * half) {
        merge_into(bitmap(chunk, key + half), bitmap(chunk, key), half * layer.blocks);
      }
    }
  }
  for (std::size_t key = 1; indexes_costs_ && key < kKeys; ++key) {
    merge_into(bitmap(letter_chunks, key), bitmap(letter_chunks, key - 1), layer.blocks);
  }
}

}  // namespace litera::pangram
