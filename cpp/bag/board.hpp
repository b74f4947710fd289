// The board, with what the move finder needs kept up to date: a summary of each chain of tiles,
// and for each empty square its cross-check and cross score. Only chains that changed are redone.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "bag/rules.hpp"
#include "bag/word_index.hpp"

namespace litera::bag {

// Tiles side by side in one line. An empty square holds the chain of no tiles.
struct Chain {
  Score points = 0;  // With the letter premiums that were covered in this turn.
  Score factor = 1;  // The word premiums that were covered in this turn.
  Score scored = 0;  // What it has earned in this turn, and gives back if it grows.
  Key letters_key = 0;
  TileMask letters = 0;
  // Its own fragment if it is `listed`, else that of its first letter.
  const Fragment* fragment = nullptr;
  int length = 0;
  bool listed = false;
};

// A square as one direction sees it.
struct Square {
  TileMask allowed = kAnyLetter;  // The letters that a word may have here.
  // A tile worth v adds cross_points + cross_factor * premium.letter * v through the cross word.
  Score cross_points = 0;
  Score cross_factor = 0;  // 0 if there is no cross word.
  Premium premium;
  Tile letter = kNoTile;
  bool blank = false;
  bool fresh = false;  // Laid in this turn.
};

class Board {
 public:
  Board(const WordIndex& index, const Rules& rules);

  // An empty board, on which letters are worth `values`.
  void reset(const PerTile<Score>& values);

  void lay(Place place, Tile letter, bool blank);
  void lay(const Move& move);
  // Swaps a blank for the real tile, or back.
  void set_blank(Place place, bool blank);
  // Lifts the tiles that were laid in this turn.
  void undo_turn();
  // Spends the premiums under this turn's tiles. Returns its words, valid until the next change.
  const std::vector<Key>& end_turn();
  // Counts a word as played although it is no longer on the board.
  void remember(Word word) { earlier_words_.push_back(index_.spelling_key(word)); }
  // Must come between a change and any question below.
  void refresh();

  int lines(Direction direction) const { return direction == kAcross ? rules_.rows : rules_.cols; }
  int line_length(Direction direction) const { return lines(crossing(direction)); }
  Place centre() const { return {kAcross, rules_.rows / 2, rules_.cols / 2}; }
  LineMask filled(Direction direction, int line) const { return filled_[direction][line + 1]; }
  // The empty squares of a line, of which a move must cover one.
  LineMask anchors(Direction direction, int line) const;

  // Places may be one step off the board. Only the two ends of a chain hold it.
  const Square& square(Place place) const { return squares_[offset(place)]; }
  const Chain& chain(Place place) const { return chains_[offset(place)]; }

  const PerTile<Score>& values() const { return values_; }
  Score value(Tile letter) const { return values_[letter]; }
  Score blank_value(Tile letter) const { return rules_.blank_scores ? values_[letter] : 0; }
  int tiles_this_turn() const { return static_cast<int>(fresh_.size()); }
  // The first blank in reading order that stands for one of `letters`.
  std::optional<Place> first_blank(TileMask letters) const;
  // Whether the move makes a word that this game has had, or one word twice.
  bool repeats_a_word(const Move& move) const;

 private:
  // For each direction, a mask for each line and for an empty line at either side.
  using LineMasks = std::array<std::array<LineMask, kMaxSide + 2>, 2>;

  std::size_t offset(Place place) const {
    return static_cast<std::size_t>((place.direction * stride_ + place.line + 1) * stride_ +
                                    place.at + 1);
  }
  bool is_filled(Place place) const { return square(place).letter != kNoTile; }

  void mark_changed(Place place);
  Place chain_start(Place place) const;
  Key spelled_on(Key key, Place from) const;
  Key word_through(Place place, Tile letter) const;
  void list_turn_words();
  void refresh_line(Direction direction, int line, LineMask changed);
  int refresh_chain(Place start);
  void refresh_square(Place place);
  TileMask extenders(Place place) const;
  TileMask completers(Place place) const;

  const WordIndex& index_;
  const Rules& rules_;
  int stride_;
  PerTile<Score> values_{};
  std::vector<Square> empty_squares_;
  std::vector<Square> squares_;
  std::vector<Chain> chains_;
  LineMasks filled_{};
  LineMasks changed_{};
  std::array<LineMask, kMaxSide> blanks_{};  // By row.
  std::array<LineMask, kMaxSide> stale_{};   // By row: empty squares whose neighbours changed.
  std::vector<Place> fresh_;
  std::vector<Key> turn_words_;
  std::vector<Key> earlier_words_;
};

}  // namespace litera::bag
