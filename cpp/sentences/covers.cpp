#include "sentences/covers.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "pangram/letters.hpp"

namespace litera::sentences {
namespace {

// The table's top layers are most of its work, so they get its hardest letters, which few words
// have. The next hardest go lowest, where a word that has one wastes half of every row.
constexpr int kTopLayers = 4;
// The cheapest words make most sentences, so the letter order is chosen for this many of them.
constexpr std::size_t kWordsForOrder = 20000;

// `candidates` are cheapest first.
pangram::LetterOrder lowest_letters_first(const Entries& candidates, TileMask letters,
                                          int table_letters) {
  std::vector<TileMask> masks;
  for (const Entry& word : candidates) {
    if (masks.size() < kWordsForOrder) masks.push_back(word.mask);
  }
  pangram::LetterOrder order = pangram::order_letters(masks, letters);
  std::ranges::reverse(order);
  const int below_top = table_letters - kTopLayers;
  if (below_top > CostTable::kRowLetters) {
    const auto end = order.begin() + below_top;
    std::rotate(order.begin(), end - CostTable::kRowLetters, end);
  }
  return order;
}

}  // namespace

Covers::Covers(Puzzle source, int table_letters, const pangram::Machine& machine, Control& control)
    : puzzle(std::move(source)) {
  Entries& candidates = puzzle.candidates;
  std::ranges::stable_sort(candidates, {}, &Entry::cost);
  table_letters = std::min(table_letters, std::popcount(puzzle.letters));
  const pangram::Renumbering renumber(
      lowest_letters_first(candidates, puzzle.letters, table_letters));
  puzzle.letters = renumber(puzzle.letters);
  for (Entry& word : candidates) {
    word.mask = renumber(word.mask);
    longest = std::max(longest, std::popcount(word.mask));
  }
  table.emplace(table_letters, candidates, machine, control);
}

Buckets Covers::buckets_for(const Effort& effort) const {
  std::vector<bool> is_banned(puzzle.candidates.size());
  for (int word : effort.banned) is_banned.at(word) = true;
  Buckets buckets;
  for (const Entry& word : puzzle.candidates) {
    if (word.cost > effort.budget) break;
    if (!is_banned[word.word]) buckets[highest_letter(word.mask)].push_back(word);
  }
  return buckets;
}

}  // namespace litera::sentences
