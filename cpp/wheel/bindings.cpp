#include "common/bindings.hpp"

#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <tuple>

#include "wheel/bitboard.hpp"
#include "wheel/layout.hpp"
#include "wheel/word_index.hpp"

namespace litera {

namespace {

using namespace wheel;
using namespace nb::literals;

// These two keep the layout's sums within an int.
constexpr int kMaxEffort = 1'000'000;
constexpr int kMaxWorth = 1 << 22;

// A word id, a row, a column, and whether the word runs down.
using PlacedTuple = std::tuple<WordId, int, int, bool>;

void require(bool holds, const char* message) {
  if (!holds) throw std::invalid_argument(message);
}

Word checked_wheel(const nb::bytes& bytes) {
  const Word tiles = tiles_of(bytes);
  require(tiles.size() <= kMaxWheelTiles, "a wheel has at most 12 tiles");
  require(std::all_of(tiles.begin(), tiles.end(), [](Tile tile) { return tile < kMaxTiles; }),
          "a tile number is out of range");
  return tiles;
}

Word checked_word(const WordIndex& index, WordId id) {
  require(id < index.size(), "a word id is out of range");
  const Word tiles = index.word(id);
  require(tiles.size() >= 2 && tiles.size() <= kMaxWheelTiles, "a grid word has 2 to 12 tiles");
  return tiles;
}

std::vector<Spelled> spelled_by(const WordIndex& index, const nb::bytes& wheel, int shortest) {
  std::vector<Spelled> found;
  // Enough for most wheels without growing.
  found.reserve(64);
  index.find(checked_wheel(wheel), std::clamp(shortest, 0, kMaxWheelTiles + 1), found);
  std::sort(found.begin(), found.end(), [](Spelled a, Spelled b) { return a.word < b.word; });
  return found;
}

std::vector<WordId> buildable(const WordIndex& index, const nb::bytes& wheel, int shortest) {
  const auto found = spelled_by(index, wheel, shortest);
  std::vector<WordId> ids(found.size());
  std::transform(found.begin(), found.end(), ids.begin(), [](Spelled each) { return each.word; });
  return ids;
}

std::vector<std::tuple<WordId, SlotMask>> buildable_with_slots(const WordIndex& index,
                                                               const nb::bytes& wheel,
                                                               int shortest) {
  std::vector<std::tuple<WordId, SlotMask>> words;
  for (Spelled each : spelled_by(index, wheel, shortest)) words.emplace_back(each.word, each.slots);
  return words;
}

std::vector<PlacedTuple> laid_out(std::span<const WordId> ids, std::span<const Offer> offers,
                                  const GridLimits& limits, int effort, std::uint64_t seed) {
  require(effort >= 0 && effort <= kMaxEffort, "the effort is out of range");
  std::vector<PlacedTuple> placed;
  nb::gil_scoped_release released;
  for (const PlacedWord& word : lay_out(offers, limits, effort, seed)) {
    placed.emplace_back(ids[word.offer], word.row, word.col, word.down);
  }
  return placed;
}

std::vector<PlacedTuple> lay_out_longest_first(const WordIndex& index,
                                               const std::vector<WordId>& ids,
                                               const GridLimits& limits, int effort,
                                               std::uint64_t seed) {
  std::vector<Offer> offers;
  offers.reserve(ids.size());
  for (WordId id : ids) offers.push_back({.tiles = checked_word(index, id), .family = id});
  prefer_longest(offers, limits);
  return laid_out(ids, offers, limits, effort, seed);
}

std::vector<PlacedTuple> lay_out_offers(
    const WordIndex& index,
    const std::vector<std::tuple<WordId, int, std::uint32_t, std::uint32_t>>& given,
    const GridLimits& limits, int effort, std::uint64_t seed) {
  std::vector<WordId> ids;
  std::vector<Offer> offers;
  for (const auto& [id, worth, family, marks] : given) {
    require(worth >= -kMaxWorth && worth <= kMaxWorth, "a word's worth is out of range");
    ids.push_back(id);
    offers.push_back({checked_word(index, id), worth, family, marks});
  }
  return laid_out(ids, offers, limits, effort, seed);
}

void make_index(WordIndex* self, const nb::bytes& packed, int longest) {
  require(longest <= kMaxWheelTiles, "a wheel has at most 12 tiles");
  const auto tiles = tiles_of(packed);
  nb::gil_scoped_release released;
  new (self) WordIndex(tiles, longest);
}

void make_limits(GridLimits* self, int max_rows, int max_cols, int min_words, int max_words) {
  require(std::min(max_rows, max_cols) >= 1 && std::max(max_rows, max_cols) <= kBoardSide,
          "a grid has 1 to 16 rows and columns");
  require(min_words >= 1 && min_words <= max_words, "the word counts are out of order");
  new (self) GridLimits{max_rows, max_cols, min_words, max_words};
}

}  // namespace

void bind_wheel(nb::module_ module) {
  nb::class_<GridLimits>(module, "GridLimits")
      .def("__init__", &make_limits, "max_rows"_a, "max_cols"_a, "min_words"_a, "max_words"_a);

  nb::class_<WordIndex>(module, "WordIndex")
      .def("__init__", &make_index)
      .def("buildable", &buildable)
      .def("buildable_with_slots", &buildable_with_slots)
      .def("lay_out_longest_first", &lay_out_longest_first)
      .def("lay_out_offers", &lay_out_offers);
}

}  // namespace litera
