#include "pangram/listing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pangram/shard_cuts.hpp"
#include "pangram/table_sizing.hpp"

namespace litera::pangram {
namespace {

Path without_waits(Path path) {
  std::erase(path, Tree::kWait);
  return path;
}

// Writes each solution once for every choice among its words' anagrams, the last word's changing
// fastest.
class Collector final : public Visitor {
 public:
  Collector(const Puzzle& puzzle, const Tree& tree, const Cursor& first, std::size_t most,
            const Control& control)
      : puzzle_(puzzle), tree_(tree), first_(first), room_(most), control_(control) {}

  bool go_on() override { return !control_.stopped(); }

  bool on_solution(const Path& path) override {
    words_ = 0;
    for (StepId step : path) {
      const GroupId group = tree_.group_of(step);
      if (group != Tree::kNoGroup) choices_[words_++] = {puzzle_.words_of(group), 0};
    }
    std::uint64_t done =
        first_.spellings > 0 && without_waits(path) == first_.path ? first_.spellings : 0;
    if (done > 0 && !advance(done)) return true;
    do {
      if (room_ == 0) {
        piece.rest = Cursor{without_waits(path), done};
        return false;
      }
      for (std::size_t word = 0; word < words_; ++word) {
        piece.rows.push_back(choices_[word].anagrams[choices_[word].place]);
      }
      piece.rows.push_back(kRowEnd);
      --room_;
      ++done;
    } while (advance(1));
    return true;
  }

  Piece piece;

 private:
  struct Choice {
    std::span<const WordId> anagrams;
    std::size_t place;
  };

  // Turns the choices like an odometer. False if that takes them past the last spelling.
  bool advance(std::uint64_t turns) {
    for (std::size_t word = words_; word-- > 0 && turns > 0;) {
      Choice& choice = choices_[word];
      if (choice.anagrams.size() == 1) continue;
      turns += choice.place;
      choice.place = turns % choice.anagrams.size();
      turns /= choice.anagrams.size();
    }
    return turns == 0;
  }

  const Puzzle& puzzle_;
  const Tree& tree_;
  const Cursor& first_;
  std::size_t room_;
  const Control& control_;
  std::array<Choice, kMaxTiles> choices_{};
  std::size_t words_ = 0;
};

}  // namespace

Listing::Listing(std::shared_ptr<const Puzzle> puzzle, bool avx2)
    : puzzle_(std::move(puzzle)), avx2_(avx2), tree_(*puzzle_, Pricing::of_limits(*puzzle_)) {}

void Listing::prepare(int most_letters, const Machine& machine, Control& control) {
  add_tables(tree_, std::min(most_letters, CostTable::kMostLetters), machine, control);
}

SizeEstimate Listing::estimate(const Range& range, std::size_t samples) const {
  return SizeEstimate(tree_, range, samples, avx2_);
}

std::vector<Path> Listing::cuts(const Range& range, std::size_t pieces) const {
  return cuts_of(tree_, range, pieces);
}

Piece Listing::solutions(const Cursor& first, const Path& end, std::size_t most,
                         const Control& control) const {
  Collector collector(*puzzle_, tree_, first, most, control);
  Walker walker(tree_, avx2_);
  for (const Branch& branch : branches_of(tree_, {first.path, end})) {
    if (!walker.walk(branch, collector)) break;
  }
  return std::move(collector.piece);
}

}  // namespace litera::pangram
