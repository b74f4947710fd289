#include "bag/self_play.hpp"

#include <algorithm>
#include <utility>

namespace litera::bag {
namespace {

constexpr int kStuckTurn = 4;
// Any number would do. With one for all, a bag has one expert, whatever seed it is judged on.
constexpr std::uint64_t kLearningSeed = 1948;
constexpr int kScorelessTurns = 6;
constexpr int kScorelessTurnsWithoutExchange = 2;

}  // namespace

TileBag::TileBag(const TileSet& tiles, bool infinite)
    : weights_(infinite ? tiles.weights : tiles.counts),
      blank_weight_(weights_[kBlank]),
      blanks_left_(tiles.counts[kBlank]),
      infinite_(infinite) {
  if (blanks_left_ == 0) weights_[kBlank] = 0;
  for (const std::uint32_t weight : weights_) total_ += weight;
}

Tile TileBag::draw(Rng& rng) {
  Tile tile = 0;
  for (std::uint32_t left = rng.below(total_); left >= weights_[tile]; ++tile) {
    left -= weights_[tile];
  }
  if (!infinite_) {
    --weights_[tile];
    --total_;
  } else if (tile == kBlank && --blanks_left_ == 0) {
    total_ -= std::exchange(weights_[kBlank], 0);
  }
  return tile;
}

void TileBag::put_back(Tile tile) {
  if (!infinite_) {
    ++weights_[tile];
    ++total_;
  } else if (tile == kBlank && blanks_left_++ == 0) {
    total_ += weights_[kBlank] = blank_weight_;
  }
}

SelfPlay::SelfPlay(const WordIndex& index, const Rules& rules, const std::array<Style, 2>& styles,
                   const Control& control)
    : index_(index), rules_(rules), control_(control) {
  for (int seat = 0; seat < 2; ++seat) {
    const WordIndex* vocabulary = styles[seat].vocabulary;
    if (seat == 0 || vocabulary != styles[0].vocabulary) {
      views_.emplace_back(vocabulary != nullptr ? *vocabulary : index, rules, control);
    }
    players_[seat].style = styles[seat];
    players_[seat].view = &views_.back();
  }
}

// Every game ends: a turn that scores fills a square, and few turns in a row may fail to score.
const GameRecord& SelfPlay::play(const TileSet& tiles, std::uint64_t seed, Transcript* transcript) {
  record_ = {};
  transcript_ = transcript;
  for (View& view : views_) view.board.reset(tiles.values);
  TileBag bag(tiles, rules_.infinite_bag);
  Rng rng(seed);
  for (int seat = 0; seat < 2; ++seat) {
    players_[seat].hand.clear();
    players_[seat].rng = Rng(rng.next());
    refill(seat, bag);
  }
  if (rules_.opening_word != 0) lay_opening_word(rng);

  for (int seat = 0, scoreless = 0; !control_.stopped(); seat = 1 - seat) {
    scoreless = take_turn(seat, bag) == 0 ? scoreless + 1 : 0;
    const int patience = bag.has(rules_.rack) ? kScorelessTurns : kScorelessTurnsWithoutExchange;
    if (players_[seat].hand.empty() || scoreless >= patience) break;
    if (seat == 1 && round_ends_game()) break;
  }
  record_.points = record_.scores[0] + record_.scores[1];
  if (rules_.deduct_leftovers) deduct_leftovers(tiles);
  return record_;
}

void SelfPlay::lay_opening_word(Rng& rng) {
  const int length = rules_.opening_word;
  const Range words = index_.of_length(length);
  const Word word = index_.word(words.first + rng.below(words.count), length);
  for (View& view : views_) {
    view.board.lay({view.board.centre() + -(length / 2), word, first_bits(length)});
    view.board.end_turn();
  }
  if (transcript_ != nullptr) transcript_->opening = word;
}

Score SelfPlay::take_turn(int seat, TileBag& bag) {
  Player& player = players_[seat];
  const Rack rack = begin_turn(player);
  Board& board = player.view->board;
  const Turn& turn = player.view->bot.play(rack, player.style, outlook(bag));
  if (transcript_ != nullptr) transcript_->turns.push_back(turn);

  const bool full_rack = rack.size == rules_.rack;
  ++record_.turns;
  record_.full_rack_turns += full_rack;
  record_.no_move_turns += full_rack && !turn.had_move;
  if (turn.lines.empty()) {
    exchange(seat, rack, turn, bag);
    return 0;
  }
  show_to_opponent(seat, turn);
  record_.scores[seat] += turn.score;
  record_.tiles_played += board.tiles_this_turn();
  record_.all_tiles_turns += board.tiles_this_turn() == rules_.rack;
  for (const Key word : board.end_turn()) {
    record_.words.push_back(index_.lexicon_id(index_.spelled(word).first));
  }
  give_up_tiles(player, rack, turn);
  refill(seat, bag);
  return turn.score;
}

Outlook SelfPlay::outlook(const TileBag& bag) const {
  const bool last_round = target_is_reached() || record_.turns / 2 + 1 == rules_.max_turns;
  return {bag.has(rules_.rack), bag.has(1) && !last_round};
}

void SelfPlay::show_to_opponent(int seat, const Turn& turn) {
  if (views_.size() == 1) return;
  Board& board = players_[1 - seat].view->board;
  if (turn.taken_back) board.set_blank(*turn.taken_back, false);
  for (const Move& line : turn.lines) board.lay(line);
  board.end_turn();
}

Rack SelfPlay::begin_turn(Player& player) {
  Rack rack;
  for (HeldTile& held : player.hand) {
    rack.add(held.tile);
    ++record_.tiles[held.tile].waited;
    record_.tiles[held.tile].stuck += ++held.turns == kStuckTurn;
  }
  return rack;
}

// Of equal tiles, the one that has waited longest leaves first.
void SelfPlay::give_up_tiles(Player& player, const Rack& rack, const Turn& turn) {
  PerTile<std::uint8_t> held = rack.counts;
  std::size_t kept = 0;
  for (const HeldTile& tile : player.hand) {
    if (held[tile.tile]-- <= turn.kept.counts[tile.tile]) player.hand[kept++] = tile;
  }
  player.hand.resize(kept);
}

void SelfPlay::exchange(int seat, const Rack& rack, const Turn& turn, TileBag& bag) {
  give_up_tiles(players_[seat], rack, turn);
  refill(seat, bag);
  Rack returned = rack;
  turn.kept.for_each_tile([&](Tile tile) { returned.remove(tile); });
  returned.for_each_tile([&](Tile tile) { bag.put_back(tile); });
}

void SelfPlay::refill(int seat, TileBag& bag) {
  Player& player = players_[seat];
  while (std::ssize(player.hand) < rules_.rack && bag.has(1)) {
    const Tile tile = bag.draw(player.rng);
    player.hand.push_back({tile, 0});
    ++record_.tiles[tile].drawn[seat];
    if (transcript_ != nullptr) transcript_->draws.push_back(tile);
  }
}

bool SelfPlay::target_is_reached() const {
  const Score leader = std::max(record_.scores[0], record_.scores[1]);
  return rules_.target_score != 0 && leader >= rules_.target_score;
}

bool SelfPlay::round_ends_game() const {
  return target_is_reached() || (rules_.max_turns != 0 && record_.turns >= 2 * rules_.max_turns);
}

// Each player loses the value of their rack, and one who went out gains the other's loss.
void SelfPlay::deduct_leftovers(const TileSet& tiles) {
  for (int seat = 0; seat < 2; ++seat) {
    Score left = 0;
    for (const HeldTile& held : players_[seat].hand) left += tiles.values[held.tile];
    record_.scores[seat] -= left;
    if (players_[1 - seat].hand.empty()) record_.scores[1 - seat] += left;
  }
}

LeaveValues learn_leaves(const WordIndex& index, const Rules& rules, Style style,
                         const TileSet& tiles, std::int64_t turns, Control& control) {
  const auto values = std::make_shared<LeaveValues>();
  LeaveLearner learner(*values, rules.infinite_bag ? tiles.weights : tiles.counts);
  RackLeaves leaves;
  style.leaves = values;
  SelfPlay table(index, rules, {style, style}, control);
  Rng seeds(kLearningSeed);
  for (std::int64_t done = 0; done < turns && !control.stopped();) {
    Transcript game;
    done += table.play(tiles, seeds.next(), &game).turns;
    for (const Turn& turn : game.turns) {
      if (!turn.outlook.draws_again) continue;
      leaves.weigh(turn.rack, *values);
      learner.learn(turn.rack, turn.score + leaves.of(turn.kept));
    }
    learner.average_over_draws();
    control.set_progress(static_cast<double>(done) / static_cast<double>(turns));
  }
  return *values;
}

}  // namespace litera::bag
