// What the tiles kept after a turn, its leave, are worth to their owner's later turns.
// A full rack is worth a sum over its tiles and its pairs of tiles. Pairs are what tells
// duplicates, the balance of vowels and QU, so no language needs to be known. A leave is worth the
// mean of the racks that the bag could fill it up to, less that of a fresh rack. All of it is in
// whole numbers, and so the same on every machine.
#pragma once

#include <array>
#include <vector>

#include "bag/rules.hpp"

namespace litera::bag {

struct LeaveValues {
  static constexpr int kPointBits = 16;
  static constexpr Score kPoint = 1 << kPointBits;
  static constexpr Score kLargest = Score{1} << 46;  // No sum of terms overflows.
  static constexpr std::size_t kKinds = kMaxTiles + 1;
  static constexpr std::size_t kTerms = kKinds * (kKinds + 2) + kMaxRack + 1;

  // A rack's terms.
  static std::size_t tile_term(Tile tile) { return tile; }
  static std::size_t pair_term(Tile low, Tile high) { return kKinds * (low + 2) + high; }
  // What follows from those: a tile's pair with an unknown one, and so many unknown tiles.
  static std::size_t draw_term(Tile tile) { return kKinds + tile; }
  static std::size_t unknown_term(int tiles) { return kKinds * (kKinds + 2) + std::size_t(tiles); }

  std::array<Score, kTerms> terms{};  // In `kPoint`s.
};

// Temporal-difference learning: a rack is worth what its turn scores above the mean, plus what the
// turn's leave is worth.
class LeaveLearner {
 public:
  // The bag draws by `weights`.
  LeaveLearner(LeaveValues& values, const PerTile<std::uint32_t>& weights);

  void learn(const Rack& rack, Score equity);
  // Brings the terms for unknown tiles up to date.
  void average_over_draws();

 private:
  PerTile<Score> chances_{};
  std::vector<Tile> tiles_;
  LeaveValues& values_;
  std::array<Score, LeaveValues::kTerms> lessons_{};
  Score mean_equity_ = 0;
  Score turns_ = 0;
};

// The worth of each leave of one rack, in points.
class RackLeaves {
 public:
  void weigh(const Rack& rack, const LeaveValues& values);
  // For the end of a game, when a kept tile can only cost `factor` times its value.
  void weigh_leftovers(const Rack& rack, const PerTile<Score>& values, Score factor);
  // Makes it a last resort to keep all the blanks.
  void shun_keeping_blanks();

  Score of(const Rack& leave) const;
  Score best_of_size(int size) const { return best_[size]; }
  Score least() const { return least_; }
  // The best leave but the whole rack.
  Rack best_for_exchange() const;

 private:
  void list_tiles(const Rack& rack);
  void find_extremes();

  Rack rack_;
  std::array<Tile, kMaxRack> tiles_{};
  PerTile<std::uint8_t> first_place_{};
  std::vector<Score> worths_;  // By the mask of the places kept.
  std::vector<Score> with_a_draw_;
  std::array<Score, kMaxRack + 1> best_{};
  Score least_ = 0;
};

}  // namespace litera::bag
