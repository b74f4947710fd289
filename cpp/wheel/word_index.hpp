// The words that a wheel can spell: a trie over each word's sorted tiles.
//
// Anagrams share a node. A search follows only the wheel's own tiles, so it meets each
// sub-multiset of the wheel at most once, and none that begins no word.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/words.hpp"

namespace litera::wheel {

inline constexpr int kMaxWheelTiles = 12;

using WordId = std::uint32_t;
// One bit for each tile of a wheel. Of equal tiles, a word takes the first ones.
using SlotMask = std::uint32_t;

struct Spelled {
  WordId word;
  std::uint16_t slots;
  std::uint16_t length;
};

// A word that a wheel would spell if it had this tile too.
struct NearMiss {
  WordId word;
  Tile tile;
};

class WordIndex {
 public:
  // Leaves out the words of more than `longest` tiles, but keeps the ids of `packed`.
  WordIndex(std::span<const Tile> packed, int longest);
  // `words_` points into `packed_`.
  WordIndex(const WordIndex&) = delete;
  WordIndex& operator=(const WordIndex&) = delete;

  std::size_t size() const { return words_.size(); }
  Word word(WordId id) const { return words_[id]; }

  // Appends the words of at least `shortest` tiles that the wheel spells, in no useful order.
  void find(Word wheel, int shortest, std::vector<Spelled>& found) const;
  // The same for the words that the wheel is one tile short of.
  void find_near(Word wheel, int shortest, std::vector<NearMiss>& found) const;

 private:
  // A tile's place when the rarest comes first, which ends most searches after a step or two.
  // Ranks start at 1, so the zeros that pad a key sort before all of them.
  using Rank = std::uint8_t;
  using Key = std::array<Rank, kMaxWheelTiles>;

  struct Entry {
    Key key;
    WordId word;
  };

  struct Node {
    TileMask children = 0;
    std::uint32_t first_child = 0;
    std::uint32_t first_word = 0;
    std::uint32_t word_count = 0;
  };

  struct Search {
    Key wheel;
    int size;
    int shortest;
    // By slot: a bit for each rank in that slot or a later one.
    std::array<TileMask, kMaxWheelTiles + 1> ranks_from;
    // By rank, from 0: the first slot with that rank or a later one.
    std::array<std::uint8_t, kMaxTiles> first_slots;
  };

  void rank_tiles();
  Key key_of(Word word) const;
  void build(std::size_t node, std::span<const Entry> entries, int depth);
  Search search_for(Word wheel, int shortest) const;
  const Node& child_of(const Node& node, TileMask bit) const;
  template <typename Visit>
  void walk(const Search& search, const Node& node, int from, int depth, SlotMask slots,
            const Visit& visit) const;
  void walk_near(const Search& search, const Node& node, int from, int depth,
                 std::vector<NearMiss>& found) const;

  std::vector<Tile> packed_;
  std::vector<Word> words_;
  std::array<Rank, kMaxTiles> ranks_{};
  std::array<Tile, kMaxTiles> tiles_by_rank_{};
  std::vector<Node> nodes_;
  std::vector<WordId> node_words_;
};

}  // namespace litera::wheel
