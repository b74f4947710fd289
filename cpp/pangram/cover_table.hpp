// A cell for every set of the lowest letters: the least cost of covering exactly that set, or the
// number of ways to.
//
// It is a dynamic program in layers by highest letter. A set with top letter n is a word with that
// letter plus a set of lower letters, so each word lays a shifted copy of the lower table over the
// layer. The layer and the words are split on bits, recursively, until a piece fits the L1 cache.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

#include "common/control.hpp"
#include "common/words.hpp"
#include "pangram/machine.hpp"

namespace litera::pangram {

// A word with its cost, or with its number of spellings, capped at what a cell holds.
struct TableWord {
  TileMask letters;
  std::uint16_t value;
};

// The two kinds of cell. Either's greatest value stands for all that is more, and among costs for
// "impossible".
using LeastCost = std::uint8_t;
using Ways = std::uint16_t;

template <class Cell>
class Table {
 public:
  static constexpr Cell kFull = std::numeric_limits<Cell>::max();
  // One vector holds a row: all the sets of this many letters.
  static constexpr int kRowLetters = std::bit_width(32 / sizeof(Cell)) - 1;
  static constexpr int kLeastLetters = 5, kMostLetters = 30;

  // What a hot loop keeps in registers.
  struct View {
    const Cell* cells;
    TileMask size;
    int swap;

    bool covers(TileMask letters) const { return letters < size; }
    // A set that is not covered reads as the empty one.
    TileMask place(TileMask letters) const {
      return place_of(letters & (0 - TileMask{covers(letters)}), swap);
    }
    const Cell& operator[](TileMask letters) const { return cells[place(letters)]; }
  };

  // Knows only the empty set.
  Table() = default;
  // Words with a higher letter are ignored. If the control is stopped, it knows only the empty set.
  Table(int letters, std::span<const TableWord> words, const Machine& machine, Control& control);

  // About how long a table takes to build, on one core.
  static double nanoseconds(int letters, std::span<const TableWord> words);
  static int letters_within(std::size_t bytes) {
    return std::min(static_cast<int>(std::bit_width(bytes / sizeof(Cell))) - 1, kMostLetters);
  }

  // Works out the sets with one letter more than the table has, and keeps none. `visit(first,
  // cells)` is called from several threads, for the cells that would lie from that place on.
  void look_above(std::span<const TableWord> words, const Machine& machine, Control& control,
                  const std::function<void(TileMask, std::span<const Cell>)>& visit) const;

  View view() const { return view_; }
  std::size_t bytes() const { return view_.size * sizeof(Cell); }

 private:
  struct Free {
    void operator()(void* storage) const { std::free(storage); }
  };

  // A word fills only the cells of a row that have its letters, and the lowest letters are in most
  // words. So they change places with the rarer letters `swap` bits up.
  static TileMask place_of(TileMask letters, int swap) {
    const TileMask differing = (letters ^ letters >> swap) & ((1 << kRowLetters) - 1);
    return letters ^ differing ^ differing << swap;
  }

  // The words within so many sets, with their letters in their places, sorted.
  static std::vector<TableWord> placed(std::span<const TableWord> words, TileMask size, int swap);
  Cell* allocate(std::size_t cells);

  static constexpr Cell kOfEmptySet = std::is_same_v<Cell, Ways> ? 1 : 0;
  std::unique_ptr<void, Free> storage_;
  View view_{&kOfEmptySet, 1, 0};
};

using CostTable = Table<LeastCost>;
using WaysTable = Table<Ways>;

}  // namespace litera::pangram
