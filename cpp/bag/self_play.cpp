#include "bag/self_play.hpp"

#include <algorithm>
#include <utility>

namespace litera::bag {
namespace {

constexpr int kStuckTurn = 4;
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
    : index_(index),
      rules_(rules),
      styles_(styles),
      control_(control),
      board_(index, rules),
      bot_(index, rules, board_, control) {}

// Every game ends: a turn that scores fills a square, and few turns in a row may fail to score.
const GameRecord& SelfPlay::play(const TileSet& tiles, std::uint64_t seed, Transcript* transcript) {
  record_ = {};
  transcript_ = transcript;
  board_.reset(tiles.values);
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
  board_.lay({board_.centre() + -(length / 2), word, first_bits(length)});
  board_.end_turn();
  if (transcript_ != nullptr) transcript_->opening = word;
}

Score SelfPlay::take_turn(int seat, TileBag& bag) {
  Player& player = players_[seat];
  const Rack rack = begin_turn(player);
  const Turn& turn = bot_.play(rack, styles_[seat]);
  if (transcript_ != nullptr) transcript_->turns.push_back(turn);

  const bool full_rack = rack.size == rules_.rack;
  ++record_.turns;
  record_.full_rack_turns += full_rack;
  if (turn.lines.empty()) {
    record_.no_move_turns += full_rack;
    if (bag.has(rules_.rack)) exchange(seat, bag);
    return 0;
  }
  record_.scores[seat] += turn.score;
  record_.tiles_played += board_.tiles_this_turn();
  record_.all_tiles_turns += board_.tiles_this_turn() == rules_.rack;
  for (const Key word : board_.end_turn()) {
    record_.words.push_back(index_.lexicon_id(index_.spelled(word).first));
  }
  give_up_tiles(player, rack, turn);
  refill(seat, bag);
  return turn.score;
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

void SelfPlay::exchange(int seat, TileBag& bag) {
  const std::vector<HeldTile> returned = std::exchange(players_[seat].hand, {});
  refill(seat, bag);
  for (const HeldTile& held : returned) bag.put_back(held.tile);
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

bool SelfPlay::round_ends_game() const {
  const Score leader = std::max(record_.scores[0], record_.scores[1]);
  return (rules_.target_score != 0 && leader >= rules_.target_score) ||
         (rules_.max_turns != 0 && record_.turns >= 2 * rules_.max_turns);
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

}  // namespace litera::bag
