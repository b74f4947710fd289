#include "pangram/table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>
#include <vector>

#include "common/parallel.hpp"
#include "pangram/letters.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace litera::pangram {
namespace {

using Byte = std::uint8_t;
using Kind = Table::Kind;
using Words = std::span<const Table::Entry>;

constexpr std::size_t kRow = std::size_t{1} << Table::kRowLetters;
constexpr int kPieceLetters = 14;  // A piece and its source fill 32 KB of L1.
constexpr int kTaskLetters = 20;   // A thread's share at a time: a few milliseconds.
constexpr std::size_t kHugePage = std::size_t{1} << 21;

// For each part of a word within a row, 0xFF at the sets that hold it.
constexpr auto kHolders = [] {
  std::array<std::array<Byte, kRow>, kRow> holders{};
  for (std::size_t part = 0; part < kRow; ++part) {
    for (std::size_t set = 0; set < kRow; ++set)
      holders[part][set] = (set & part) == part ? 255 : 0;
  }
  return holders;
}();

Byte capped_sum(Byte a, Byte b) { return static_cast<Byte>(std::min<Byte>(a, ~b) + b); }

// What a set with no cover holds.
Byte blank_of(Kind kind) { return kind == Kind::kLeastCost ? Table::kFull : 0; }

int swap_for(int letters) {
  // The top letters stay on top, since their layers are the largest and have the fewest words.
  const int swap = letters - 2 * Table::kRowLetters;
  return swap < Table::kRowLetters ? 0 : swap;
}

// The rows of a piece that hold a word. The source is shifted so that each set lies against itself
// less the word.
class Overlay {
 public:
  Overlay(Byte* target, const Byte* source, TileMask piece, TileMask word)
      : target_(target + (word & piece & ~TileMask{kRow - 1})),
        source_(source - word % kRow),
        others_(piece & ~word & ~TileMask{kRow - 1}) {}

  Byte* target() const { return target_ + row_; }
  const Byte* source() const { return source_ + row_; }
  bool advance() { return (row_ = (row_ - others_) & others_) != 0; }

 private:
  Byte* target_;
  const Byte* source_;
  TileMask others_, row_ = 0;
};

// Working on copies of the rows lets the compiler see that they do not overlap, and use vectors.
template <class Combine>
void combine_rows(Overlay rows, Combine combine) {
  do {
    std::array<Byte, kRow> row, rest;
    std::memcpy(row.data(), rows.target(), kRow);
    std::memcpy(rest.data(), rows.source(), kRow);
    for (std::size_t set = 0; set < kRow; ++set) row[set] = combine(row[set], rest[set], set);
    std::memcpy(rows.target(), row.data(), kRow);
  } while (rows.advance());
}

void lay_portable(Kind kind, Byte* target, const Byte* source, TileMask piece, Words words) {
  for (const auto word : words) {
    const auto holders = kHolders[word.letters % kRow];
    const Overlay rows(target, source, piece, word.letters);
    if (kind == Kind::kLeastCost) {
      combine_rows(rows, [&](Byte least, Byte rest, std::size_t set) {
        return std::min(least, capped_sum(rest, static_cast<Byte>(word.value | ~holders[set])));
      });
      continue;
    }
    for (int spelling = 0; spelling < word.value; ++spelling) {
      combine_rows(rows, [&](Byte ways, Byte rest, std::size_t set) {
        return capped_sum(ways, rest & holders[set]);
      });
    }
  }
}

#if LITERA_HAS_AVX2_PATH

LITERA_AVX2 void lay_avx2(Kind kind, Byte* target, const Byte* source, TileMask piece,
                          Words words) {
  for (const auto word : words) {
    const __m256i holders = load_vector(kHolders[word.letters % kRow].data());
    Overlay rows(target, source, piece, word.letters);
    if (kind == Kind::kLeastCost) {
      const __m256i costs = _mm256_blendv_epi8(
          _mm256_set1_epi8(-1), _mm256_set1_epi8(static_cast<char>(word.value)), holders);
      do {
        const __m256i offered = _mm256_adds_epu8(load_vector(rows.source()), costs);
        store_vector(rows.target(), _mm256_min_epu8(load_vector(rows.target()), offered));
      } while (rows.advance());
      continue;
    }
    for (int spelling = 0; spelling < word.value; ++spelling) {
      do {
        const __m256i more = _mm256_and_si256(load_vector(rows.source()), holders);
        store_vector(rows.target(), _mm256_adds_epu8(load_vector(rows.target()), more));
      } while (rows.advance());
    }
  }
}

#endif

// The words, which are sorted and agree above `letter`, that lack it and that have it.
std::pair<Words, Words> split_on(Words words, int letter) {
  const auto lacking = std::ranges::partition_point(
      words, [&](const auto& word) { return (word.letters >> letter & 1) == 0; });
  return {{words.begin(), lacking}, {lacking, words.end()}};
}

struct Builder {
  Kind kind;
  bool avx2;
  Byte* bytes;

  void fill_first_row(Words words) const {
    std::fill_n(bytes, kRow, blank_of(kind));
    bytes[0] = kind == Kind::kLeastCost ? 0 : 1;
    for (TileMask set = 1; set < kRow; ++set) {
      for (const auto& word : words) {
        if (word.letters > set) break;
        if ((word.letters & ~set) != 0 || word.letters < std::bit_floor(set)) continue;
        const Byte rest = bytes[set ^ word.letters];
        bytes[set] = kind == Kind::kLeastCost
                         ? std::min(bytes[set], capped_sum(rest, word.value))
                         : static_cast<Byte>(std::min(bytes[set] + rest * word.value, 255));
      }
    }
  }

  // Fills the 2^letters sets from `start` up, which have the same top letter as the words.
  void fill(TileMask start, int letters, Words words) const {
    std::fill_n(bytes + start, TileMask{1} << letters, blank_of(kind));
    while (!words.empty()) {
      const TileMask high = words[0].letters & ~low_bits(letters);
      const auto rest = std::ranges::partition_point(
          words, [&](const auto& word) { return word.letters >> letters == high >> letters; });
      if ((high & ~start) == 0) {
        lay(bytes + start, bytes + (start ^ high), letters, {words.begin(), rest});
      }
      words = {rest, words.end()};
    }
  }

  void lay(Byte* target, const Byte* source, int letters, Words words) const {
    if (words.empty()) return;
    if (letters <= kPieceLetters) {
#if LITERA_HAS_AVX2_PATH
      if (avx2) return lay_avx2(kind, target, source, low_bits(letters), words);
#endif
      return lay_portable(kind, target, source, low_bits(letters), words);
    }
    const std::size_t half = std::size_t{1} << (letters - 1);
    const auto [lacking, having] = split_on(words, letters - 1);
    lay(target, source, letters - 1, lacking);
    lay(target + half, source, letters - 1, having);
    lay(target + half, source + half, letters - 1, lacking);
  }
};

}  // namespace

void Table::Free::operator()(Byte* storage) const { std::free(storage); }

Table::Table(Kind kind, int letters, Words words, const Machine& machine, Control& control) {
  const std::size_t size = std::size_t{1} << letters;
  // Lookups are scattered, and huge pages spare most of them a second miss. A shifted source
  // starts up to a row before the table.
  const std::size_t alignment = size >= kHugePage ? kHugePage : 2 * kRow;
  storage_.reset(static_cast<Byte*>(std::malloc(size + kRow + alignment)));
  if (!storage_) throw std::bad_alloc();
  Byte* bytes = storage_.get() + kRow;
  bytes += (0 - reinterpret_cast<std::uintptr_t>(bytes)) % alignment;
  std::fill_n(bytes - kRow, kRow, 0);
#ifdef MADV_HUGEPAGE
  if (size >= kHugePage) madvise(bytes, size, MADV_HUGEPAGE);
#endif
  view_ = {bytes, size, swap_for(letters)};

  std::vector<Entry> placed;
  for (const Entry& word : words) {
    if (word.letters < size) placed.push_back({place_of(word.letters, view_.swap), word.value});
  }
  std::ranges::sort(placed, {}, &Entry::letters);

  const Builder builder{kind, machine.avx2, bytes};
  builder.fill_first_row(placed);
  for (int top = kRowLetters; top < letters; ++top) {
    const TileMask start = TileMask{1} << top;
    const Words layer(std::ranges::lower_bound(placed, start, {}, &Entry::letters),
                      std::ranges::lower_bound(placed, 2 * start, {}, &Entry::letters));
    const int share = std::min(top, kTaskLetters);
    for_each_in_parallel(start >> share, machine.threads, control, [&](std::size_t task, int) {
      builder.fill(start + (task << share), share, layer);
    });
  }
}

double Table::nanoseconds(int letters, Words words) {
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
  return total * static_cast<double>(stride) + kPerByte * static_cast<double>(size);
}

}  // namespace litera::pangram
