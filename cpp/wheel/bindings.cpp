#include "common/bindings.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "wheel/bitboard.hpp"
#include "wheel/layout.hpp"
#include "wheel/wheel_search.hpp"
#include "wheel/word_index.hpp"
#include "wheel/word_uses.hpp"

namespace litera {

namespace {

using namespace wheel;
using namespace nb::literals;

// These two keep the layout's sums within an int.
constexpr int kMaxEffort = 1'000'000;
constexpr int kMaxWorth = 1 << 22;
constexpr int kMaxCount = 1 << 24;

// A word id, a row, a column, and whether the word runs down.
using PlacedTuple = std::tuple<WordId, int, int, bool>;

using CostArray = nb::ndarray<const std::int32_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

using Surcharges = nb::ndarray<std::int32_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
// A word id, its worth, its family and its marks.
using OfferTuple = std::tuple<WordId, int, std::uint32_t, std::uint32_t>;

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

std::vector<std::tuple<WordId, Tile>> one_tile_short(const WordIndex& index, const nb::bytes& wheel,
                                                     int shortest) {
  std::vector<NearMiss> found;
  index.find_near(checked_wheel(wheel), std::clamp(shortest, 0, kMaxWheelTiles + 1), found);
  std::vector<std::tuple<WordId, Tile>> words;
  for (NearMiss each : found) words.emplace_back(each.word, each.tile);
  return words;
}

std::vector<PlacedTuple> laid_out(std::span<const WordId> ids, std::span<const Offer> offers,
                                  const GridLimits& limits, int effort, std::uint64_t seed,
                                  nb::handle check) {
  require(effort >= 0 && effort <= kMaxEffort, "the effort is out of range");
  std::vector<PlacedTuple> placed;
  // Most layouts are over sooner than a thread could start, so no thread watches them.
  const auto ask_python = [check] {
    const nb::gil_scoped_acquire acquired;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (!check.is_none()) check();
  };
  nb::gil_scoped_release released;
  for (const PlacedWord& word : lay_out(offers, limits, effort, seed, ask_python)) {
    placed.emplace_back(ids[word.offer], word.row, word.col, word.down);
  }
  return placed;
}

std::vector<PlacedTuple> lay_out_longest_first(const WordIndex& index,
                                               const std::vector<WordId>& ids,
                                               const GridLimits& limits, int effort,
                                               std::uint64_t seed, nb::handle check) {
  std::vector<Offer> offers;
  offers.reserve(ids.size());
  for (WordId id : ids) offers.push_back({.tiles = checked_word(index, id), .family = id});
  prefer_longest(offers, limits);
  return laid_out(ids, offers, limits, effort, seed, check);
}

std::vector<PlacedTuple> lay_out_offers(const WordIndex& index,
                                        const std::vector<OfferTuple>& given,
                                        const GridLimits& limits, int effort, std::uint64_t seed,
                                        nb::handle check) {
  std::vector<WordId> ids;
  std::vector<Offer> offers;
  for (const auto& [id, worth, family, marks] : given) {
    require(worth >= -kMaxWorth && worth <= kMaxWorth, "a word's worth is out of range");
    ids.push_back(id);
    offers.push_back({checked_word(index, id), worth, family, marks});
  }
  return laid_out(ids, offers, limits, effort, seed, check);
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

void make_brief(Brief* self, bool keyword, int min_letters, int max_letters, int min_word_length,
                int max_word_length, int min_words, int max_words, int missing_word_cost,
                int richness_cost, const nb::bytes& tiles) {
  require(min_letters >= 1 && min_letters <= max_letters && max_letters <= kMaxWheelTiles,
          "a wheel has 1 to 12 tiles");
  require(min_word_length >= 1 && min_word_length <= kMaxWheelTiles, "a word has 1 to 12 tiles");
  require(min_words >= 1 && min_words <= max_words && max_words <= kMaxCount,
          "the word counts are out of order");
  require(std::cmp_less_equal(tiles.size(), max_letters), "the wheel has no room for its tiles");
  new (self) Brief{
      keyword,   min_letters, max_letters,       min_word_length, max_word_length,
      min_words, max_words,   missing_word_cost, richness_cost,   wheel_of(checked_wheel(tiles))};
}

void make_search(WheelSearch* self, const WordIndex& index, std::vector<WordId> families,
                 Control& control) {
  const auto is_word = [&](WordId id) { return id < index.size(); };
  require(families.size() == index.size() && std::all_of(families.begin(), families.end(), is_word),
          "each word needs a family, which is a word id");
  nb::gil_scoped_release released;
  new (self) WheelSearch(index, std::move(families), control);
}

void hold(WheelSearch& search, const nb::bytes& wheel, bool held) {
  search.hold(wheel_of(checked_wheel(wheel)), held ? 1 : -1);
}

Costs checked_costs(const WheelSearch& search, CostArray prices, CostArray surcharges) {
  require(prices.size() == search.word_count() && surcharges.size() == search.word_count(),
          "each word needs a price and a surcharge");
  return {{prices.data(), prices.size()}, {surcharges.data(), surcharges.size()}};
}

std::vector<OfferTuple> offers(WheelSearch& search, const nb::bytes& wheel, const Brief& brief,
                               CostArray prices, CostArray surcharges, int wanted,
                               int cost_a_point) {
  require(cost_a_point > 0, "a point must cost something");
  const Costs costs = checked_costs(search, prices, surcharges);
  std::vector<OfferTuple> offered;
  for (const auto& [word, cost, marks] :
       search.open_words(wheel_of(checked_wheel(wheel)), brief, costs, wanted)) {
    offered.emplace_back(word, static_cast<int>(-cost / cost_a_point), search.family(word), marks);
  }
  return offered;
}

void make_uses(WordUses* self, std::vector<WordId> families, std::vector<std::int32_t> unused_costs,
               int reuse_cost, int use_cost) {
  const auto is_word = [&](WordId id) { return id < families.size(); };
  require(families.size() == unused_costs.size() &&
              std::all_of(families.begin(), families.end(), is_word),
          "each word needs a cost and a family, which is a word id");
  new (self) WordUses(std::move(families), std::move(unused_costs), reuse_cost, use_cost);
}

void count_uses(WordUses& uses, const std::vector<WordId>& words, int more_uses, int more_nearby,
                Surcharges surcharges) {
  require(surcharges.size() == uses.size(), "each word needs a surcharge");
  for (WordId word : words) {
    require(word < uses.size(), "a word id is out of range");
    uses.count(word, more_uses, more_nearby, {surcharges.data(), surcharges.size()});
  }
}

bool is_nearby(const WordUses& uses, WordId word) {
  require(word < uses.size(), "a word id is out of range");
  return uses.is_nearby(word);
}

std::vector<nb::bytes> cheapest(WheelSearch& search, const Brief& brief, CostArray prices,
                                CostArray surcharges, int tries, int wanted, std::uint64_t seed,
                                const Control& control, const nb::bytes& incumbent) {
  require(std::min(tries, wanted) >= 1 && std::max(tries, wanted) <= kMaxCount,
          "the budget is out of range");
  const Costs costs = checked_costs(search, prices, surcharges);
  const Wheel first = wheel_of(checked_wheel(incumbent));
  std::vector<Wheel> found;
  {
    nb::gil_scoped_release released;
    found = search.cheapest(brief, costs, {tries, wanted, seed, control}, first);
  }
  std::vector<nb::bytes> wheels;
  for (const Wheel& wheel : found) wheels.emplace_back(wheel.data(), wheel.size());
  return wheels;
}

}  // namespace

void bind_wheel(nb::module_ module) {
  nb::class_<GridLimits>(module, "GridLimits")
      .def("__init__", &make_limits, "max_rows"_a, "max_cols"_a, "min_words"_a, "max_words"_a);

  nb::class_<WordIndex>(module, "WordIndex")
      .def("__init__", &make_index)
      .def("buildable", &buildable)
      .def("buildable_with_slots", &buildable_with_slots)
      .def("one_tile_short", &one_tile_short)
      .def("lay_out_longest_first", &lay_out_longest_first, "words"_a, "limits"_a, "effort"_a,
           "seed"_a, "check"_a = nb::none())
      .def("lay_out_offers", &lay_out_offers, "offers"_a, "limits"_a, "effort"_a, "seed"_a,
           "check"_a = nb::none());

  nb::class_<Brief>(module, "Brief")
      .def("__init__", &make_brief, "keyword"_a, "min_letters"_a, "max_letters"_a,
           "min_word_length"_a, "max_word_length"_a, "min_words"_a, "max_words"_a,
           "missing_word_cost"_a = 0, "richness_cost"_a = 0, "tiles"_a = nb::bytes(""));

  nb::class_<WordUses>(module, "WordUses")
      .def("__init__", &make_uses)
      .def("count", &count_uses)
      .def("is_nearby", &is_nearby);

  nb::class_<WheelSearch>(module, "WheelSearch")
      .def("__init__", &make_search, nb::keep_alive<1, 2>())
      .def("demand", &WheelSearch::demand)
      .def("hold", &hold)
      .def("offers", &offers)
      .def("cheapest", &cheapest, "brief"_a, "prices"_a, "surcharges"_a, "tries"_a, "wanted"_a,
           "seed"_a, "control"_a, "incumbent"_a = nb::bytes(""));
}

}  // namespace litera
