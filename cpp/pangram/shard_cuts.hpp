// Where to cut a range of the search into pieces of about equal work.
//
// The range's work is dealt out from the top: a state's part goes to its children by their chances,
// until every part is well below a piece. Cutting at a `SizeEstimate`'s samples would make some
// pieces slivers and others huge.
#pragma once

#include <vector>

#include "pangram/walker.hpp"

namespace litera::pangram {

// Up to `pieces` - 1 paths within the range, in order.
std::vector<Path> cuts_of(const Tree& tree, const Range& range, std::size_t pieces);

}  // namespace litera::pangram
