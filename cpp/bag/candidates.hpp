// Lists the words that a rack might put in a slot, by the cheaper of two ways: looking up each
// choice of tiles as an anagram, or sifting the words that hold one of the slot's chains.
// The list has every word that fits, once, and some that do not.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bag/board.hpp"
#include "bag/rules.hpp"
#include "bag/word_index.hpp"

namespace litera::bag {

// The squares of one possible word, of which `tiles` are empty.
struct Slot {
  Direction direction;
  std::uint8_t line;
  std::uint8_t at;
  std::uint8_t length;
  std::uint8_t tiles;

  Place start() const { return {direction, line, at}; }
};

class Candidates {
 public:
  Candidates(const WordIndex& index, const Board& board) : index_(index), board_(board) {}

  void start(const Rack& rack);
  // Valid until the next call.
  std::span<const WordNumber> for_slot(Slot slot) {
    return avx2_ ? any_list_with_avx2(slot) : any_list(slot);
  }

 private:
  // The words of a slot with one board letter or none serve all slots of its length and letter.
  struct Memo {
    std::uint64_t rack_number = 0;
    Range words;
  };
  // Some of the rack's real tiles.
  struct Choice {
    Key key;
    TileMask spare;  // The letters of which the rack has more.
  };

  std::span<const WordNumber> any_list(Slot slot);
  LITERA_AVX2 std::span<const WordNumber> any_list_with_avx2(Slot slot);
  std::span<const WordNumber> shared_list(Slot slot, Tile board_letter);
  std::span<const WordNumber> own_list(Slot slot);
  bool is_surely_empty(Slot slot, LineMask chain_starts);
  bool lookup_is_cheaper(int tiles, const Postings& postings) const;
  void choose_real_tiles();
  const std::vector<Key>& choices(int tiles);
  void look_up(int tiles, Key board_key, std::vector<WordNumber>& found);
  void sift(const Postings& postings, TileMask board_letters, std::vector<WordNumber>& found) const;
  bool can_spell(Word word) const;

  const WordIndex& index_;
  const Board& board_;
  const bool avx2_ = may_use_avx2();
  Rack rack_;
  std::uint64_t rack_number_ = 0;
  std::array<std::vector<Choice>, kMaxRack + 1> real_choices_;
  std::array<std::vector<Key>, kMaxRack + 1> choices_;
  std::array<PerTile<Memo>, kMaxRack + 1> memos_;
  std::vector<WordNumber> shared_words_;
  std::vector<WordNumber> own_words_;
  std::vector<Key> likely_keys_;
};

}  // namespace litera::bag
