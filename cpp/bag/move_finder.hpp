// Finds lines of play by best-first branch and bound. It lists every slot that the rack could
// fill, with a ceiling on its score, and looks for words in the most promising slots first. For
// the best move, most slots are never searched.
#pragma once

#include <array>
#include <vector>

#include "bag/board.hpp"
#include "bag/candidates.hpp"
#include "bag/leaves.hpp"
#include "bag/rules.hpp"
#include "common/control.hpp"

namespace litera::bag {

struct MoveTally {
  std::int64_t moves = 0;
  Score best = 0;
  std::uint64_t score_sum = 0;
};

class MoveFinder {
 public:
  MoveFinder(const WordIndex& index, const Rules& rules, Board& board, const Control& control)
      : index_(index), rules_(rules), board_(board), control_(control), candidates_(index, board) {}

  // The `limit` best lines, best first; valid until the next call. With a `tally`, every line is
  // also counted there. Of two ways to lay a word for one score, the one with real tiles is first.
  const std::vector<Move>& best(const Rack& rack, std::size_t limit, MoveTally* tally = nullptr);
  // The same by equity: a line's score and the worth of its leave.
  const std::vector<Move>& best(const Rack& rack, std::size_t limit, const RackLeaves& leaves);

 private:
  static constexpr int kBuckets = 128;  // Ordinary ceilings get a bucket each; larger ones share.
  static constexpr std::int32_t kNoSlot = -1;

  struct RankedSlot {
    Score ceiling;
    Slot slot;
    std::int32_t next_in_bucket;
  };
  // An empty square of a line, with the chain after it, and the most that they add to a word.
  struct Gap {
    Score points;
    Score factor;
    Score outside;  // What the word's own premiums do not multiply.
    std::uint8_t at;
    std::uint8_t end;  // One past the chain after it.
  };
  // A word in this slot scores `base` plus each laid tile's value times its square's weight.
  struct Scoring {
    Score base = 0;
    std::array<Score, kMaxSide> weights;
  };

  void find();
  LITERA_AVX2 void find_with_avx2();
  void study_rack(const Rack& rack);
  Score best_value(TileMask allowed) const;
  void list_slots(Direction direction, int line);
  void list_slots_in(Place line, std::span<const Gap> gaps, LineMask anchors);
  void search_slots();
  void search(Slot slot);
  Scoring scoring_of(Slot slot) const;
  void add_leave(Move move);
  void choose_blanks(Move move, LineMask undecided, const Scoring& scoring);
  void keep(const Move& move);

  const WordIndex& index_;
  const Rules& rules_;
  Board& board_;
  const Control& control_;
  Candidates candidates_;
  const bool avx2_ = may_use_avx2();

  Rack rack_;
  PerTile<Score> worth_{};  // The most that this rack can make a letter worth.
  std::vector<Tile> dearest_first_;
  std::array<Score, kMaxRack + 1> dearest_sum_{};
  std::array<Score, kMaxRack + 1> bonus_{};

  std::vector<RankedSlot> slots_;
  std::size_t slot_count_ = 0;

  std::vector<Move> kept_;
  std::size_t limit_ = 0;
  MoveTally* tally_ = nullptr;
  // With these, a score in the search also holds what its leave is worth above the worst one.
  const RackLeaves* leaves_ = nullptr;
  Score to_beat_ = -1;
};

}  // namespace litera::bag
