// The search for a level's wheel: the one whose cheapest words cost least.
//
// Keyword wheels are listed once, one for each anagram class, and scanned. Free wheels are climbed
// to as well, a tile at a time. What a word costs, and which words are barred, is the caller's to
// say.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/control.hpp"
#include "common/rng.hpp"
#include "wheel/word_index.hpp"

namespace litera::wheel {

// Tile numbers in rising order. A string, because it hashes and needs no heap at this size.
using Wheel = std::string;

Wheel wheel_of(Word tiles);

// What a level asks of its wheel.
struct Brief {
  bool keyword;
  int min_letters;
  int max_letters;
  int min_word_length;
  int max_word_length;
  int min_words;
  int max_words;
  // For each word short of `max_words`.
  int missing_word_cost;
  // For each word that the wheel spells, barred or not.
  int richness_cost;
  // Tiles that the wheel must have.
  Wheel tiles;
};

// A word that is not barred, and the marks that it bears. A grid has every mark: a keyword bears
// the only one, and on a free wheel each tile is a mark.
struct OpenWord {
  WordId word;
  std::int64_t cost;
  std::uint32_t marks;
};

// By word id. A word costs the sum of the two, and is barred where its surcharge is negative.
struct Costs {
  std::span<const std::int32_t> prices;
  std::span<const std::int32_t> surcharges;
};

struct Budget {
  // Wheels to look at, and to return.
  int tries;
  int wanted;
  std::uint64_t seed;
  const Control& control;
};

// Not for several threads at once.
class WheelSearch {
 public:
  // `families` has a word id for each word; a level holds at most one word of a family. The index
  // must outlive the search. One that was stopped while it was being made is of no use.
  WheelSearch(const WordIndex& index, std::vector<WordId> families, Control& control);
  // `keywords_` points into `holds_`.
  WheelSearch(const WheelSearch&) = delete;
  WheelSearch& operator=(const WheelSearch&) = delete;

  std::size_t word_count() const { return families_.size(); }
  // By word id: how many keyword wheels spell the word.
  const std::vector<int>& demand() const { return demand_; }

  // A wheel that has been held more often than released is never found.
  void hold(const Wheel& wheel, int times) { holds_[wheel] += times; }

  // Wheels that meet the brief and need every tile, the cheapest first. `incumbent` is among
  // those looked at, unless it is empty.
  std::vector<Wheel> cheapest(const Brief& brief, const Costs& costs, const Budget& budget,
                              const Wheel& incumbent);

  // The wheel's `wanted` cheapest words, the cheapest first, and any that bring a new mark.
  std::vector<OpenWord> open_words(const Wheel& wheel, const Brief& brief, const Costs& costs,
                                   int wanted);
  WordId family(WordId word) const { return families_[word]; }

 private:
  struct Keyword {
    Wheel wheel;
    const int* holds;
    // Empty once the room for keeping them has run out.
    std::vector<Spelled> words;
  };

  // What keeps a wheel from the brief comes first, so that a climb can work towards it.
  struct Rating {
    int lacks;
    std::int64_t cost;
    // What a word must cost less than, to lower `cost`.
    std::int64_t dearest;

    bool operator<(const Rating& other) const {
      return lacks != other.lacks ? lacks < other.lacks : cost < other.cost;
    }
  };

  class Shortlist;

  void list_keywords(Control& control);
  bool is_held(const Wheel& wheel) const;
  std::span<const Spelled> words_of(const Wheel& wheel, int shortest);
  Rating rate(std::span<const Spelled> words, int tiles, const Brief& brief, const Costs& costs);
  Rating offer(const Wheel& wheel, const Brief& brief, const Costs& costs, Shortlist& best);
  void scan(const Brief& brief, const Costs& costs, const Budget& budget, Rng& rng,
            Shortlist& best);
  void climb(Wheel wheel, const Brief& brief, const Costs& costs, Rng& rng, Shortlist& best);
  Wheel start(const Brief& brief, const Costs& costs, Rng& rng) const;
  Tile best_tile(const Wheel& wheel, int unwanted, std::int64_t dearest, const Brief& brief,
                 const Costs& costs, Rng& rng);
  Tile random_tile(Rng& rng) const;

  const WordIndex& index_;
  std::vector<WordId> families_;
  std::vector<int> demand_;
  std::unordered_map<Wheel, int> holds_;
  // By size, and in a random order within a size, so that any stretch is a fair sample.
  std::vector<std::vector<Keyword>> keywords_;

  // Scratch space. A family is taken where its stamp is that of the rating in hand.
  std::vector<Spelled> found_;
  std::vector<NearMiss> near_misses_;
  std::vector<std::uint64_t> by_cost_;
  std::vector<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 0;
};

}  // namespace litera::wheel
