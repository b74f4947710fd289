// The search tree of anagrams: the multisets of words that use up a multiset of letters.
//
// Each tile of the text is one bit of a mask. A letter's bits stand together, and those still
// unused are always the lowest, so a word fits when an AND says so, as an isogram does. A step
// takes the hardest letter left, the pivot, and lays down all the copies of one group of anagrams
// that has it. Groups that were passed over are not offered again, so each solution comes once.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "common/words.hpp"

namespace litera::anagrams {

using Slots = std::uint64_t;
using Cost = std::int64_t;
using LetterCounts = std::array<int, kMaxTiles>;

inline constexpr int kMaxSlots = 64;
inline constexpr Cost kAnyCost = std::numeric_limits<Cost>::max() / 4;

struct Puzzle {
  std::vector<Word> words;
  std::vector<Cost> costs;
  LetterCounts letters;
  int most_words;
  int most_spare;
  int blanks;  // Each stands for any letter that has run out, and all must be used.
  Cost spare_cost;
};

// What a tile and a word are taken to be worth. Any prices are right; good ones prune more.
struct Prices {
  std::array<Cost, kMaxTiles> tiles{};
  Cost word = 0;
};

// The words of the same letters, cheapest first.
struct Group {
  Word tiles;
  std::span<const int> words;
  Cost cost;
  Cost excess;  // Over the price of its letters.
};

struct Candidate {
  Slots slots;
  std::int32_t excess;
  std::uint32_t group : 24;
  std::uint32_t beyond : 8;  // Its tiles that even the whole text lacks.
};

struct Position {
  Slots left;
  int words;
  int spare;
  int blanks;
  Cost cost;
  Cost bound;  // No solution from here costs less.

  bool is_solved() const { return left == 0 && blanks == 0; }
};

// A position, the groups that may follow it, and the step that is being tried.
struct Frame {
  Position at;
  Slots pivot;
  std::vector<Candidate> room;  // Only the first `size` are in use.
  std::size_t size, with_pivot, next;

  Position child;
  const Group* group;  // None where the step leaves the pivot's tiles unused.
  int copies;

  // Whether the child's solutions depend on its position alone, and so can be remembered.
  bool child_is_fresh() const { return child.blanks == 0 && (child.left & pivot) == 0; }
};

class Tree {
 public:
  explicit Tree(const Puzzle& puzzle, Prices prices = {});
  Tree(const Tree&) = delete;

  // A frame for each depth. The first is opened, with groups that keep the bound within `limit`.
  std::vector<Frame> frames(Cost limit = kAnyCost) const;
  // Moves to the frame's next step. False if there is none.
  bool step(Frame& frame) const;
  // Opens the frame of the parent's child. False if it plainly has no solution within `limit`.
  bool open(const Frame& parent, Frame& frame, Cost limit = kAnyCost) const;

  Tile pivot_tile(const Frame& frame) const;
  Cost cost_of(int word) const { return puzzle_.costs[word]; }
  const Position& start() const { return start_; }
  Cost most_cost() const { return most_cost_; }

 private:
  void gather_groups();
  void lay_out_letters();
  void settle_prices();
  void list_candidates();
  bool take(Position& at, const Group& group) const;
  bool leave_pivot(Frame& frame) const;
  bool fill(Frame& frame, std::span<const Candidate> from, bool may_overrun, Cost limit) const;

  const Puzzle& puzzle_;
  Prices prices_;
  Cost blank_price_ = 0, spare_price_ = 0, most_cost_ = 0;
  std::vector<int> words_;
  std::vector<Group> groups_;
  std::vector<Candidate> candidates_;
  std::array<Slots, kMaxTiles> slots_of_{};
  std::array<Tile, kMaxSlots> tile_at_{};
  Slots first_slots_ = 0;
  int longest_ = 0;
  Position start_{};
};

// How many of the word's tiles the letters lack.
int shortfall(Word word, const LetterCounts& letters);

}  // namespace litera::anagrams
