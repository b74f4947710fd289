#include "pangram/cover_table.hpp"

#include <cstring>
#include <new>
#include <vector>

#include "common/parallel.hpp"
#include "pangram/huge_pages.hpp"
#include "pangram/letter_order.hpp"
#include "pangram/table_fill.hpp"

namespace litera::pangram {
namespace {

using Words = std::span<const TableWord>;

constexpr std::size_t kPieceBytes = 16 << 10;  // A piece and its source fill 32 KB of L1.
constexpr int kTaskLetters = 19;               // A thread's share at a time: a few milliseconds.

int swap_for(int letters) {
  // The top letters stay on top, since their layers are the largest and have the fewest words.
  constexpr int kBelowTop = 8;
  return letters - kBelowTop < CostTable::kRowLetters ? 0 : letters - kBelowTop;
}

Words with_top(TileMask letter, Words sorted) {
  return {std::ranges::lower_bound(sorted, letter, {}, &TableWord::letters),
          std::ranges::lower_bound(sorted, 2 * letter, {}, &TableWord::letters)};
}

// Words come to it sorted by their letters.
template <class Cell>
struct Builder {
  static constexpr bool kCounts = std::is_same_v<Cell, Ways>;
  static constexpr Cell kUncovered = kCounts ? 0 : Table<Cell>::kFull;

  const Cell* lower;  // The table so far.
  bool avx2;

  static void fill_first_row(Cell* cells, Words words) {
    cells[0] = kCounts ? 1 : 0;
    for (TileMask set = 1; set < kRowBytes / sizeof(Cell); ++set) {
      std::uint64_t cell = kUncovered;
      for (const TableWord& word : words) {
        if (word.letters > set) break;
        if ((word.letters & ~set) != 0 || word.letters < std::bit_floor(set)) continue;
        const std::uint64_t rest = cells[set ^ word.letters];
        cell = kCounts ? cell + rest * word.value : std::min(cell, rest + word.value);
      }
      cells[set] = static_cast<Cell>(std::min<std::uint64_t>(cell, Table<Cell>::kFull));
    }
  }

  // Fills the 2^letters sets from `start` up, which have the same top letter as the words.
  void fill(Cell* target, TileMask start, int letters, Words words) const {
    std::fill_n(target, TileMask{1} << letters, kUncovered);
    while (!words.empty()) {
      const TileMask high = words[0].letters & ~low_bits(letters);
      const auto rest = std::ranges::partition_point(
          words, [&](const auto& word) { return word.letters >> letters == high >> letters; });
      if ((high & ~start) == 0) {
        lay(target, lower + (start ^ high), letters, {words.begin(), rest});
      }
      words = {rest, words.end()};
    }
  }

  // The words agree in all their bits from `letters` up.
  void lay(Cell* target, const Cell* source, int letters, Words words) const {
    if (words.empty()) return;
    if (sizeof(Cell) << letters <= kPieceBytes) {
      return lay_words(target, source, low_bits(letters), words, avx2);
    }
    const TileMask half = TileMask{1} << (letters - 1);
    const auto split = std::ranges::partition_point(
        words, [&](const auto& word) { return (word.letters & half) == 0; });
    const Words lacking(words.begin(), split), having(split, words.end());
    lay(target, source, letters - 1, lacking);
    lay(target + half, source, letters - 1, having);
    lay(target + half, source + half, letters - 1, lacking);
  }
};

}  // namespace

template <class Cell>
Table<Cell>::Table(int letters, Words words, const Machine& machine, Control& control) {
  const TileMask size = TileMask{1} << letters;
  const int swap = swap_for(letters);
  const auto sorted = placed(words, size, swap);
  Cell* const cells = allocate(size);
  const Builder<Cell> builder{cells, machine.avx2};
  builder.fill_first_row(cells, sorted);
  for (int top = kRowLetters; top < letters; ++top) {
    const TileMask start = TileMask{1} << top;
    const Words layer = with_top(start, sorted);
    const int share = std::min(top, kTaskLetters);
    for_each_in_parallel(start >> share, machine.threads, control, [&](std::size_t task, int) {
      const TileMask first = start + (task << share);
      builder.fill(cells + first, first, share, layer);
    });
  }
  if (!control.stopped()) view_ = {cells, size, swap};
}

template <class Cell>
void Table<Cell>::look_above(
    Words words, const Machine& machine, Control& control,
    const std::function<void(TileMask, std::span<const Cell>)>& visit) const {
  const auto sorted = placed(words, 2 * view_.size, view_.swap);
  const Words layer = with_top(view_.size, sorted);
  const Builder<Cell> builder{view_.cells, machine.avx2};
  const int share = std::min(std::countr_zero(view_.size), kTaskLetters);
  std::vector<Table> scraps(machine.threads);
  std::vector<Cell*> cells(machine.threads);
  for_each_in_parallel(view_.size >> share, machine.threads, control,
                       [&](std::size_t task, int thread) {
                         if (!cells[thread])
                           cells[thread] = scraps[thread].allocate(std::size_t{1} << share);
                         const TileMask first = view_.size + (task << share);
                         builder.fill(cells[thread], first, share, layer);
                         visit(first, {cells[thread], std::size_t{1} << share});
                       });
}

template <class Cell>
std::vector<TableWord> Table<Cell>::placed(Words words, TileMask size, int swap) {
  std::vector<TableWord> within;
  for (const TableWord& word : words) {
    if (word.letters < size) within.push_back({place_of(word.letters, swap), word.value});
  }
  std::ranges::sort(within, {}, &TableWord::letters);
  return within;
}

template <class Cell>
Cell* Table<Cell>::allocate(std::size_t cells) {
  const std::size_t bytes = cells * sizeof(Cell);
  const std::size_t alignment = bytes >= kHugePage ? kHugePage : 2 * kRowBytes;
  storage_.reset(std::malloc(kRowBytes + alignment + bytes));
  if (!storage_) throw std::bad_alloc();
  char* start = static_cast<char*>(storage_.get()) + kRowBytes;
  start += (0 - reinterpret_cast<std::uintptr_t>(start)) % alignment;
  std::memset(start - kRowBytes, 0, kRowBytes);
  if (bytes >= kHugePage) ask_for_huge_pages(start, bytes);
  return reinterpret_cast<Cell*>(start);
}

template <class Cell>
double Table<Cell>::nanoseconds(int letters, Words words) {
  constexpr double kPerRow = 0.6, kPerByte = 0.2, kPerWord = 60;
  const TileMask size = TileMask{1} << letters;
  const int swap = swap_for(letters);
  // A few thousand words tell as much as all of them.
  const std::size_t stride = words.size() / 2048 + 1;
  double total = 0;
  for (std::size_t word = 0; word < words.size(); word += stride) {
    if (words[word].letters >= size) continue;
    const TileMask outer = place_of(words[word].letters, swap) >> kRowLetters;
    const TileMask rows = TileMask{1} << (std::bit_width(outer) - std::popcount(outer));
    total += kPerWord + kPerRow * static_cast<double>(rows);
  }
  return total * static_cast<double>(stride) + kPerByte * static_cast<double>(size * sizeof(Cell));
}

template class Table<LeastCost>;
template class Table<Ways>;

}  // namespace litera::pangram
