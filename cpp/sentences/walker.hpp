// Every cover of the letters within a cost budget: an exact cover search with bounds.
//
// It has two phases. While some of the hardest letters are uncovered, it branches on the hardest,
// over word lists that are filtered only when asked for, with a rough bound on the rest. After that
// a table knows the least cost of whatever is left, so each node keeps just the words that lie in
// some cover within the budget. Those few words are all that can still come, and the goal ends the
// branch if they are of no use to it.
//
// It is apart from `pangram::Walker`, which takes states in batches and keeps no list of the words
// that can still come. A goal needs that list at every node. The two share their tables.
//
// A goal has three methods, each of which may add to the walk's work:
//   Cost charge(const Walk&)                  the least that it adds for the chosen words
//   Cost charge(const Walk&, live words)      the same, given all the words that can still come
//   void reach(const Walk&)                   the chosen words cover the letters
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "common/control.hpp"
#include "pangram/letter_order.hpp"
#include "sentences/cover_index.hpp"

namespace litera::sentences {

// A walk as its goal sees it.
struct Walk {
  std::vector<int> words;  // The chosen candidates, without spare letters.
  TileMask left = 0;
  Cost spent = 0;
  int spare = 0;
  Work work = 0;
};

template <class Goal>
class Walker {
 public:
  Walker(const Covers& covers, const Buckets& buckets, Goal& goal, const Effort& effort,
         const Control& control)
      : covers_(covers),
        least_(covers.least),
        goal_(goal),
        control_(control),
        budget_(effort.budget),
        most_work_(effort.most_work),
        levels_(kMaxTiles + 1) {
    walk_.left = covers.puzzle.letters;
    levels_[0].ready = ~TileMask{0};
    std::ranges::copy(buckets, levels_[0].buckets.begin());
  }

  // Returns the work done. Above the effort's most, the walk was cut short.
  Work walk_from(const Candidate& first) {
    walk_.work = 0;
    with_word(first, [&] { open(1); });
    return walk_.work;
  }

 private:
  // Filtering a word takes a fraction of the time of a look at the table, which is the unit.
  static constexpr Work kFilteredAStep = 4;
  static constexpr Work kNodeWork = 8;

  struct Level {
    TileMask left = 0;
    TileMask ready = 0;  // The letters whose buckets are filtered for `left`.
    std::array<std::span<const Candidate>, kMaxTiles> buckets;
    Buckets storage;
    Candidates live;
  };

  Cost room() const { return budget_ - walk_.spent; }

  template <class Next>
  void with_word(const Candidate& word, Next next) {
    if (walk_.work > most_work_ || control_.stopped()) return;
    const Puzzle& puzzle = covers_.puzzle;
    const bool is_spare = word.word >= puzzle.first_spare;
    const int words = puzzle.most_words - static_cast<int>(walk_.words.size()) - !is_spare;
    const int spare = puzzle.most_spare - walk_.spare - is_spare;
    if (words < 0 || spare < 0) return;
    if (std::popcount(walk_.left - word.mask) > words * covers_.longest + spare) return;

    walk_.work += kNodeWork;
    walk_.left -= word.mask;
    walk_.spent += word.cost;
    walk_.spare += is_spare;
    if (!is_spare) walk_.words.push_back(word.word);
    walk_.left == 0 ? goal_.reach(walk_) : next();
    if (!is_spare) walk_.words.pop_back();
    walk_.spare -= is_spare;
    walk_.spent -= word.cost;
    walk_.left += word.mask;
  }

  // Overwrites `kept` from `size` on, without branches, and returns its new size.
  std::size_t append_fitting(std::span<const Candidate> words, TileMask left, Candidates& kept,
                             std::size_t size) {
    if (kept.size() < size + words.size()) kept.resize(size + words.size());
    walk_.work += words.size() / kFilteredAStep;
    Candidate* const places = kept.data();
    for (const Candidate& word : words) {
      places[size] = word;
      size += (word.mask & ~left) == 0;
    }
    return size;
  }

  // `words` are cheapest first.
  static std::span<const Candidate> within(std::span<const Candidate> words, Cost room) {
    return {words.begin(), std::ranges::upper_bound(words, room, {}, &Candidate::cost)};
  }

  std::span<const Candidate> bucket(std::size_t depth, int letter) {
    Level& level = levels_[depth];
    if ((level.ready >> letter & 1) == 0) {
      Candidates& kept = level.storage[letter];
      const auto size = append_fitting(bucket(depth - 1, letter), level.left, kept, 0);
      level.buckets[letter] = {kept.data(), size};
      level.ready |= TileMask{1} << letter;
    }
    return level.buckets[letter];
  }

  // The first phase.
  void open(std::size_t depth) {
    const Cost charge = goal_.charge(walk_);
    if (least_.knows(walk_.left)) return enter_table(depth, charge);
    levels_[depth].left = walk_.left;
    levels_[depth].ready = 0;
    const auto words = within(bucket(depth, highest_letter(walk_.left)), room() - charge);
    walk_.work += words.size();
    Candidates& next = levels_[depth].live;
    if (next.size() < words.size()) next.resize(words.size());
    const auto sifted = affordable<&LeastCosts::roughly>(words, room() - charge, next.data());
    for (const Candidate& word :
         affordable<&LeastCosts::of>(sifted, room() - charge, next.data())) {
      with_word(word, [&] { open(depth + 1); });
    }
  }

  void enter_table(std::size_t depth, Cost charge) {
    if (charge + least_.of(walk_.left) > room()) return;
    Candidates& live = levels_[depth].live;
    std::size_t size = 0;
    pangram::for_each_letter(walk_.left, [&](int letter) {
      const auto words = within(bucket(depth - 1, letter), room() - charge);
      size = append_fitting(words, walk_.left, live, size);
    });
    close(depth, {live.data(), size}, charge);
  }

  // The second phase. The goal will add at least `charge`.
  void close(std::size_t depth, std::span<Candidate> fitting, Cost charge) {
    walk_.work += fitting.size();
    const auto live = affordable<&LeastCosts::of>(fitting, room() - charge, fitting.data());
    if (live.empty()) return;
    charge = goal_.charge(walk_, live);
    if (charge + least_.of(walk_.left) > room()) return;

    const TileMask letter = scarce_letter(live);
    for (const Candidate& word : live) {
      if ((word.mask & letter) == 0) continue;
      if (word.cost + least_.of(walk_.left - word.mask) + charge > room()) continue;
      with_word(word, [&] {
        Candidates& kept = levels_[depth + 1].live;
        const auto size = append_fitting(live, walk_.left, kept, 0);
        close(depth + 1, {kept.data(), size}, charge);
      });
    }
  }

  // Writes the words that may lie in a cover within `room` to `kept`, which may be where they are.
  // With no branch in the loop, the table's cache misses overlap.
  template <Cost (LeastCosts::*Bound)(TileMask) const>
  std::span<const Candidate> affordable(std::span<const Candidate> words, Cost room,
                                        Candidate* kept) const {
    const LeastCosts least = least_;
    const TileMask left = walk_.left;
    std::size_t size = 0;
    for (const Candidate word : words) {
      kept[size] = word;
      size += word.cost + (least.*Bound)(left - word.mask) <= room;
    }
    return {kept, size};
  }

  // A letter that one or two of the words have, if there is one, to keep the branching narrow.
  static TileMask scarce_letter(std::span<const Candidate> words) {
    TileMask once = 0, twice = 0, thrice = 0;
    for (const Candidate& word : words) {
      thrice |= twice & word.mask;
      twice |= once & word.mask;
      once |= word.mask;
    }
    return std::bit_floor(once != twice ? once - twice : twice != thrice ? twice - thrice : once);
  }

  const Covers& covers_;
  const LeastCosts least_;
  Goal& goal_;
  const Control& control_;
  const Cost budget_;
  const Work most_work_;
  std::vector<Level> levels_;
  Walk walk_;
};

}  // namespace litera::sentences
