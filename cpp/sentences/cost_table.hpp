// For every set of the lowest letters, the least cost of spelling exactly that set with words.
//
// It is a dynamic program in layers by highest letter: a set with top letter n is some word with
// that letter plus a set of lower letters, so each word lays a shifted copy of the lower table,
// plus its cost, over the layer and keeps the minimum.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "common/control.hpp"
#include "common/words.hpp"
#include "pangram/machine.hpp"
#include "sentences/grammar.hpp"

namespace litera::sentences {

// A word as the search sees it.
struct Entry {
  TileMask mask;
  Cost cost;
  int word;
};

class CostTable {
 public:
  // Costs are bytes. The dearest stands for anything dearer too.
  static constexpr std::uint8_t kDearest = 254;
  static constexpr std::uint8_t kImpossible = 255;
  // The table is worked on in rows of all the sets of this many lowest letters.
  static constexpr int kRowLetters = 5;

  // Words with a higher letter are ignored. If the control is stopped, the table is unusable.
  CostTable(int letters, std::span<const Entry> words, const pangram::Machine& machine,
            Control& control);

  bool covers(TileMask letters) const { return letters < size_; }
  Cost least(TileMask letters) const {
    return costs_[letters] == kImpossible ? kNever : costs_[letters];
  }

 private:
  void fill_first_row(std::span<const Entry> words);

  TileMask size_;
  std::unique_ptr<std::uint8_t[]> storage_;
  std::uint8_t* costs_ = nullptr;  // Within the storage, at the start of a cache line.
};

}  // namespace litera::sentences
