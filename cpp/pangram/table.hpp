// A byte for every set of the lowest letters: the least cost of covering exactly that set, or the
// number of ways to.
//
// It is a dynamic program in layers by highest letter. A set with top letter n is a word with that
// letter plus a set of lower letters, so each word lays a shifted copy of the lower table over the
// layer. The layer and the words are split on bits, recursively, until a piece fits the L1 cache.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "common/control.hpp"
#include "pangram/machine.hpp"
#include "pangram/state.hpp"

namespace litera::pangram {

class Table {
 public:
  enum class Kind { kLeastCost, kWays };

  // A word, with its cost or its number of spellings.
  struct Entry {
    TileMask letters;
    std::uint8_t value;
  };

  // Stands for itself and all that is more, "impossible" among costs included.
  static constexpr std::uint8_t kFull = 255;
  // One vector holds a row: all the sets of this many letters.
  static constexpr int kRowLetters = 5;
  static constexpr int kMostLetters = 30;

  // What a hot loop keeps in registers.
  struct View {
    const std::uint8_t* bytes;
    TileMask size;
    int swap;

    bool covers(TileMask letters) const { return letters < size; }
    // A set that is not covered reads as the empty one.
    const std::uint8_t& operator[](TileMask letters) const {
      return bytes[place_of(letters & (0 - TileMask{covers(letters)}), swap)];
    }
  };

  // Knows only the empty set, which costs nothing.
  Table() = default;
  // Words with a higher letter are ignored. If the control is stopped, the table is unusable.
  Table(Kind kind, int letters, std::span<const Entry> words, const Machine& machine,
        Control& control);

  // About how long a table takes to build, on one core.
  static double nanoseconds(int letters, std::span<const Entry> words);

  View view() const { return view_; }

 private:
  struct Free {
    void operator()(std::uint8_t* storage) const;
  };

  // A word fills only the bytes of a row that have its letters, and the lowest letters are in most
  // words. So they change places with the rarer letters `swap` bits up.
  static TileMask place_of(TileMask letters, int swap) {
    const TileMask differing = (letters ^ letters >> swap) & ((1 << kRowLetters) - 1);
    return letters ^ differing ^ differing << swap;
  }

  static constexpr std::uint8_t kNothing = 0;
  std::unique_ptr<std::uint8_t, Free> storage_;
  View view_{&kNothing, 1, 0};
};

}  // namespace litera::pangram
