#include "sentences/cover_index.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include "pangram/letter_order.hpp"

namespace litera::sentences {
namespace {

using pangram::CostTable;

// The cheapest words make most sentences, so the letter order is chosen for this many of them.
constexpr std::size_t kWordsForOrder = 20000;
// A projection packs a word and its cost into 64 bits. States with a higher letter get no bound.
constexpr int kMostKept = 48;
// The sieve's share of hard letters. The rest are the lowest: the vowels.
constexpr double kHardLettersInSieve = 0.65;

// `candidates` are cheapest first.
pangram::LetterOrder lowest_letters_first(const Candidates& candidates, TileMask letters) {
  std::vector<TileMask> masks;
  for (const Candidate& word : candidates) {
    if (masks.size() < kWordsForOrder) masks.push_back(word.mask);
  }
  pangram::LetterOrder order = pangram::order_letters(masks, letters);
  pangram::put_vowels_last(order, masks);
  std::ranges::reverse(order);
  return order;
}

// Each set of letters once, at its least cost.
std::vector<pangram::TableWord> table_words(const Candidates& candidates, int letters, int shift) {
  std::vector<pangram::TableWord> words;
  for (const Candidate& word : candidates) {
    const Cost cost = word.cost >> shift;
    if (cost < CostTable::kFull) words.push_back({word.mask, static_cast<std::uint16_t>(cost)});
  }
  return pangram::Projection{0, 0, letters}(words);
}

}  // namespace

Covers::Covers(Puzzle source, const TableSize& size, const pangram::Machine& machine,
               Control& control)
    : puzzle(std::move(source)), most_budget(size.most_budget) {
  Candidates& candidates = puzzle.candidates;
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  const pangram::Renumbering renumber(lowest_letters_first(candidates, puzzle.letters));
  puzzle.letters = renumber(puzzle.letters);
  for (Candidate& word : candidates) {
    word.mask = renumber(word.mask);
    longest = std::max(longest, std::popcount(word.mask));
  }

  while (most_budget >> least.shift >= CostTable::kFull) ++least.shift;
  const int letters =
      std::clamp(std::popcount(puzzle.letters), CostTable::kLeastLetters, kMostKept);
  const auto words = table_words(candidates, letters, least.shift);
  const int kept = std::min(size.letters, letters);
  const int hard = static_cast<int>(kHardLettersInSieve * kept);
  least.projection = {kept - hard, letters - hard, letters};
  table_ = CostTable(kept, least.projection(words), machine, control);
  least.table = table_.view();
  least_by_words = least;
  if (puzzle.most_spare == 0) return;
  Candidates own = candidates;
  std::erase_if(own, [&](const Candidate& word) { return word.word >= puzzle.first_spare; });
  words_table_ =
      CostTable(kept, least.projection(table_words(own, letters, least.shift)), machine, control);
  least_by_words.table = words_table_.view();
}

Opening Covers::opening_for(const Effort& effort) const {
  if (effort.budget > most_budget) throw std::invalid_argument("the budget is beyond the tables");
  std::vector<Cost> charges(puzzle.candidates.size());
  for (const auto& [word, charge] : effort.charges) charges.at(word) = charge;
  Opening opening;
  for (Candidate word : puzzle.candidates) {
    word.cost += charges[word.word];
    const bool is_first = (word.mask & std::bit_floor(puzzle.letters)) != 0;
    if (word.cost <= effort.budget) (is_first ? opening.firsts : opening.others).push_back(word);
  }
  return opening;
}

}  // namespace litera::sentences
