#include "common/bindings.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <numeric>
#include <stdexcept>

#include "anagrams/line_writer.hpp"
#include "anagrams/searches.hpp"
#include "anagrams/word_order.hpp"

namespace litera::anagrams {
namespace {

template <class Item, std::size_t Axes = 1>
using Array = nb::ndarray<const Item, nb::ndim<Axes>, nb::c_contig, nb::device::cpu>;
using Numbers = nb::ndarray<nb::numpy, std::int32_t, nb::ndim<1>>;

void require(bool holds, const char* fault) {
  if (!holds) throw std::invalid_argument(fault);
}

template <class Work>
auto without_gil(Work work) {
  const nb::gil_scoped_release released;
  return work();
}

Numbers numbers_of(Rows rows) {
  auto* owned = new Rows(std::move(rows));
  const nb::capsule owner(owned, [](void* held) noexcept { delete static_cast<Rows*>(held); });
  return Numbers(owned->data(), {owned->size()}, owner);
}

// Holds the bytes that its words point into.
struct OwnedPuzzle : Puzzle {
  nb::bytes packed;
};

OwnedPuzzle puzzle_of(const nb::bytes& packed, const Array<std::int32_t>& costs,
                      const LetterCounts& letters, int most_words, int most_spare, int blanks,
                      int spare_cost) {
  const Puzzle puzzle{unpack_words(tiles_of(packed)),
                      {costs.data(), costs.data() + costs.size()},
                      letters,
                      most_words,
                      most_spare,
                      blanks,
                      spare_cost};
  const auto is_small = [](Cost number) { return number >= 0 && number <= kMaxSlots; };
  require(puzzle.words.size() == costs.size() && costs.size() < 1 << 24, "each word needs a cost");
  require(std::ranges::all_of(puzzle.costs, [](Cost cost) { return cost >= 0; }) && spare_cost >= 0,
          "a cost is below zero");
  require(std::ranges::all_of(puzzle.words, is_small, &Word::size), "a word is too long");
  require(std::ranges::all_of(letters, is_small) &&
              is_small(std::reduce(letters.begin(), letters.end())),
          "too many letters");
  require(most_words >= 0 && most_spare >= 0 && is_small(blanks), "a limit is out of range");
  return {puzzle, packed};
}

// The places of the words that lack no more than `blanks` tiles.
Numbers fitting(const nb::bytes& packed, const LetterCounts& letters, int blanks) {
  Rows places;
  const auto words = unpack_words(tiles_of(packed));
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (shortfall(words[place], letters) <= blanks) places.push_back(static_cast<int>(place));
  }
  return numbers_of(std::move(places));
}

std::pair<Numbers, bool> find_cheapest(const OwnedPuzzle& puzzle,
                                       const std::array<int, kMaxTiles>& tile_prices,
                                       int word_price, std::size_t limit, std::uint64_t most_work,
                                       std::size_t memory, Control& control) {
  require(limit > 0 && word_price >= 0, "a limit or a price is out of range");
  Prices prices{{}, word_price};
  std::ranges::copy(tile_prices, prices.tiles.begin());
  auto found =
      without_gil([&] { return cheapest(puzzle, prices, limit, most_work, memory, control); });
  return {numbers_of(std::move(found.rows)), found.gave_up};
}

LineWriter writer_of(const std::array<std::string, 6>& style, const std::string& given,
                     Cost given_cost, const std::vector<std::string>& words,
                     const OwnedPuzzle& puzzle, std::vector<std::string> tiles) {
  require(words.size() == puzzle.words.size(), "each word needs a text");
  tiles.resize(kMaxTiles);
  const auto& [start, between, before_cost, before_unused, after_unused, end] = style;
  const LineStyle parts{start, between, before_cost, before_unused, after_unused, end};
  return {parts, given, given_cost, words, puzzle.costs, tiles};
}

// `costs` has a square for each phrase. Gives the orders of all, one after another.
Numbers best_orders(const Array<float, 3>& costs) {
  const std::size_t size = costs.shape(1);
  require(size > 1 && costs.shape(2) == size, "costs come in squares");
  return numbers_of(without_gil([&] {
    Rows orders(costs.shape(0) * (size - 1));
    WordOrder order(static_cast<int>(size));
    for (std::size_t phrase = 0; phrase < costs.shape(0); ++phrase) {
      order.find(costs.data() + phrase * size * size,
                 std::span(orders).subspan(phrase * (size - 1), size - 1));
    }
    return orders;
  }));
}

void bind_listing(nb::module_& module) {
  nb::class_<LineWriter>(module, "LineWriter").def(nb::new_(&writer_of));
  nb::class_<Listing>(module, "Listing")
      .def(nb::init<const OwnedPuzzle&, std::size_t>(), nb::keep_alive<1, 2>())
      .def_prop_ro("progress", &Listing::progress)
      .def_prop_ro("is_done", &Listing::is_done)
      .def("rows",
           [](Listing& listing, std::size_t size) {
             return numbers_of(without_gil([&] { return listing.more(size); }));
           })
      .def("lines", [](Listing& listing, LineWriter& writer, std::size_t size) {
        const auto text = without_gil([&] { return writer.write(listing.more(size)); });
        return nb::bytes(text.data(), text.size());
      });
}

}  // namespace
}  // namespace litera::anagrams

void litera::bind_anagrams(nb::module_ module) {
  using namespace anagrams;
  module.attr("MAX_LETTERS") = kMaxSlots;
  nb::class_<OwnedPuzzle>(module, "Puzzle").def(nb::new_(&puzzle_of));
  bind_listing(module);
  module.def("fitting", &fitting);
  module.def("cheapest", &find_cheapest);
  module.def("best_orders", &best_orders);
  module.def(
      "count",
      [](const OwnedPuzzle& puzzle, bool merge_anagrams, std::uint32_t enough, std::size_t memory,
         Control& control) { return count(puzzle, merge_anagrams, enough, memory, control).limbs; },
      nb::call_guard<nb::gil_scoped_release>());
}
