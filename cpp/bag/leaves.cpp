#include "bag/leaves.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace litera::bag {
namespace {

// A term moves by its error over `first + lessons / slowing`. Pairs are many and each is seen
// seldom, so they move more warily. Chosen by the expert's mean score in English Scrabble.
struct Pace {
  Score first;
  Score slowing;
};
constexpr Pace kTilePace{40, 12};
constexpr Pace kPairPace{200, 3};
// Larger surprises, which only freak boards give, would overflow the sums.
constexpr Score kLargestScore = Score{1} << 30;
constexpr Score kCertain = 1 << 14;
constexpr Score kShunned = 1 << 20;

template <typename Visit>
void for_each_term(const Rack& rack, Visit visit) {
  std::array<Tile, kMaxRack> earlier;
  int count = 0;
  rack.for_each_tile([&](Tile tile) {
    visit(LeaveValues::tile_term(tile), kTilePace);
    for (int n = 0; n < count; ++n) visit(LeaveValues::pair_term(earlier[n], tile), kPairPace);
    earlier[count++] = tile;
  });
}

}  // namespace

LeaveLearner::LeaveLearner(LeaveValues& values, const PerTile<std::uint32_t>& weights)
    : values_(values) {
  const Score total = std::accumulate(weights.begin(), weights.end(), Score{0});
  for (Tile tile = 0; tile <= kBlank; ++tile) {
    if (weights[tile] == 0) continue;
    chances_[tile] = weights[tile] * kCertain / total;
    tiles_.push_back(tile);
  }
}

void LeaveLearner::average_over_draws() {
  auto& terms = values_.terms;
  Score one = 0;
  Score pair = 0;
  for (const Tile tile : tiles_) {
    Score sum = 0;
    for (const Tile drawn : tiles_) {
      const auto [low, high] = std::minmax(tile, drawn);
      sum += chances_[drawn] * terms[LeaveValues::pair_term(low, high)];
    }
    terms[LeaveValues::draw_term(tile)] = sum / kCertain;
    one += chances_[tile] * terms[LeaveValues::tile_term(tile)];
    pair += chances_[tile] * (sum / kCertain);
  }
  for (int tiles = 0; tiles <= kMaxRack; ++tiles) {
    const Score worth = one / kCertain * tiles + pair / kCertain * (tiles * (tiles - 1) / 2);
    terms[LeaveValues::unknown_term(tiles)] =
        std::clamp(worth, -LeaveValues::kLargest, LeaveValues::kLargest);
  }
}

void LeaveLearner::learn(const Rack& rack, Score equity) {
  Score error = std::min(equity, kLargestScore) * LeaveValues::kPoint - mean_equity_;
  for_each_term(rack, [&](std::size_t term, Pace) { error -= values_.terms[term]; });
  mean_equity_ += error / (2 + turns_++ / kTilePace.slowing);
  // A rack of one letter moves one pair term many times over; this keeps it from overshooting.
  const Score repeats = rack.size - std::popcount(rack.letters) - (rack.blanks() != 0);
  const Score damping = repeats * repeats * repeats * repeats / 2;
  for_each_term(rack, [&](std::size_t term, Pace pace) {
    Score& value = values_.terms[term];
    value += error / (pace.first + damping + lessons_[term]++ / pace.slowing);
    value = std::clamp(value, -LeaveValues::kLargest, LeaveValues::kLargest);
  });
}

void RackLeaves::list_tiles(const Rack& rack) {
  rack_ = rack;
  int place = 0;
  rack.for_each_tile([&](Tile tile) {
    if (place == 0 || tiles_[place - 1] != tile) first_place_[tile] = std::uint8_t(place);
    tiles_[place++] = tile;
  });
  worths_.assign(std::size_t{1} << rack.size, 0);
}

void RackLeaves::weigh(const Rack& rack, const LeaveValues& values) {
  list_tiles(rack);
  const auto& terms = values.terms;
  with_a_draw_.assign(worths_.size(), 0);
  for (LineMask kept = 1; kept < worths_.size(); ++kept) {
    const Tile low = tiles_[std::countr_zero(kept)];
    const LineMask rest = kept & (kept - 1);
    Score worth = worths_[rest] + terms[LeaveValues::tile_term(low)];
    for_each_bit(rest, [&](int n) { worth += terms[LeaveValues::pair_term(low, tiles_[n])]; });
    worths_[kept] = worth;
    with_a_draw_[kept] = with_a_draw_[rest] + terms[LeaveValues::draw_term(low)];
  }
  const Score fresh_rack = terms[LeaveValues::unknown_term(rack.size)];
  for (LineMask kept = 1; kept < worths_.size(); ++kept) {
    const int draws = rack.size - std::popcount(kept);
    const Score worth = worths_[kept] + draws * with_a_draw_[kept] +
                        terms[LeaveValues::unknown_term(draws)] - fresh_rack;
    worths_[kept] = (worth + LeaveValues::kPoint / 2) >> LeaveValues::kPointBits;
  }
  find_extremes();
}

void RackLeaves::weigh_leftovers(const Rack& rack, const PerTile<Score>& values, Score factor) {
  list_tiles(rack);
  for (LineMask kept = 1; kept < worths_.size(); ++kept) {
    worths_[kept] = worths_[kept & (kept - 1)] - factor * values[tiles_[std::countr_zero(kept)]];
  }
  find_extremes();
}

void RackLeaves::shun_keeping_blanks() {
  const LineMask blanks = first_bits(rack_.blanks()) << first_place_[kBlank];
  for (LineMask kept = 0; kept < worths_.size(); ++kept) {
    if ((kept & blanks) == blanks) worths_[kept] -= kShunned;
  }
  find_extremes();
}

void RackLeaves::find_extremes() {
  best_.fill(std::numeric_limits<Score>::min());
  least_ = 0;
  for (LineMask kept = 0; kept < worths_.size(); ++kept) {
    Score& best = best_[std::popcount(kept)];
    best = std::max(best, worths_[kept]);
    least_ = std::min(least_, worths_[kept]);
  }
}

Score RackLeaves::of(const Rack& leave) const {
  LineMask kept = first_bits(leave.blanks()) << first_place_[kBlank];
  for_each_bit(leave.letters, [&](int letter) {
    kept |= first_bits(leave.counts[letter]) << first_place_[letter];
  });
  return worths_[kept];
}

Rack RackLeaves::best_for_exchange() const {
  const auto best = std::max_element(worths_.begin(), worths_.end() - 1) - worths_.begin();
  Rack leave;
  for_each_bit(static_cast<LineMask>(best), [&](int place) { leave.add(tiles_[place]); });
  return leave;
}

}  // namespace litera::bag
