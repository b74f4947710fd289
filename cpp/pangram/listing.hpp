// Every solution of a puzzle in a fixed order, a bounded piece at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "common/control.hpp"
#include "pangram/size_estimate.hpp"

namespace litera::pangram {

// A place in the order: a path, and how many of its spellings come before the place.
struct Cursor {
  Path path;
  std::uint64_t spellings = 0;
};

struct Piece {
  Rows rows;
  std::optional<Cursor> rest;  // Where to go on, if the range has more than was asked for.
};

class Listing {
 public:
  Listing(std::shared_ptr<const Puzzle> puzzle, bool avx2);

  // Builds tables of up to 2^most_letters bytes each. They change only the speed.
  void prepare(int most_letters, const Machine& machine, Control& control);

  SizeEstimate estimate(const Range& range, std::size_t samples) const;
  std::vector<Path> cuts(const Range& range, std::size_t pieces) const;
  // Up to `most` solutions from `first` to before `end`. Safe to call from several threads.
  Piece solutions(const Cursor& first, const Path& end, std::size_t most,
                  const Control& control) const;

 private:
  std::shared_ptr<const Puzzle> puzzle_;
  bool avx2_;
  Tree tree_;
};

}  // namespace litera::pangram
