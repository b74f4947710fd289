// A player that plans one turn at a time, and knows nothing of the bag or the other rack.
#pragma once

#include <optional>
#include <vector>

#include "bag/board.hpp"
#include "bag/move_finder.hpp"
#include "bag/rules.hpp"

namespace litera::bag {

// With one first line, the bot is greedy. With more it plays each out, and takes the turn whose
// score and kept tiles are worth most.
struct Style {
  std::size_t first_lines = 1;
  PerTile<Score> keep_values{};  // In hundredths of a point, like the next.
  Score duplicate_cost = 0;
};

struct Turn {
  std::optional<Place> taken_back;
  std::vector<Move> lines;  // None if there is no legal move.
  Score score = 0;
  Rack kept;
};

class Bot {
 public:
  Bot(const WordIndex& index, const Rules& rules, Board& board, const Control& control)
      : rules_(rules), board_(board), finder_(index, rules, board, control) {}

  // Lays a turn on the board, and leaves it to the caller to end it.
  const Turn& play(const Rack& rack, const Style& style);

 private:
  bool play_with_blank_from(Place place, Rack rack, const Style& style);
  void play_lines(const Rack& rack, const Style& style);
  void play_out(const Rack& rack, const Move& first);

  const Rules& rules_;
  Board& board_;
  MoveFinder finder_;
  std::vector<Move> first_lines_;
  Turn turn_;
  Turn best_turn_;
};

}  // namespace litera::bag
