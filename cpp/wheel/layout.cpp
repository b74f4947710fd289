#include "wheel/layout.hpp"

#include <bit>
#include <bitset>
#include <limits>
#include <optional>
#include <stdexcept>

#include "common/cpu.hpp"
#include "common/rng.hpp"
#include "wheel/draft.hpp"

namespace litera::wheel {

namespace {

// Fresh starts before the first grid is given up. Few sets that fail this often can be laid out.
constexpr int kFirstGridTries = 20;
// Taken at random from each move's gain, so that a ruined grid is not just made again.
constexpr int kNoise = 90;
// How much worse a kept result may be in the first round; it falls to nothing by the last.
constexpr int kFirstTolerance = 160;
// Words taken out in a round, before those that they held on to fall off as well.
constexpr int kMostRemoved = 3;
// One round in so many clears an edge of the box instead, which is how the box shrinks.
constexpr int kEdgeRoundEvery = 4;
// More than the usual effort, and some hundredths of a second on the largest grid.
constexpr int kRoundsACheck = 256;
// A piece that would not be the best move with so many crossings is passed over: more are rare.
constexpr int kUsualCrossings = 2;
// Where longer words go first, a tile more is worth a crossing.
constexpr int kTileWorth = kCrossingScore;
// Makes a move that brings a missing mark beat any that does not.
constexpr int kMarkGain = 1 << 24;
// Makes a grid with one more word beat any with fewer. A missing mark counts as two words.
constexpr std::int64_t kWordScore = std::int64_t{1} << 32;

std::vector<Piece> pieces_of(std::span<const Offer> offers) {
  std::array<int, kMaxTiles> numbers;
  numbers.fill(-1);
  int different = 0;
  std::vector<Piece> pieces;
  pieces.reserve(offers.size());
  for (const Offer& offer : offers) {
    const int place = static_cast<int>(pieces.size());
    const auto kin = std::find_if(offers.begin(), offers.end(),
                                  [&](const Offer& each) { return each.family == offer.family; });
    Piece piece{{}, 0, offer.worth, static_cast<int>(kin - offers.begin()), offer.marks, place};
    for (Tile tile : offer.tiles) {
      if (numbers[tile] < 0) numbers[tile] = different++;
      piece.tiles[piece.length++] = static_cast<Tile>(numbers[tile]);
    }
    pieces.push_back(piece);
  }
  if (different > kMaxWheelTiles) throw std::invalid_argument("the words are not of one wheel");
  return pieces;
}

// The best of the moves shown to it.
struct BestMove {
  std::optional<Move> move;
  int gain = std::numeric_limits<int>::min();
};

class Search {
 public:
  Search(std::span<const Offer> offers, const GridLimits& limits, std::uint64_t seed)
      : pieces_(pieces_of(offers)),
        limits_(limits),
        sides_{limits.max_cols, limits.max_rows},
        rng_(seed),
        draft_(offers.size()) {
    for (const Piece& piece : pieces_) wanted_marks_ |= piece.marks;
    std::erase_if(
        pieces_, [&](const Piece& piece) { return piece.length > std::max(sides_[0], sides_[1]); });
  }

  std::vector<PlacedWord> run(int effort, const std::function<void()>& check) {
    if (std::ssize(pieces_) < limits_.min_words) return {};
    rng_.shuffle(std::span(pieces_));
    std::stable_sort(pieces_.begin(), pieces_.end(),
                     [](const Piece& a, const Piece& b) { return a.worth > b.worth; });
    for (int tries = 0; tries < kFirstGridTries && best_.size() == 0; ++tries) {
      place_in_order();
      keep_if_best();
    }
    may_use_avx2() ? improve_with_avx2(effort, check) : improve(effort, check);
    return cropped(best_);
  }

 private:
  bool is_full() const { return draft_.moves().size() >= limits_.max_words; }

  std::int64_t score() const {
    const int missing_marks = std::popcount(wanted_marks_ & ~draft_.marks());
    return draft_.score() + kWordScore * (draft_.moves().size() - 2 * missing_marks);
  }

  void keep_if_best() {
    const bool valid =
        draft_.moves().size() >= limits_.min_words && draft_.marks() == wanted_marks_;
    if (valid && (best_.size() == 0 || score() > best_score_)) {
      best_ = draft_.moves();
      best_score_ = score();
    }
  }

  // Starts from the piece with the most marks, and of those the worthiest.
  void place_in_order() {
    draft_.clear();
    open_with(*std::max_element(pieces_.begin(), pieces_.end(), [](const auto& a, const auto& b) {
      return std::popcount(a.marks) < std::popcount(b.marks);
    }));
    for (int before = 0; before < draft_.moves().size();) {
      before = draft_.moves().size();
      for (const Piece& piece : pieces_) {
        if (is_full() || !draft_.can_take(piece)) continue;
        BestMove best;
        for (Direction direction : kDirections) {
          consider(piece, direction, room_for(piece.length, direction), best);
        }
        if (best.move) draft_.play(*best.move);
      }
    }
  }

  void open_with(const Piece& piece) {
    Direction direction = kDirections[rng_.below(2)];
    if (piece.length > sides_[direction]) direction = other(direction);
    draft_.play({&piece, {direction, kBoardSide / 2, (kBoardSide - piece.length) / 2}});
  }

  Bitboard room_for(int length, Direction direction) const {
    return draft_.grid().room_for(length, direction, sides_[direction]);
  }

  // The most that a piece can gain with so many crossings.
  int best_gain(const Piece& piece, int crossings) const {
    return word_score(piece, crossings) + (piece.marks & ~draft_.marks() ? kMarkGain : 0);
  }

  // Shows `best` each place of a piece in one direction. Where the piece can cross two words,
  // places that cross one are not worth a look.
  void consider(const Piece& piece, Direction direction, const Bitboard& room, BestMove& best) {
    const Grid& grid = draft_.grid();
    const Starts starts = grid.starts_for(piece.word(), direction, room);
    if (!starts.crossing_one.any()) return;
    const bool closes_loop = starts.crossing_two.any();
    if (!closes_loop && best_gain(piece, 1) <= best.gain) return;
    const Extent along = grid.extent(direction);
    const int breadth = grid.extent(other(direction)).size();
    const int box_now = box_cost(along.size(), breadth);
    (closes_loop ? starts.crossing_two : starts.crossing_one).for_each([&](int line, int step) {
      const Spot spot{direction, line, step};
      const int crossings = closes_loop ? grid.crossings_at(spot, piece.length) : 1;
      const int growth = box_cost(along.with(step, piece.length).size(), breadth) - box_now;
      const int gain = best_gain(piece, crossings) - growth - static_cast<int>(rng_.below(kNoise));
      if (gain > best.gain) best = {Move{&piece, spot}, gain};
    });
  }

  LITERA_AVX2 void improve_with_avx2(int rounds, const std::function<void()>& check) {
    improve(rounds, check);
  }

  void improve(int rounds, const std::function<void()>& check) {
    Moves current = draft_.moves();
    std::int64_t current_score = score();
    for (int round = 0; round < rounds; ++round) {
      if ((round + 1) % kRoundsACheck == 0) check();
      restore(ruined(current));
      recreate();
      keep_if_best();
      const int tolerance = kFirstTolerance * (rounds - round) / rounds;
      if (score() + rng_.below(tolerance + 1) >= current_score) {
        current = draft_.moves();
        current_score = score();
      }
    }
  }

  // Always leaves a word.
  Moves ruined(Moves moves) {
    if (rng_.below(kEdgeRoundEvery) == 0) {
      remove_edge(moves);
      return moves;
    }
    for (int left = 1 + rng_.below(kMostRemoved); left > 0 && moves.size() > 1; --left) {
      moves.remove(rng_.below(moves.size()));
    }
    return moves;
  }

  void remove_edge(Moves& moves) {
    const Direction direction = kDirections[rng_.below(2)];
    const Extent extent = box_of(moves)[direction];
    const int edge = rng_.below(2) ? extent.first : extent.last;
    for (int place = moves.size() - 1; place >= 0 && moves.size() > 1; --place) {
      const auto& [piece, spot] = moves[place];
      const bool touches = spot.direction == direction
                               ? spot.step == edge || spot.step + piece->length - 1 == edge
                               : spot.line == edge;
      if (touches) moves.remove(place);
    }
  }

  // Makes the draft of one of the moves and all that still hang together with it, in the middle
  // of the board so that it can grow on every side.
  void restore(Moves moves) {
    const auto box = box_of(moves);
    const auto centred = [&](Move move) {
      const auto shift = [](Extent extent) {
        return (kBoardSide - extent.size()) / 2 - extent.first;
      };
      move.spot.step += shift(box[move.spot.direction]);
      move.spot.line += shift(box[other(move.spot.direction)]);
      return move;
    };
    draft_.clear();
    const int first = rng_.below(moves.size());
    draft_.play(centred(moves[first]));
    moves.remove(first);
    for (int before = 0; before < draft_.moves().size();) {
      before = draft_.moves().size();
      for (int place = moves.size() - 1; place >= 0; --place) {
        const Move move = centred(moves[place]);
        if (!draft_.grid().can_restore(move.spot, move.piece->length)) continue;
        draft_.play(move);
        moves.remove(place);
      }
    }
  }

  void recreate() {
    while (!is_full()) {
      BestMove best;
      std::bitset<kMaxWheelTiles + 1> has_room;
      for (const Piece& piece : pieces_) {
        if (!draft_.can_take(piece) || best_gain(piece, kUsualCrossings) <= best.gain) continue;
        auto& room = rooms_[piece.length];
        if (!has_room[piece.length]) {
          room = {room_for(piece.length, kAcross), room_for(piece.length, kDown)};
          has_room[piece.length] = true;
        }
        for (Direction direction : kDirections) consider(piece, direction, room[direction], best);
      }
      if (!best.move) return;
      draft_.play(*best.move);
    }
  }

  static std::vector<PlacedWord> cropped(const Moves& moves) {
    const auto box = box_of(moves);
    std::vector<PlacedWord> placed;
    placed.reserve(moves.size());
    for (const auto& [piece, spot] : moves) {
      const bool down = spot.direction == kDown;
      placed.push_back({piece->offer, (down ? spot.step : spot.line) - box[kDown].first,
                        (down ? spot.line : spot.step) - box[kAcross].first, down});
    }
    return placed;
  }

  std::vector<Piece> pieces_;
  GridLimits limits_;
  // By direction: the most steps that the grid may take up.
  std::array<int, 2> sides_;
  std::uint32_t wanted_marks_ = 0;
  Rng rng_;
  Draft draft_;
  // By length and direction. A member, since clearing it for each move would take time.
  std::array<std::array<Bitboard, 2>, kMaxWheelTiles + 1> rooms_;
  Moves best_;
  std::int64_t best_score_ = 0;
};

}  // namespace

void prefer_longest(std::span<Offer> offers, const GridLimits& limits) {
  const int side = std::max(limits.max_rows, limits.max_cols);
  int longest = 0;
  for (Offer& offer : offers) {
    const int length = static_cast<int>(offer.tiles.size());
    offer.worth = kTileWorth * length;
    if (length <= side) longest = std::max(longest, length);
  }
  for (Offer& offer : offers) offer.marks = std::ssize(offer.tiles) == longest;
}

std::vector<PlacedWord> lay_out(std::span<const Offer> offers, const GridLimits& limits, int effort,
                                std::uint64_t seed, const std::function<void()>& check) {
  return Search(offers, limits, seed).run(effort, check);
}

}  // namespace litera::wheel
