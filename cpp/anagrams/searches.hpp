// The three walks of the tree. Each keeps within `memory` bytes.
#pragma once

#include "anagrams/memo.hpp"
#include "anagrams/spellings.hpp"
#include "common/control.hpp"
#include "pangram/wide_integer.hpp"

namespace litera::anagrams {

using Count = pangram::Natural<5>;

// The number of solutions, or of those seen before it was stopped. Positions that are reached
// again are not walked again. It stops by itself once past `enough`, unless that is 0. Throws
// `std::overflow_error` past 2^160.
Count count(const Puzzle& puzzle, bool merge_anagrams, std::uint32_t enough, std::size_t memory,
            Control& control);

struct Cheapest {
  Rows rows;
  bool gave_up;
};

// The `limit` cheapest solutions, with ties in the order of the listing. Rounds of search raise a
// limit on the cost. It gives up, with the best so far, after looking at `most_work` candidates.
Cheapest cheapest(const Puzzle& puzzle, const Prices& prices, std::size_t limit,
                  std::uint64_t most_work, std::size_t memory, Control& control);

// Every solution, a few at a time. It remembers the positions that have none.
class Listing {
 public:
  Listing(const Puzzle& puzzle, std::size_t memory);

  // About `size` more numbers; fewer if they are slow to come, so that no call takes long.
  Rows more(std::size_t size);
  double progress() const;
  bool is_done() const { return depth_ < 0; }

 private:
  void walk();

  Tree tree_;
  Memo<bool> dead_ends_;
  std::vector<Frame> frames_;
  std::vector<std::uint64_t> found_before_;  // By depth: when its frame was opened.
  std::uint64_t found_ = 0, work_ = 0;
  int depth_ = 0;
  Spellings spellings_;
  bool is_spelling_ = false;
};

}  // namespace litera::anagrams
