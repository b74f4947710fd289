#include "bag/board.hpp"

#include <algorithm>
#include <utility>

namespace litera::bag {
namespace {

template <typename Keys>
bool holds(const Keys& keys, Key key) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

}  // namespace

Board::Board(const WordIndex& index, const Rules& rules)
    : index_(index),
      rules_(rules),
      stride_(std::max(rules.rows, rules.cols) + 2),
      empty_squares_(static_cast<std::size_t>(2 * stride_ * stride_)) {
  for (int row = 0; row < rules.rows; ++row) {
    for (int col = 0; col < rules.cols; ++col) {
      const Place place{kAcross, row, col};
      const Premium premium = rules.premiums[static_cast<std::size_t>(row * rules.cols + col)];
      empty_squares_[offset(place)].premium = premium;
      empty_squares_[offset(place.turned())].premium = premium;
    }
  }
}

void Board::reset(const PerTile<Score>& values) {
  values_ = values;
  squares_ = empty_squares_;
  chains_.assign(squares_.size(), Chain{});
  filled_ = changed_ = {};
  blanks_ = {};
  fresh_.clear();
  turn_words_.clear();
  earlier_words_.clear();
}

void Board::lay(Place place, Tile letter, bool blank) {
  for (const Place view : {place, place.turned()}) {
    Square& square = squares_[offset(view)];
    square.letter = letter;
    square.allowed = bit_of(letter);
    square.fresh = true;
    filled_[view.direction][view.line + 1] |= LineMask{1} << view.at;
  }
  set_blank(place, blank);
  fresh_.push_back(place);
}

void Board::lay(const Move& move) {
  for_each_bit(move.laid, [&](int n) { lay(move.start + n, move.word[n], move.blanks >> n & 1); });
}

void Board::set_blank(Place place, bool blank) {
  squares_[offset(place)].blank = squares_[offset(place.turned())].blank = blank;
  LineMask& row = blanks_[place.row()];
  row = (row & ~(LineMask{1} << place.col())) | LineMask{blank} << place.col();
  mark_changed(place);
}

void Board::undo_turn() {
  for (const Place place : fresh_) {
    set_blank(place, false);
    for (const Place view : {place, place.turned()}) {
      squares_[offset(view)] = empty_squares_[offset(view)];
      chains_[offset(view)] = {};
      filled_[view.direction][view.line + 1] &= ~(LineMask{1} << view.at);
    }
  }
  fresh_.clear();
}

const std::vector<Key>& Board::end_turn() {
  list_turn_words();
  earlier_words_.insert(earlier_words_.end(), turn_words_.begin(), turn_words_.end());
  for (const Place place : fresh_) {
    squares_[offset(place)].fresh = squares_[offset(place.turned())].fresh = false;
    mark_changed(place);
  }
  fresh_.clear();
  return turn_words_;
}

void Board::mark_changed(Place place) {
  for (const Place view : {place, place.turned()}) {
    changed_[view.direction][view.line + 1] |= LineMask{1} << view.at;
  }
}

Place Board::chain_start(Place place) const {
  const LineMask gaps_before = ~filled(place.direction, place.line) & first_bits(place.at);
  return {place.direction, place.line, static_cast<int>(std::bit_width(gaps_before))};
}

Key Board::spelled_on(Key key, Place from) const {
  for (const Square* next = &square(from); next->letter != kNoTile; ++next) {
    key = index_.spelled_on(key, next->letter);
  }
  return key;
}

// The spelling that a letter on this empty square would make.
Key Board::word_through(Place place, Tile letter) const {
  return spelled_on(index_.spelled_on(spelled_on(0, chain_start(place)), letter), place + 1);
}

void Board::list_turn_words() {
  turn_words_.clear();
  LineMasks listed{};
  for (const Place place : fresh_) {
    for (const Place view : {place, place.turned()}) {
      const Place start = chain_start(view);
      LineMask& starts = listed[view.direction][view.line];
      if (!is_filled(start + 1) || starts >> start.at & 1) continue;
      starts |= LineMask{1} << start.at;
      turn_words_.push_back(spelled_on(0, start));
    }
  }
}

void Board::refresh() {
  for (const Direction direction : {kAcross, kDown}) {
    for (int line = 0; line < lines(direction); ++line) {
      if (const LineMask changed = std::exchange(changed_[direction][line + 1], 0)) {
        refresh_line(direction, line, changed);
      }
    }
  }
  for (int row = 0; row < rules_.rows; ++row) {
    for_each_bit(std::exchange(stale_[row], 0), [&](int col) {
      refresh_square({kAcross, row, col});
      refresh_square({kDown, col, row});
    });
  }
  if (!rules_.repeats) list_turn_words();
}

void Board::refresh_line(Direction direction, int line, LineMask changed) {
  const LineMask tiles = filled(direction, line);
  const LineMask near = changed | changed << 1 | changed >> 1;
  LineMask stale = near;
  for (LineMask waiting = near & tiles; waiting != 0;) {
    const Place start = chain_start({direction, line, std::countr_zero(waiting)});
    const LineMask chain = first_bits(refresh_chain(start)) << start.at;
    waiting &= ~chain;
    stale |= chain << 1 | chain >> 1;
  }
  for_each_bit(stale & ~tiles & first_bits(line_length(direction)), [&](int at) {
    const Place place{direction, line, at};
    stale_[place.row()] |= LineMask{1} << place.col();
  });
}

// Returns the chain's length.
int Board::refresh_chain(Place start) {
  Chain chain;
  Key spelling = 0;
  bool fresh = false;
  for (const Square* tile = &square(start); tile->letter != kNoTile; ++tile, ++chain.length) {
    const Premium premium = tile->fresh ? tile->premium : Premium{};
    chain.points +=
        premium.letter * (tile->blank ? blank_value(tile->letter) : value(tile->letter));
    chain.factor *= premium.word;
    chain.letters_key += index_.letter_key(tile->letter);
    chain.letters |= bit_of(tile->letter);
    spelling = index_.spelled_on(spelling, tile->letter);
    fresh |= tile->fresh;
  }
  const Range word = chain.length > 1 ? index_.spelled(spelling) : Range{};
  chain.listed = chain.length == 1 || word.count != 0;
  chain.fragment = word.count != 0 ? &index_.word_fragment(word.first)
                                   : &index_.letter_fragment(square(start).letter);
  chain.scored = fresh && chain.length > 1 ? chain.points * chain.factor : 0;
  chains_[offset(start)] = chains_[offset(start + (chain.length - 1))] = chain;
  return chain.length;
}

void Board::refresh_square(Place place) {
  const Place cross = place.turned();
  const Chain& before = chain(cross + -1);
  const Chain& after = chain(cross + 1);
  Square& square = squares_[offset(place)];
  square.allowed = extenders(place);
  square.cross_factor = square.cross_points = 0;
  if (before.length + after.length == 0) return;
  square.allowed &= completers(cross);
  square.cross_factor = before.factor * after.factor * square.premium.word;
  square.cross_points =
      (before.points + after.points) * square.cross_factor - before.scored - after.scored;
}

// The letters that some word has next to the chains on both sides of this empty square.
TileMask Board::extenders(Place place) const {
  const Chain& before = chain(place + -1);
  const Chain& after = chain(place + 1);
  return (before.listed ? before.fragment->followers : kAnyLetter) &
         (after.listed ? after.fragment->leaders : kAnyLetter);
}

// The letters that make a whole word with the chains on both sides of this empty square.
TileMask Board::completers(Place place) const {
  const Chain& before = chain(place + -1);
  const Chain& after = chain(place + 1);
  if (after.length == 0 && before.listed) return before.fragment->back_hooks;
  if (before.length == 0 && after.listed) return after.fragment->front_hooks;
  TileMask letters = 0;
  const Key front = spelled_on(0, chain_start(place));
  for_each_bit(extenders(place), [&](int number) {
    const auto letter = static_cast<Tile>(number);
    const Key word = spelled_on(index_.spelled_on(front, letter), place + 1);
    if (index_.spelled(word).count != 0) letters |= bit_of(letter);
  });
  return letters;
}

LineMask Board::anchors(Direction direction, int line) const {
  const Place middle = centre();
  if (!is_filled(middle)) {
    return direction == kAcross && line == middle.line ? LineMask{1} << middle.at : 0;
  }
  const LineMask tiles = filled(direction, line);
  const LineMask beside = filled(direction, line - 1) | filled(direction, line + 1);
  return (beside | tiles << 1 | tiles >> 1) & ~tiles & first_bits(line_length(direction));
}

std::optional<Place> Board::first_blank(TileMask letters) const {
  for (int row = 0; row < rules_.rows; ++row) {
    for (LineMask blanks = blanks_[row]; blanks != 0; blanks &= blanks - 1) {
      const Place place{kAcross, row, std::countr_zero(blanks)};
      if (letters & bit_of(square(place).letter)) return place;
    }
  }
  return std::nullopt;
}

bool Board::repeats_a_word(const Move& move) const {
  std::array<Key, kMaxRack + 1> made{index_.spelling_key(move.word)};
  std::size_t count = 1;
  for_each_bit(move.laid, [&](int n) {
    const Place place = move.start + n;
    if (square(place).cross_factor != 0) made[count++] = word_through(place.turned(), move.word[n]);
  });
  for (std::size_t n = 0; n < count; ++n) {
    const Key word = made[n];
    if (holds(earlier_words_, word) || holds(turn_words_, word)) return true;
    if (holds(std::span(made).first(n), word)) return true;
  }
  return false;
}

}  // namespace litera::bag
