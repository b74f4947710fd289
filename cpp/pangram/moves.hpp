// The steps that fit each of a batch of states: the inner loop of every search.
//
// A search tree is all unpredictable branches, and one that is mispredicted costs more than a
// node's real work. So states go through in batches, in loops that write every candidate and move
// the end of the list only past the good ones.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pangram/search_tree.hpp"

namespace litera::pangram {

// A step from the state at some place of a batch.
class Move {
 public:
  Move() = default;
  Move(std::size_t state, StepId step) : bits_(std::uint64_t{state} << 32 | step) {}

  std::size_t state() const { return bits_ >> 32; }
  StepId step() const { return static_cast<StepId>(bits_); }
  // The move from the same state by a later step.
  Move operator+(int steps) const {
    Move later;
    later.bits_ = bits_ + static_cast<unsigned>(steps);
    return later;
  }

 private:
  std::uint64_t bits_;
};

class MoveFinder {
 public:
  static constexpr std::size_t kBatch = 512;
  static constexpr std::size_t kMostMoves = kBatch + 64;
  static_assert(kMostMoves <= Bound::kMostStates);

  MoveFinder(const Tree& tree, bool avx2);

  // The states must not be overdrawn, and must stay where they are until the last move is found.
  void start(std::span<const State> states);
  // The next moves whose letters fit, in order, valid until the next call. Empty at the end.
  std::span<const Move> next();

  // About how long all the finding has taken, and the work on each move found.
  double nanoseconds() const { return nanoseconds_for(states_seen_, blocks_seen_, moves_seen_); }
  static double nanoseconds_for(double states, double blocks, double moves) {
    return 6 * states + 2 * blocks + 6 * moves;
  }

 private:
  struct Portable;
  struct Avx2;

  template <class Cpu>
  void scan_states();
  template <class Cpu>
  std::span<const Move> find();
  template <int kSteps>
  std::span<const Move> moves_of_hits();
  LITERA_AVX2 std::span<const Move> find_avx2();

  const Tree& tree_;
  bool avx2_;
  std::span<const State> states_;
  std::size_t next_state_ = 0;
  // A hit is 64 steps of which some fit: their bits, and the move that bit 0 stands for.
  std::vector<std::uint64_t> hit_bits_;
  std::vector<Move> hit_moves_;
  std::size_t next_hit_ = 0, hits_ = 0;
  std::vector<Move> moves_;
  double states_seen_ = 0, blocks_seen_ = 0, moves_seen_ = 0;
};

}  // namespace litera::pangram
