// Whole games between two bots. It only counts what happens: the statistics are in Python.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "bag/board.hpp"
#include "bag/bot.hpp"
#include "bag/rules.hpp"
#include "common/rng.hpp"

namespace litera::bag {

struct TileSet {
  PerTile<std::uint32_t> counts{};
  PerTile<Score> values{};
  // What an infinite bag draws by. The blank's count is then its cap for a game.
  PerTile<std::uint32_t> weights{};
};

// Draws by walking the running total of the counts, so one seed gives like tiles from like bags.
class TileBag {
 public:
  TileBag(const TileSet& tiles, bool infinite);

  bool has(int tiles) const { return infinite_ ? total_ != 0 : total_ >= std::uint32_t(tiles); }
  Tile draw(Rng& rng);
  void put_back(Tile tile);

 private:
  PerTile<std::uint32_t> weights_;
  std::uint32_t total_ = 0;
  std::uint32_t blank_weight_;
  std::uint32_t blanks_left_;
  bool infinite_;
};

struct TileCounts {
  std::array<std::int32_t, 2> drawn{};  // By each player.
  std::int32_t stuck = 0;               // Tiles that saw their owner's fourth turn begin.
  std::int32_t waited = 0;              // Turns that began with one on the rack, summed over tiles.
};

struct GameRecord {
  std::array<Score, 2> scores{};
  Score points = 0;  // Both scores, before leftovers are deducted.
  int turns = 0;
  int full_rack_turns = 0;
  int no_move_turns = 0;  // Of those with a full rack.
  int all_tiles_turns = 0;
  int tiles_played = 0;
  PerTile<TileCounts> tiles{};
  std::vector<std::uint32_t> words;  // Lexicon ids.
};

// Enough to play a game again.
struct Transcript {
  Word opening;
  std::vector<Tile> draws;
  std::vector<Turn> turns;
};

class SelfPlay {
 public:
  SelfPlay(const WordIndex& index, const Rules& rules, const std::array<Style, 2>& styles,
           const Control& control);

  void swap_seats() { std::swap(players_[0], players_[1]); }
  // Valid until the next game.
  const GameRecord& play(const TileSet& tiles, std::uint64_t seed, Transcript* transcript);

 private:
  struct HeldTile {
    Tile tile;
    int turns;
  };
  // The game as one vocabulary sees it: a board's cross-checks allow only the words known.
  struct View {
    View(const WordIndex& index, const Rules& rules, const Control& control)
        : board(index, rules), bot(index, rules, board, control) {}

    Board board;
    Bot bot;
  };
  struct Player {
    Style style;
    View* view = nullptr;
    std::vector<HeldTile> hand;  // Oldest first.
    Rng rng{0};
  };

  void lay_opening_word(Rng& rng);
  Score take_turn(int seat, TileBag& bag);
  Outlook outlook(const TileBag& bag) const;
  void show_to_opponent(int seat, const Turn& turn);
  Rack begin_turn(Player& player);
  void give_up_tiles(Player& player, const Rack& rack, const Turn& turn);
  void exchange(int seat, const Rack& rack, const Turn& turn, TileBag& bag);
  void refill(int seat, TileBag& bag);
  bool target_is_reached() const;
  bool round_ends_game() const;
  void deduct_leftovers(const TileSet& tiles);

  const WordIndex& index_;
  const Rules& rules_;
  const Control& control_;
  std::deque<View> views_;
  std::array<Player, 2> players_;
  GameRecord record_;
  Transcript* transcript_ = nullptr;
};

// The leave values that an expert of this style learns in about so many turns against itself.
LeaveValues learn_leaves(const WordIndex& index, const Rules& rules, Style style,
                         const TileSet& tiles, std::int64_t turns, Control& control);

}  // namespace litera::bag
