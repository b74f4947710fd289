// A player that plans one turn at a time, and sees neither into the bag nor the other rack.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bag/board.hpp"
#include "bag/leaves.hpp"
#include "bag/move_finder.hpp"
#include "bag/rules.hpp"

namespace litera::bag {

// With one first line, the bot is greedy. With more it plays each out, and takes the turn whose
// score and kept tiles are worth most.
struct Style {
  std::size_t first_lines = 1;
  PerTile<Score> keep_values{};  // In hundredths of a point, like the next.
  Score duplicate_cost = 0;
  // These take the place of the two above, and make an expert, which may also end a turn early or
  // exchange although it has a move.
  std::shared_ptr<const LeaveValues> leaves;
  const WordIndex* vocabulary = nullptr;  // Some of the game's words; by default all.
};

// What a player can tell of the rest of the game.
struct Outlook {
  bool may_exchange = false;
  bool draws_again = false;  // Whether new tiles will join the leave for another turn.
};

struct Turn {
  std::optional<Place> taken_back;
  std::vector<Move> lines;  // With none, the tiles that are not kept are exchanged.
  Score score = 0;
  Rack kept;
  bool had_move = false;
  Rack rack;
  Outlook outlook;
};

class Bot {
 public:
  Bot(const WordIndex& index, const Rules& rules, Board& board, const Control& control)
      : rules_(rules), board_(board), finder_(index, rules, board, control) {}

  // Lays a turn on the board, and leaves it to the caller to end it.
  const Turn& play(const Rack& rack, const Style& style, Outlook outlook);
  // From now on, adds every turn that it plays out to `tried`.
  void report_to(std::vector<Turn>& tried) { tried_ = &tried; }

 private:
  bool play_with_blank_from(Place place, Rack rack);
  void play_lines(const Rack& rack, std::optional<Place> taken_back);
  void play_out(const Rack& rack, const Move& first);
  void end_at_best_line(const Rack& rack);
  void weigh_leaves(const Rack& rack);
  void consider_exchange();
  Score worth_of(const Turn& turn) const;

  const Rules& rules_;
  Board& board_;
  MoveFinder finder_;
  const Style* style_ = nullptr;
  Outlook outlook_;
  RackLeaves leaves_;
  std::vector<Turn>* tried_ = nullptr;
  std::vector<Move> first_lines_;
  Turn turn_;
  Turn best_turn_;
};

}  // namespace litera::bag
