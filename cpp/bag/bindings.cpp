// litera._native.bag. Its stub, bag.pyi, describes the arguments.
#include "common/bindings.hpp"

#include <nanobind/stl/array.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstring>
#include <numeric>
#include <stdexcept>

#include "bag/self_play.hpp"

namespace litera::bag {
namespace {

constexpr Tile kBlankOnBoard = 0x80;
constexpr Score kMaxBonus = 1'000'000'000;
constexpr std::uint64_t kMaxWeight = std::uint64_t{1} << 31;

void require(bool holds, const char* message) {
  if (!holds) throw std::invalid_argument(message);
}

template <typename Item>
nb::bytes bytes_of(std::span<const Item> items) {
  return nb::bytes(items.data(), items.size_bytes());
}

// From a number for each letter and one more, the last, for the blank.
template <typename Item>
PerTile<Item> per_tile(const std::vector<Score>& numbers, Score least, Score most) {
  require(!numbers.empty() && numbers.size() <= kMaxTiles + 1, "expected 1 to 65 numbers");
  PerTile<Item> items{};
  for (std::size_t n = 0; n < numbers.size(); ++n) {
    require(least <= numbers[n] && numbers[n] <= most, "a tile's number is out of range");
    items[n + 1 == numbers.size() ? kBlank : n] = static_cast<Item>(numbers[n]);
  }
  return items;
}

PerTile<std::uint32_t> drawing_weights(const std::vector<Score>& numbers) {
  const auto weights = per_tile<std::uint32_t>(numbers, 0, kMaxWeight);
  require(std::accumulate(weights.begin(), weights.end(), std::uint64_t{0}) <= kMaxWeight,
          "the bag is too large");
  return weights;
}

void init_tile_set(TileSet* tiles, const std::vector<Score>& counts,
                   const std::vector<Score>& values, const std::vector<Score>& weights) {
  new (tiles) TileSet{drawing_weights(counts), per_tile<Score>(values, 0, kMaxValue),
                      drawing_weights(weights)};
}

void init_style(Style* style, std::size_t first_lines, const std::vector<Score>& keep_values,
                Score duplicate_cost) {
  require(first_lines >= 1, "a bot needs a first line");
  require(0 <= duplicate_cost && duplicate_cost <= kMaxBonus, "the cost is out of range");
  const auto worths = per_tile<Score>(keep_values, -kMaxBonus, kMaxBonus);
  new (style) Style{first_lines, worths, duplicate_cost, nullptr, nullptr};
}

void value_leaves(Style& style, const nb::bytes& learnt) {
  const auto values = std::make_shared<LeaveValues>();
  require(learnt.size() == sizeof(values->terms), "not leave values");
  std::memcpy(values->terms.data(), learnt.data(), learnt.size());
  const auto [least, most] = std::ranges::minmax(values->terms);
  require(-LeaveValues::kLargest <= least && most <= LeaveValues::kLargest, "not leave values");
  style.leaves = values;
}

nb::bytes build_index(const nb::bytes& packed, int shortest, int longest, const Control& control) {
  require(2 <= shortest && longest <= kMaxSide, "word lengths are out of range");
  const WordIndex index = [&, tiles = tiles_of(packed)] {
    nb::gil_scoped_release released;
    return WordIndex(tiles, shortest, longest, control);
  }();
  if (control.stopped()) return nb::bytes("");
  const std::size_t units = index.save({});
  const auto size = static_cast<Py_ssize_t>(units * sizeof(Unit));
  auto saved = nb::steal<nb::bytes>(PyBytes_FromStringAndSize(nullptr, size));
  if (!saved.is_valid()) throw nb::python_error();
  index.save({reinterpret_cast<Unit*>(PyBytes_AsString(saved.ptr())), units});
  return saved;
}

void init_index(WordIndex* index, const nb::bytes& saved) {
  const auto address = reinterpret_cast<std::uintptr_t>(saved.data());
  require(address % alignof(Unit) == 0 && saved.size() % sizeof(Unit) == 0, "not a saved index");
  new (index) WordIndex({static_cast<const Unit*>(saved.data()), saved.size() / sizeof(Unit)});
}

// From litera.bag.play.rules.Rules, which has the same fields.
void init_rules(Rules* made, nb::handle given) {
  const auto number = [&](const char* name, Score least, Score most) {
    const auto value = nb::cast<Score>(given.attr(name));
    require(least <= value && value <= most, "a rule is out of range");
    return value;
  };
  const auto flag = [&](const char* name) { return nb::cast<bool>(given.attr(name)); };
  Rules rules;
  rules.rows = static_cast<int>(number("rows", 1, kMaxSide));
  rules.cols = static_cast<int>(number("cols", 1, kMaxSide));
  rules.rack = static_cast<int>(number("rack", 1, kMaxRack));
  rules.all_tiles_bonus = number("all_tiles_bonus", 0, kMaxBonus);
  rules.multi_word = flag("multi_word");
  rules.repeats = flag("repeats");
  rules.blank_scores = flag("blank_scores");
  rules.blank_take_back = flag("blank_take_back");
  rules.infinite_bag = flag("infinite_bag");
  rules.deduct_leftovers = flag("deduct_leftovers");
  rules.target_score = number("target_score", 0, kMaxBonus);
  rules.opening_word = static_cast<int>(number("opening_word", 0, rules.cols));
  rules.max_turns = static_cast<int>(number("max_turns", 0, kMaxBonus));
  for (const auto [letter, word] :
       nb::cast<std::vector<std::array<std::uint8_t, 2>>>(given.attr("premiums"))) {
    require(std::min(letter, word) >= 1 && std::max(letter, word) <= kMaxPremium,
            "a premium is out of range");
    rules.premiums.push_back({letter, word});
  }
  require(std::ssize(rules.premiums) == rules.rows * rules.cols, "a premium for each square");
  new (made) Rules(std::move(rules));
}

nb::tuple move_tuple(const Move& move) {
  return nb::make_tuple(move.start.row(), move.start.col(), move.start.direction == kDown,
                        bytes_of(move.word), move.laid, move.blanks, move.score);
}

nb::list move_list(const std::vector<Move>& moves) {
  nb::list list;
  for (const Move& move : moves) list.append(move_tuple(move));
  return list;
}

Rack rack_of(const nb::bytes& tiles, const Rules& rules) {
  require(std::ssize(tiles_of(tiles)) <= rules.rack, "too many tiles for the rack");
  Rack rack;
  for (const Tile tile : tiles_of(tiles)) {
    require(tile <= kBlank, "a tile number is out of range");
    rack.add(tile);
  }
  return rack;
}

nb::tuple turn_tuple(const Turn& turn) {
  const auto& blank = turn.taken_back;
  std::vector<Tile> kept;
  turn.kept.for_each_tile([&](Tile tile) { kept.push_back(tile); });
  return nb::make_tuple(
      blank ? nb::object(nb::make_tuple(blank->row(), blank->col())) : nb::object(nb::none()),
      move_list(turn.lines), bytes_of<Tile>(kept));
}

nb::list turn_list(const std::vector<Turn>& turns) {
  nb::list list;
  for (const Turn& turn : turns) list.append(turn_tuple(turn));
  return list;
}

Board board_of(const WordIndex& index, const Rules& rules, const TileSet& tiles,
               std::span<const Tile> squares, const nb::bytes& played) {
  Board board(index, rules);
  board.reset(tiles.values);
  require(std::ssize(squares) == rules.rows * rules.cols, "a tile or 255 for each square");
  for (int n = 0; n < std::ssize(squares); ++n) {
    const Tile square = squares[static_cast<std::size_t>(n)];
    if (square == kNoTile) continue;
    const auto letter = static_cast<Tile>(square & ~kBlankOnBoard);
    require(letter < kMaxTiles, "a tile number is out of range");
    board.lay({kAcross, n / rules.cols, n % rules.cols}, letter, (square & kBlankOnBoard) != 0);
  }
  board.end_turn();
  for (const Word word : unpack_words(tiles_of(played))) board.remember(word);
  return board;
}

nb::tuple find_moves(const WordIndex& index, const Rules& rules, const TileSet& tiles,
                     const nb::bytes& squares, const nb::bytes& rack_tiles, const nb::bytes& played,
                     std::size_t limit, bool count_all, const Control& control) {
  require(limit >= 1, "the limit is at least 1");
  const Rack rack = rack_of(rack_tiles, rules);
  Board board = board_of(index, rules, tiles, tiles_of(squares), played);
  MoveTally tally;
  std::vector<Move> best;
  {
    nb::gil_scoped_release released;
    best = MoveFinder(index, rules, board, control).best(rack, limit, count_all ? &tally : nullptr);
  }
  return nb::make_tuple(move_list(best), tally.moves, tally.score_sum);
}

nb::tuple plan_turn(const WordIndex& index, const Rules& rules, const TileSet& tiles,
                    const nb::bytes& squares, const nb::bytes& rack_tiles, const nb::bytes& played,
                    const Style& style, bool may_exchange, bool draws_again,
                    const Control& control) {
  const Rack rack = rack_of(rack_tiles, rules);
  Board board = board_of(index, rules, tiles, tiles_of(squares), played);
  std::vector<Turn> tried;
  Turn chosen;
  {
    nb::gil_scoped_release released;
    Bot bot(index, rules, board, control);
    bot.report_to(tried);
    chosen = bot.play(rack, style, {may_exchange, draws_again});
  }
  return nb::make_tuple(turn_tuple(chosen), turn_list(tried));
}

// Neighbouring numbers must not give related streams.
std::uint64_t game_seed(std::uint64_t seed, std::uint64_t game) {
  return Rng(seed ^ Rng(game).next()).next();
}

void require_opening_word(const WordIndex& index, const Rules& rules) {
  require(rules.opening_word == 0 || index.of_length(rules.opening_word).count != 0,
          "no word can open the game");
}

struct Tables {
  std::vector<std::int64_t> games;
  std::vector<std::int32_t> tiles;
  std::vector<std::uint32_t> words;

  void add(const GameRecord& game, std::size_t letters) {
    games.insert(games.end(), {game.scores[0], game.scores[1], game.points, game.turns,
                               game.full_rack_turns, game.no_move_turns, game.all_tiles_turns,
                               game.tiles_played, std::ssize(game.words)});
    for (std::size_t n = 0; n <= letters; ++n) {
      const TileCounts& tile = game.tiles[n == letters ? kBlank : n];
      tiles.insert(tiles.end(), {tile.drawn[0], tile.drawn[1], tile.stuck, tile.waited});
    }
    words.insert(words.end(), game.words.begin(), game.words.end());
  }
};

template <bool kBothWays>
nb::tuple play_games(const WordIndex& index, const Rules& rules, const std::array<Style, 2>& styles,
                     const std::vector<TileSet>& bags, std::size_t letters, std::uint64_t seed,
                     std::uint64_t first_game, std::size_t games, const Control& control) {
  require(!bags.empty() && letters <= kMaxTiles, "expected a bag of up to 64 letters");
  require_opening_word(index, rules);
  Tables tables;
  {
    nb::gil_scoped_release released;
    SelfPlay table(index, rules, styles, control);
    if (kBothWays && first_game % 2 == 1) table.swap_seats();
    for (std::size_t n = 0; n < games && !control.stopped(); ++n) {
      const std::uint64_t deal = (first_game + n) / (kBothWays ? 2 : 1);
      tables.add(table.play(bags[n % bags.size()], game_seed(seed, deal), nullptr), letters);
      if (kBothWays) table.swap_seats();
    }
  }
  return nb::make_tuple(bytes_of<std::int64_t>(tables.games), bytes_of<std::int32_t>(tables.tiles),
                        bytes_of<std::uint32_t>(tables.words));
}

nb::tuple transcribe_game(const WordIndex& index, const Rules& rules,
                          const std::array<Style, 2>& styles, const TileSet& bag,
                          std::uint64_t seed, std::uint64_t game, const Control& control) {
  require_opening_word(index, rules);
  Transcript transcript;
  {
    nb::gil_scoped_release released;
    SelfPlay(index, rules, styles, control).play(bag, game_seed(seed, game), &transcript);
  }
  return nb::make_tuple(bytes_of(transcript.opening), bytes_of<Tile>(transcript.draws),
                        turn_list(transcript.turns));
}

nb::bytes learn(const WordIndex& index, const Rules& rules, const Style& style, const TileSet& bag,
                std::int64_t turns, Control& control) {
  require_opening_word(index, rules);
  const LeaveValues values = [&] {
    nb::gil_scoped_release released;
    return learn_leaves(index, rules, style, bag, turns, control);
  }();
  return bytes_of<Score>(values.terms);
}

}  // namespace
}  // namespace litera::bag

void litera::bind_bag(nb::module_ module) {
  using namespace litera::bag;
  nb::class_<WordIndex>(module, "WordIndex")
      .def("__init__", &init_index, nb::keep_alive<1, 2>())
      .def("__len__", &WordIndex::size)
      .def("count", [](const WordIndex& index, int length) {
        return 0 <= length && length <= kMaxSide ? index.of_length(length).count : 0;
      });
  nb::class_<Rules>(module, "Rules").def("__init__", &init_rules);
  nb::class_<TileSet>(module, "TileSet").def("__init__", &init_tile_set);
  nb::class_<Style>(module, "Style")
      .def("__init__", &init_style)
      .def("value_leaves", &value_leaves)
      .def(
          "know_only", [](Style& style, const WordIndex& words) { style.vocabulary = &words; },
          nb::keep_alive<1, 2>());
  module.def("build_index", &build_index);
  module.def("find_moves", &find_moves);
  module.def("play_games", &play_games<false>);
  module.def("play_both_ways", &play_games<true>);
  module.def("plan_turn", &plan_turn);
  module.def("learn_leaves", &learn);
  module.def("transcribe_game", &transcribe_game);
}
