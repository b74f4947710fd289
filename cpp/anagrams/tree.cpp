#include "anagrams/tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <string>
#include <tuple>

namespace litera::anagrams {
namespace {

Slots lowest(Slots slots) { return slots & (~slots + 1); }

bool has_at_most(Slots slots, int bits) {
  for (; bits > 0; --bits) slots &= slots - 1;
  return bits == 0 && slots == 0;
}

}  // namespace

int shortfall(Word word, const LetterCounts& letters) {
  std::array<std::uint8_t, kMaxTiles> used{};
  int lacking = 0;
  for (Tile tile : word) lacking += ++used[tile] > letters[tile];
  return lacking;
}

Tree::Tree(const Puzzle& puzzle, Prices prices) : puzzle_(puzzle), prices_(prices) {
  gather_groups();
  lay_out_letters();
  settle_prices();
  list_candidates();
}

void Tree::gather_groups() {
  std::vector<std::string> keys;
  for (Word word : puzzle_.words) {
    if (!word.empty() && shortfall(word, puzzle_.letters) <= puzzle_.blanks) {
      words_.push_back(static_cast<int>(keys.size()));
    }
    std::ranges::sort(keys.emplace_back(word.begin(), word.end()));
  }
  std::ranges::sort(words_, {}, [&](int word) {
    return std::tuple<const std::string&, Cost, int>(keys[word], cost_of(word), word);
  });
  for (auto first = words_.begin(), end = first; first != words_.end(); first = end) {
    while (end != words_.end() && keys[*end] == keys[*first]) ++end;
    groups_.push_back({puzzle_.words[*first], {first, end}, cost_of(*first), 0});
    longest_ = std::max(longest_, static_cast<int>(keys[*first].size()));
    most_cost_ = std::max(most_cost_, cost_of(end[-1]));
  }
}

// The hardest letter has few and long words, and few tiles. Its words then drop out.
void Tree::lay_out_letters() {
  std::array<double, kMaxTiles + 1> weights{1};
  for (int length = 1; length <= kMaxTiles; ++length) weights[length] = weights[length - 1] / 2;
  std::vector<std::pair<TileMask, double>> words;
  for (const Group& group : groups_) {
    words.emplace_back(mask_of(group.tiles), weights[group.tiles.size()]);
  }
  std::vector<Tile> tiles;
  for (Tile tile = 0; tile < kMaxTiles; ++tile) {
    if (puzzle_.letters[tile] > 0) tiles.push_back(tile);
  }
  for (int slot = 0; !tiles.empty();) {
    std::array<double, kMaxTiles> ease{};
    for (auto [mask, weight] : words) {
      for (; mask != 0; mask &= mask - 1) ease[std::countr_zero(mask)] += weight;
    }
    const Tile hardest =
        std::ranges::min(tiles, {}, [&](Tile tile) { return ease[tile] * puzzle_.letters[tile]; });
    std::erase(tiles, hardest);
    std::erase_if(words, [&](const auto& word) { return word.first >> hardest & 1; });
    first_slots_ |= Slots{1} << slot;
    for (int copy = 0; copy < puzzle_.letters[hardest]; ++copy, ++slot) {
      slots_of_[hardest] |= Slots{1} << slot;
      tile_at_[slot] = hardest;
    }
    start_.left |= slots_of_[hardest];
  }
}

// Lowers the prices until no step can lower a position's bound.
void Tree::settle_prices() {
  const auto excess_of = [&](const Group& group) {
    Cost excess = group.cost + prices_.word;
    for (Tile tile : group.tiles) excess -= prices_.tiles[tile];
    return excess;
  };
  Cost cut = 0;
  TileMask used = 0;
  for (const Group& group : groups_) {
    const auto length = std::ssize(group.tiles);
    cut = std::max<Cost>(cut, (length - 1 - excess_of(group)) / length);
    used |= mask_of(group.tiles);
  }
  blank_price_ = used == 0 ? 0 : kAnyCost;
  for (Tile tile = 0; tile < kMaxTiles; ++tile) {
    const Cost price = prices_.tiles[tile] -= cut;
    if (used >> tile & 1) blank_price_ = std::min(blank_price_, price);
    if (slots_of_[tile] != 0) spare_price_ = std::max(spare_price_, price - puzzle_.spare_cost);
    start_.bound += price * puzzle_.letters[tile];
  }
  for (Group& group : groups_) group.excess = excess_of(group);

  const int tiles = std::popcount(start_.left);
  start_.words = std::min(puzzle_.most_words, tiles + puzzle_.blanks);
  start_.spare = std::min(puzzle_.most_spare, tiles);
  start_.blanks = puzzle_.blanks;
  start_.bound += blank_price_ * start_.blanks;
  start_.bound -= prices_.word * start_.words + spare_price_ * start_.spare;
  most_cost_ = most_cost_ * start_.words + puzzle_.spare_cost * start_.spare;
}

void Tree::list_candidates() {
  for (std::uint32_t number = 0; number < groups_.size(); ++number) {
    const Cost most = std::numeric_limits<std::int32_t>::max();
    Candidate candidate{0, static_cast<std::int32_t>(std::min(groups_[number].excess, most)), 0, 0};
    candidate.group = number;
    for (Tile tile : groups_[number].tiles) {
      const Slots slot = lowest(slots_of_[tile] & ~candidate.slots);
      candidate.slots |= slot;
      candidate.beyond += slot == 0;
    }
    candidates_.push_back(candidate);
  }
  std::ranges::sort(candidates_, {}, [&](const Candidate& each) {
    const Group& group = groups_[each.group];
    return std::tuple(std::countr_zero(each.slots), group.cost, group.words[0]);
  });
}

std::vector<Frame> Tree::frames(Cost limit) const {
  std::vector<Frame> frames(std::popcount(start_.left) + start_.blanks + 2);
  frames[0].at = start_;
  fill(frames[0], candidates_, start_.blanks > 0, limit);
  return frames;
}

bool Tree::step(Frame& frame) const {
  if (frame.group != nullptr && take(frame.child, *frame.group)) {
    ++frame.copies;
    return true;
  }
  while (frame.next < frame.with_pivot) {
    frame.group = &groups_[frame.room[frame.next++].group];
    frame.child = frame.at;
    frame.copies = 1;
    if (take(frame.child, *frame.group)) return true;
  }
  frame.group = nullptr;
  return frame.next++ == frame.with_pivot && frame.at.spare > 0 && leave_pivot(frame);
}

bool Tree::take(Position& at, const Group& group) const {
  for (Tile tile : group.tiles) {
    if (const Slots own = at.left & slots_of_[tile]) {
      at.left ^= own & ~(own >> 1);
    } else if (--at.blanks < 0) {
      return false;
    } else {
      at.bound += prices_.tiles[tile] - blank_price_;
    }
  }
  at.cost += group.cost;
  at.bound += group.excess;
  return --at.words >= 0;
}

bool Tree::leave_pivot(Frame& frame) const {
  if (frame.at.left == 0) return false;
  const Tile tile = pivot_tile(frame);
  Position& child = frame.child = frame.at;
  frame.copies = std::popcount(child.left & slots_of_[tile]);
  child.left &= ~slots_of_[tile];
  child.spare -= frame.copies;
  child.cost += frame.copies * puzzle_.spare_cost;
  child.bound += frame.copies * (puzzle_.spare_cost + spare_price_ - prices_.tiles[tile]);
  return child.spare >= 0;
}

Tile Tree::pivot_tile(const Frame& frame) const { return tile_at_[std::countr_zero(frame.pivot)]; }

bool Tree::open(const Frame& parent, Frame& frame, Cost limit) const {
  const Position& at = frame.at = parent.child;
  const int reach = at.words * longest_ + at.spare - at.blanks;
  if (reach < kMaxSlots && std::popcount(at.left) > reach) return false;
  const bool is_done = parent.group == nullptr || parent.child_is_fresh();
  const std::size_t first = is_done ? parent.with_pivot : parent.next;
  const auto from = std::span(parent.room).subspan(first, at.words > 0 ? parent.size - first : 0);
  return fill(frame, from, parent.at.blanks > 0, limit);
}

bool Tree::fill(Frame& frame, std::span<const Candidate> from, bool may_overrun, Cost limit) const {
  const Position at = frame.at;
  if (frame.room.size() < from.size()) frame.room.resize(from.size());
  Candidate* const kept = frame.room.data();
  std::size_t size = 0;
  Slots covered = 0;
  const auto keep_if = [&](auto fits) {
    for (const Candidate each : from) {
      const bool is_kept = fits(each) & (each.excess <= limit - at.bound);
      kept[size] = each;
      size += is_kept;
      covered |= each.slots & (Slots{0} - is_kept);
    }
  };
  if (may_overrun) {
    keep_if([&](Candidate each) {
      return has_at_most(each.slots & ~at.left, at.blanks - static_cast<int>(each.beyond));
    });
  } else {
    keep_if([&](Candidate each) { return (each.slots & ~at.left) == 0; });
  }
  frame.pivot = lowest(at.left);
  frame.size = size;
  frame.next = frame.with_pivot = 0;
  frame.group = nullptr;
  if (!has_at_most(at.left & first_slots_ & ~covered, at.spare)) return false;

  // Without blanks, the order of the candidates already puts the pivot's groups first.
  const auto has_pivot = [&](Candidate each) { return (each.slots & frame.pivot) == frame.pivot; };
  frame.with_pivot = (at.blanks > 0 ? std::stable_partition(kept, kept + size, has_pivot)
                                    : std::find_if_not(kept, kept + size, has_pivot)) -
                     kept;
  return true;
}

}  // namespace litera::anagrams
