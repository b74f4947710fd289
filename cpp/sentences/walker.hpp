// Every cover of the letters within a cost budget: an exact cover search with bounds.
//
// Each node keeps just the words that may lie in some cover within the budget, by a table of the
// least cost of what they leave. Those few words are all that can still come, and the goal ends the
// branch if they are of no use to it. The node then branches on the smallest set of words of which
// one must come: those with some letter, or those that the goal cannot do without.
//
// It is apart from `pangram::Walker`, which takes states in batches and keeps no list of the words
// that can still come. A goal needs that list at every node. The two share their tables.
//
// A goal has three methods, each of which may add to the walk's work:
//   Cost charge(Walk&, live words)            the least that it adds for the chosen words
//   size_t put_needed_first(Walk&, live words, size_t fewer_than)
//                                             after `charge`: moves to the front a smaller set of
//                                             which one must come, and gives its size, if it can
//   void reach(Walk&)                         the chosen words cover the letters
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "common/control.hpp"
#include "sentences/cover_index.hpp"
#include "sentences/word_filter.hpp"

namespace litera::sentences {

// A walk as its goal sees it.
struct Walk {
  std::vector<int> words;  // The chosen candidates, without spare letters.
  TileMask left = 0;
  Cost spent = 0;
  int spare = 0;
  Work work = 0;
};

// Moves the words that pass the test to the front, alike on every platform, and counts them.
template <class Test>
std::size_t put_first(std::span<Candidate> words, Test test) {
  std::size_t count = 0;
  for (Candidate& word : words) {
    if (test(word)) std::swap(word, words[count++]);
  }
  return count;
}

template <class Goal>
class Walker {
 public:
  Walker(const Covers& covers, const Opening& opening, Goal& goal, const Effort& effort,
         const Control& control)
      : covers_(covers),
        goal_(goal),
        control_(control),
        budget_(effort.budget),
        most_work_(effort.most_work),
        filters_(kMaxTiles + 1) {
    filters_[0].assign(opening.others, opening.firsts.size());
    walk_.left = covers.puzzle.letters;
  }

  // Returns the work done. Above the effort's most, the walk was cut short.
  Work walk_from(const Candidate& first) {
    walk_.work = 0;
    with_word(first, 0, 0, 0);
    return walk_.work;
  }

 private:
  static constexpr Work kNodeWork = 8;

  Cost room() const { return budget_ - walk_.spent; }
  bool has_spare() const { return walk_.spare < covers_.puzzle.most_spare; }
  const LeastCosts& least() const { return has_spare() ? covers_.least : covers_.least_by_words; }

  // Goes on with this depth's words from `first` on. The goal will add at least `charge`.
  void with_word(const Candidate& word, std::size_t first, std::size_t depth, Cost charge) {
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
    if (walk_.left == 0) {
      goal_.reach(walk_);
    } else {
      branch(filters_[depth].apart_from(word.mask, first, walk_.work), depth, charge);
    }
    if (!is_spare) walk_.words.pop_back();
    walk_.spare -= is_spare;
    walk_.spent -= word.cost;
    walk_.left += word.mask;
  }

  void branch(std::span<Candidate> fitting, std::size_t depth, Cost charge) {
    if (letters_of(fitting) != walk_.left) return;
    const auto live = affordable(fitting, room() - charge);
    if (letters_of(live) != walk_.left) return;
    charge = goal_.charge(walk_, live);
    if (charge + least().of(walk_.left) > room()) return;

    const auto [letter, count] = scarcest_letter(live);
    std::size_t needed = goal_.put_needed_first(walk_, live, count);
    const bool is_by_letter = needed >= count;
    if (is_by_letter) needed = put_first(live, [&](auto& word) { return word.mask & letter; });
    // A needed word that has had its turn is left out of the later branches.
    WordFilter& others = filters_[depth + 1];
    walk_.work += others.assign(live.subspan(is_by_letter ? needed : 0), needed);
    for (std::size_t place = 0; place < needed; ++place) {
      const Candidate& word = live[place];
      if (word.cost + least().of(walk_.left - word.mask) + charge > room()) continue;
      with_word(word, is_by_letter ? 0 : place + 1, depth + 1, charge);
    }
  }

  // Keeps the words that may lie in a cover within `room`. With no branch in the loop, the table's
  // cache misses overlap.
  std::span<Candidate> affordable(std::span<Candidate> words, Cost room) {
    const LeastCosts rest = least();
    const int barred = has_spare() ? std::numeric_limits<int>::max() : covers_.puzzle.first_spare;
    const TileMask left = walk_.left;
    walk_.work += words.size();
    std::size_t size = 0;
    for (const Candidate word : words) {
      words[size] = word;
      size += (word.cost + rest.of(left - word.mask) <= room) & (word.word < barred);
    }
    return words.first(size);
  }

  static TileMask letters_of(std::span<const Candidate> words) {
    TileMask letters = 0;
    for (const Candidate& word : words) letters |= word.mask;
    return letters;
  }

  // The letter that the fewest words have, and their number. All letters are counted at once, with
  // a mask for each binary digit of the counts.
  std::pair<TileMask, std::size_t> scarcest_letter(std::span<const Candidate> words) {
    std::array<TileMask, 32> digits{};
    const int width = static_cast<int>(std::bit_width(words.size()));
    walk_.work += words.size();
    for (const Candidate& word : words) {
      TileMask carry = word.mask;
      for (int digit = 0; digit < width; ++digit) {
        carry &= std::exchange(digits[digit], digits[digit] ^ carry);
      }
    }
    TileMask letters = walk_.left;
    std::size_t count = 0;
    for (int digit = width; digit-- > 0;) {
      const TileMask lower = letters & ~digits[digit];
      count = 2 * count + (lower == 0);
      if (lower != 0) letters = lower;
    }
    return {std::bit_floor(letters), count};
  }

  const Covers& covers_;
  Goal& goal_;
  const Control& control_;
  const Cost budget_;
  const Work most_work_;
  std::vector<WordFilter> filters_;  // By depth.
  Walk walk_;
};

}  // namespace litera::sentences
