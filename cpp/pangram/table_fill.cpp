#include "pangram/table_fill.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace litera::pangram {
namespace {

using Words = std::span<const TableWord>;

template <class Cell>
constexpr TileMask kRow = kRowBytes / sizeof(Cell);
template <class Cell>
using Row = std::array<Cell, kRow<Cell>>;

// For each part of a word within a row, all ones at the sets that hold it.
template <class Cell>
constexpr auto kHolders = [] {
  std::array<Row<Cell>, kRow<Cell>> holders{};
  for (std::size_t part = 0; part < kRow<Cell>; ++part) {
    for (std::size_t set = 0; set < kRow<Cell>; ++set) {
      holders[part][set] = (set & part) == part ? Table<Cell>::kFull : 0;
    }
  }
  return holders;
}();

// The rows of a piece that hold a word. The source is shifted so that each set lies against itself
// less the word.
template <class Cell>
class Overlay {
 public:
  Overlay(Cell* target, const Cell* source, TileMask piece, TileMask word)
      : holders(kHolders<Cell>[word % kRow<Cell>]),
        target_(target + (word & piece & ~(kRow<Cell> - 1))),
        source_(source - word % kRow<Cell>),
        others_(piece & ~word & ~(kRow<Cell> - 1)) {}

  Cell* target() const { return target_ + row_; }
  const Cell* source() const { return source_ + row_; }
  bool advance() { return (row_ = (row_ - others_) & others_) != 0; }
  // Leaves out the rows with one more letter, and returns how far on they lie.
  TileMask halve() {
    const TileMask letter = others_ & (0 - others_);
    others_ ^= letter;
    return letter;
  }
  bool has_four() const { return (others_ & (others_ - 1)) != 0; }

  const Row<Cell>& holders;

 private:
  Cell* target_;
  const Cell* source_;
  TileMask others_, row_ = 0;
};

template <class Cell>
Cell capped_sum(Cell a, Cell b) {
  return static_cast<Cell>(std::min(a, static_cast<Cell>(~b)) + b);
}

// Working on copies of the rows lets the compiler see that they do not overlap, and use vectors.
template <class Cell, class Combine>
void combine_rows(Overlay<Cell> rows, Combine combine) {
  const Row<Cell> holders = rows.holders;
  do {
    Row<Cell> row, rest;
    std::memcpy(row.data(), rows.target(), kRowBytes);
    std::memcpy(rest.data(), rows.source(), kRowBytes);
    for (std::size_t set = 0; set < row.size(); ++set) {
      row[set] = combine(row[set], rest[set], holders[set]);
    }
    std::memcpy(rows.target(), row.data(), kRowBytes);
  } while (rows.advance());
}

void lay_portable(Overlay<LeastCost> rows, std::uint16_t cost) {
  combine_rows(rows, [cost](LeastCost least, LeastCost rest, LeastCost holds) {
    return std::min(least, capped_sum(rest, static_cast<LeastCost>(cost | ~holds)));
  });
}

void lay_portable(Overlay<Ways> rows, std::uint16_t spellings) {
  const auto most = static_cast<Ways>(WaysTable::kFull / spellings);
  combine_rows(rows, [=](Ways ways, Ways rest, Ways holds) {
    const auto more = static_cast<Ways>(unsigned{rest} * spellings | (rest > most ? ~0u : 0u));
    return capped_sum(ways, static_cast<Ways>(more & holds));
  });
}

#if LITERA_HAS_AVX2_PATH

struct TakeCheaper {
  __m256i costs;

  LITERA_AVX2 __m256i operator()(const LeastCost* row, const LeastCost* rest) const {
    const __m256i offered = _mm256_adds_epu8(load_vector(rest), costs);
    return _mm256_min_epu8(load_vector(row), offered);
  }
};

struct AddOnce {
  __m256i holders;

  LITERA_AVX2 __m256i operator()(const Ways* row, const Ways* rest) const {
    return _mm256_adds_epu16(load_vector(row), _mm256_and_si256(load_vector(rest), holders));
  }
};

struct AddTimes {
  __m256i factors;

  LITERA_AVX2 __m256i operator()(const Ways* row, const Ways* rest) const {
    const __m256i ways = load_vector(rest);
    const __m256i fits =
        _mm256_cmpeq_epi16(_mm256_mulhi_epu16(ways, factors), _mm256_setzero_si256());
    const __m256i more = _mm256_or_si256(_mm256_mullo_epi16(ways, factors),
                                         _mm256_xor_si256(fits, _mm256_set1_epi8(-1)));
    return _mm256_adds_epu16(load_vector(row), more);
  }
};

// Finding the next row takes longer than the work on one, so they go four at a time.
template <class Cell, class Combine>
LITERA_AVX2 void combine_vectors(Overlay<Cell> rows, const Combine& combine) {
  if (!rows.has_four()) {
    do store_vector(rows.target(), combine(rows.target(), rows.source()));
    while (rows.advance());
    return;
  }
  const TileMask one = rows.halve(), two = rows.halve();
  do {
    for (const TileMask ahead : {TileMask{0}, one, two, one + two}) {
      store_vector(rows.target() + ahead, combine(rows.target() + ahead, rows.source() + ahead));
    }
  } while (rows.advance());
}

LITERA_AVX2 void lay_avx2(LeastCost* target, const LeastCost* source, TileMask piece, Words words) {
  for (const TableWord word : words) {
    const Overlay rows(target, source, piece, word.letters);
    const __m256i costs =
        _mm256_blendv_epi8(_mm256_set1_epi8(-1), _mm256_set1_epi8(static_cast<char>(word.value)),
                           load_vector(rows.holders.data()));
    combine_vectors(rows, TakeCheaper{costs});
  }
}

LITERA_AVX2 void lay_avx2(Ways* target, const Ways* source, TileMask piece, Words words) {
  for (const TableWord word : words) {
    const Overlay rows(target, source, piece, word.letters);
    const __m256i holders = load_vector(rows.holders.data());
    if (word.value == 1) {
      combine_vectors(rows, AddOnce{holders});
    } else {
      const __m256i spellings = _mm256_set1_epi16(static_cast<short>(word.value));
      combine_vectors(rows, AddTimes{_mm256_and_si256(spellings, holders)});
    }
  }
}

#endif

template <class Cell>
void lay(Cell* target, const Cell* source, TileMask piece, Words words,
         [[maybe_unused]] bool avx2) {
#if LITERA_HAS_AVX2_PATH
  if (avx2) return lay_avx2(target, source, piece, words);
#endif
  for (const TableWord word : words) {
    lay_portable(Overlay(target, source, piece, word.letters), word.value);
  }
}

}  // namespace

void lay_words(LeastCost* target, const LeastCost* source, TileMask piece, Words words, bool avx2) {
  lay(target, source, piece, words, avx2);
}

void lay_words(Ways* target, const Ways* source, TileMask piece, Words words, bool avx2) {
  lay(target, source, piece, words, avx2);
}

}  // namespace litera::pangram
