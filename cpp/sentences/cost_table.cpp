#include "sentences/cost_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "common/parallel.hpp"

namespace litera::sentences {
namespace {

constexpr TileMask kRowSize = TileMask{1} << CostTable::kRowLetters;
// A block and the one that it is read from fit a core's second-level cache together.
constexpr TileMask kBlockSize = TileMask{1} << 17;
constexpr std::size_t kCacheLine = 64;

using Row = std::array<std::uint8_t, kRowSize>;

// The cheapest word for each mask below `size`, in order of mask. Neighbours in that order read
// the same block.
std::vector<Entry> cheapest_by_mask(std::span<const Entry> words, TileMask size) {
  std::vector<Entry> kept;
  for (const Entry& word : words) {
    const Cost cost = std::min<Cost>(word.cost, CostTable::kDearest);
    if (word.mask < size) kept.push_back({word.mask, cost, word.word});
  }
  std::ranges::sort(kept, {}, [](const Entry& word) { return std::pair(word.mask, word.cost); });
  kept.erase(std::ranges::unique(kept, {}, &Entry::mask).begin(), kept.end());
  return kept;
}

// The word's cost at each set of a row that holds its lowest letters, and kImpossible elsewhere.
Row costs_along_row(const Entry& word) {
  const auto low = static_cast<std::uint8_t>(word.mask % kRowSize);
  Row costs;
  for (std::uint8_t set = 0; set < kRowSize; ++set) {
    costs[set] = static_cast<std::uint8_t>((set & low) == low ? word.cost : CostTable::kImpossible);
  }
  return costs;
}

// Written on copies and without branches, so that compilers turn it into vector instructions.
inline void relax_row(std::uint8_t* target, const std::uint8_t* source, const Row& costs) {
  Row best, rest;
  std::memcpy(best.data(), target, kRowSize);
  std::memcpy(rest.data(), source, kRowSize);
  for (std::size_t set = 0; set < kRowSize; ++set) {
    const auto room = static_cast<std::uint8_t>(~costs[set]);
    const auto sum = static_cast<std::uint8_t>(std::min(rest[set], room) + costs[set]);
    const auto capped =
        std::max(std::min(sum, CostTable::kDearest), std::max(rest[set], costs[set]));
    best[set] = std::min(best[set], capped);
  }
  std::memcpy(target, best.data(), kRowSize);
}

inline void fill_block(std::uint8_t* costs, TileMask start, TileMask size,
                       std::span<const Entry> words) {
  std::fill_n(costs + start, size, CostTable::kImpossible);
  for (const Entry& word : words) {
    if ((word.mask & ~(start + size - 1)) != 0) continue;
    const Row added = costs_along_row(word);
    const TileMask row_letters = (size - 1) & ~(kRowSize - 1);
    const TileMask first_row = start | (word.mask & row_letters);
    const TileMask free = row_letters & ~word.mask;
    // Taking away the word's lowest letters shifts the source into the row before; `added`
    // cancels that part. The table is padded in front for the first row's sake.
    std::uint8_t* const target = costs + first_row;
    const std::uint8_t* const source = target - word.mask;
    TileMask others = 0;
    do {
      relax_row(target + others, source + others, added);
      others = (others - free) & free;
    } while (others != 0);
  }
}

LITERA_AVX2 void fill_block_avx2(std::uint8_t* costs, TileMask start, TileMask size,
                                 std::span<const Entry> words) {
  fill_block(costs, start, size, words);
}

}  // namespace

CostTable::CostTable(int letters, std::span<const Entry> words, const pangram::Machine& machine,
                     Control& control)
    : size_(TileMask{1} << std::max(letters, kRowLetters)),
      storage_(new std::uint8_t[size_ + 2 * kCacheLine]) {
  const auto misalignment = reinterpret_cast<std::uintptr_t>(storage_.get()) % kCacheLine;
  costs_ = storage_.get() + 2 * kCacheLine - misalignment;
  std::fill(storage_.get(), costs_, kImpossible);

  const std::vector<Entry> sorted = cheapest_by_mask(words, size_);
  const auto from = [&](TileMask mask) {
    return std::ranges::lower_bound(sorted, mask, {}, &Entry::mask);
  };
  fill_first_row({sorted.begin(), from(kRowSize)});
  for (TileMask top = kRowSize; top < size_; top *= 2) {
    const std::span<const Entry> layer(from(top), from(2 * top));
    const TileMask block = std::min(top, kBlockSize);
    for_each_in_parallel(top / block, machine.threads, control, [&](std::size_t number, int) {
      const TileMask start = top + number * block;
      (machine.avx2 ? fill_block_avx2 : fill_block)(costs_, start, block, layer);
      control.set_progress(static_cast<double>(start) / static_cast<double>(size_));
    });
  }
}

void CostTable::fill_first_row(std::span<const Entry> words) {
  costs_[0] = 0;
  for (TileMask set = 1; set < kRowSize; ++set) {
    Cost best = kNever;
    for (const Entry& word : words) {
      if ((word.mask & ~set) == 0) best = std::min(best, word.cost + least(set - word.mask));
    }
    costs_[set] =
        best == kNever ? kImpossible : static_cast<std::uint8_t>(std::min<Cost>(best, kDearest));
  }
}

}  // namespace litera::sentences
