#include "bag/bot.hpp"

#include <algorithm>

namespace litera::bag {
namespace {

Score worth_of(const Turn& turn, const Style& style) {
  const Rack& kept = turn.kept;
  Score worth = 100 * turn.score + kept.blanks() * style.keep_values[kBlank];
  for_each_bit(kept.letters, [&](int letter) {
    const int copies = kept.counts[letter];
    worth += copies * style.keep_values[letter] - (copies - 1) * style.duplicate_cost;
  });
  return worth;
}

}  // namespace

const Turn& Bot::play(const Rack& rack, const Style& style) {
  const auto blank = rules_.blank_take_back ? board_.first_blank(rack.letters) : std::nullopt;
  if (blank && play_with_blank_from(*blank, rack, style)) {
    turn_.taken_back = blank;
  } else {
    play_lines(rack, style);
    turn_.taken_back.reset();
  }
  return turn_;
}

// Leaves the board as it was unless the turn plays a blank.
bool Bot::play_with_blank_from(Place place, Rack rack, const Style& style) {
  rack.remove(board_.square(place).letter);
  rack.add(kBlank);
  board_.set_blank(place, false);
  play_lines(rack, style);
  if (turn_.kept.blanks() < rack.blanks()) return true;
  board_.undo_turn();
  board_.set_blank(place, true);
  return false;
}

void Bot::play_lines(const Rack& rack, const Style& style) {
  first_lines_ = finder_.best(rack, style.first_lines);
  if (first_lines_.empty()) {
    turn_ = {std::nullopt, {}, 0, rack};
    return;
  }
  if (first_lines_.size() == 1) return play_out(rack, first_lines_.front());
  for (const Move& first : first_lines_) {
    play_out(rack, first);
    board_.undo_turn();
    if (&first == &first_lines_.front() || worth_of(turn_, style) > worth_of(best_turn_, style)) {
      std::swap(best_turn_, turn_);
    }
  }
  std::swap(best_turn_, turn_);
  for (const Move& line : turn_.lines) board_.lay(line);
}

// The first line, and then the best one for as long as the rules and the rack allow.
void Bot::play_out(const Rack& rack, const Move& first) {
  turn_.lines.clear();
  turn_.score = 0;
  turn_.kept = rack;
  for (Move line = first;;) {
    board_.lay(line);
    turn_.lines.push_back(line);
    turn_.score += line.score;
    turn_.kept.remove(line);
    if (!rules_.multi_word) return;
    const std::vector<Move>& next = finder_.best(turn_.kept, 1);
    if (next.empty()) return;
    line = next.front();
  }
}

}  // namespace litera::bag
