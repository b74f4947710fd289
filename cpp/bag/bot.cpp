#include "bag/bot.hpp"

#include <algorithm>

namespace litera::bag {

const Turn& Bot::play(const Rack& rack, const Style& style, Outlook outlook) {
  style_ = &style;
  outlook_ = outlook;
  const auto blank = rules_.blank_take_back ? board_.first_blank(rack.letters) : std::nullopt;
  const bool takes_back = blank && play_with_blank_from(*blank, rack);
  if (!takes_back) play_lines(rack, std::nullopt);
  turn_.had_move = !turn_.lines.empty();
  turn_.rack = rack;
  turn_.outlook = outlook;
  if (!takes_back && outlook.may_exchange && rack.size != 0) consider_exchange();
  return turn_;
}

// Leaves the board as it was unless the turn plays a blank.
bool Bot::play_with_blank_from(Place place, Rack rack) {
  rack.remove(board_.square(place).letter);
  rack.add(kBlank);
  board_.set_blank(place, false);
  play_lines(rack, place);
  if (turn_.kept.blanks() < rack.blanks()) return true;
  board_.undo_turn();
  board_.set_blank(place, true);
  return false;
}

void Bot::play_lines(const Rack& rack, std::optional<Place> taken_back) {
  if (style_->leaves) weigh_leaves(rack);
  if (style_->leaves && taken_back) leaves_.shun_keeping_blanks();
  // Where more lines may follow, the first one's leave says little.
  first_lines_ = style_->leaves && !rules_.multi_word
                     ? finder_.best(rack, style_->first_lines, leaves_)
                     : finder_.best(rack, style_->first_lines);
  turn_.taken_back = best_turn_.taken_back = taken_back;
  if (first_lines_.empty()) {
    turn_.lines.clear();
    turn_.score = 0;
    turn_.kept = rack;
    return;
  }
  if (first_lines_.size() == 1) return play_out(rack, first_lines_.front());
  for (const Move& first : first_lines_) {
    play_out(rack, first);
    board_.undo_turn();
    if (&first == &first_lines_.front() || worth_of(turn_) > worth_of(best_turn_)) {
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
    if (!rules_.multi_word) break;
    const std::vector<Move>& next = finder_.best(turn_.kept, 1);
    if (next.empty()) break;
    line = next.front();
  }
  if (style_->leaves && turn_.lines.size() > 1) end_at_best_line(rack);
  if (tried_ != nullptr) tried_->push_back(turn_);
}

// Takes back the last lines if their tiles are worth more on the rack.
void Bot::end_at_best_line(const Rack& rack) {
  std::size_t best_count = turn_.lines.size();
  Rack leave = rack;
  Score score = 0;
  for (std::size_t count = 1; count < turn_.lines.size(); ++count) {
    leave.remove(turn_.lines[count - 1]);
    score += turn_.lines[count - 1].score;
    if (score + leaves_.of(leave) <= turn_.score + leaves_.of(turn_.kept)) continue;
    best_count = count;
    turn_.score = score;
    turn_.kept = leave;
  }
  if (best_count == turn_.lines.size()) return;
  turn_.lines.resize(best_count);
  board_.undo_turn();
  for (const Move& line : turn_.lines) board_.lay(line);
}

// A leftover counts twice in the margin: its owner loses it, and the one who goes out gains it.
void Bot::weigh_leaves(const Rack& rack) {
  if (outlook_.draws_again) return leaves_.weigh(rack, *style_->leaves);
  leaves_.weigh_leftovers(rack, board_.values(), rules_.deduct_leftovers ? 2 : 0);
}

void Bot::consider_exchange() {
  const bool chooses = style_->leaves && outlook_.draws_again;
  const Rack leave = chooses ? leaves_.best_for_exchange() : Rack{};
  if (turn_.had_move) {
    if (!chooses || leaves_.of(leave) <= turn_.score + leaves_.of(turn_.kept)) return;
    board_.undo_turn();
  }
  turn_.lines.clear();
  turn_.score = 0;
  turn_.kept = leave;
}

// In hundredths of a point.
Score Bot::worth_of(const Turn& turn) const {
  const Rack& kept = turn.kept;
  if (style_->leaves) return 100 * (turn.score + leaves_.of(kept));
  Score worth = 100 * turn.score + kept.blanks() * style_->keep_values[kBlank];
  for_each_bit(kept.letters, [&](int letter) {
    const int copies = kept.counts[letter];
    worth += copies * style_->keep_values[letter] - (copies - 1) * style_->duplicate_cost;
  });
  return worth;
}

}  // namespace litera::bag
