#include "common/bindings.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "sentences/next_words.hpp"
#include "sentences/sentence_search.hpp"

namespace litera::sentences {
namespace {

template <class Item, std::size_t Axes = 1>
using Array = nb::ndarray<const Item, nb::ndim<Axes>, nb::c_contig, nb::device::cpu>;
using SlotTuple = std::tuple<Slots, Slots, Slots>;
using TestTuple = std::tuple<int, int, Cost>;
using RuleTuple = std::tuple<bool, Cost, SlotTuple, SlotTuple, std::vector<TestTuple>>;

// A row of `readings` starts with two rule sets and the slots needed, and goes on with features.
constexpr std::size_t kRuleSetSize = kMaxRules / 64;
constexpr std::size_t kFirstFeature = 2 * kRuleSetSize + 1;
constexpr Cost kMostCost = kNever / (4 * kMaxTiles);

void require(bool holds, const char* fault) {
  if (!holds) throw std::invalid_argument(fault);
}

bool is_index(int index, std::size_t size) {
  return index >= 0 && static_cast<std::size_t>(index) < size;
}

Rule rule_of(const RuleTuple& fields, std::size_t features) {
  const auto& [is_root, cost, on_head, on_dependent, tests] = fields;
  require(cost >= 0 && cost <= kMostCost, "a rule's cost is out of range");
  const auto demands = [](const SlotTuple& slots) {
    return SlotDemands{std::get<0>(slots), std::get<1>(slots), std::get<2>(slots)};
  };
  Rule rule{is_root, cost, demands(on_head), demands(on_dependent), {}};
  for (const auto& [of_head, of_dependent, penalty] : tests) {
    require(is_index(of_head, features) && is_index(of_dependent, features), "no such feature");
    require(penalty >= 0 && penalty <= kNever, "a penalty is out of range");
    rule.tests.push_back({of_head, of_dependent, penalty});
  }
  return rule;
}

Grammar grammar_of(const std::vector<RuleTuple>& rules, const Array<std::uint64_t, 2>& readings) {
  const std::size_t width = readings.shape(1);
  require(rules.size() <= kMaxRules && width >= kFirstFeature, "too many rules, or short rows");
  Grammar grammar;
  for (const auto& rule : rules) grammar.rules.push_back(rule_of(rule, width - kFirstFeature));
  for (std::size_t number = 0; number < readings.shape(0); ++number) {
    const std::uint64_t* row = readings.data() + number * width;
    Reading reading{{}, {}, row[kFirstFeature - 1], {row + kFirstFeature, row + width}};
    std::copy_n(row, kRuleSetSize, reading.as_head.bits.begin());
    std::copy_n(row + kRuleSetSize, kRuleSetSize, reading.as_dependent.bits.begin());
    const auto check = [&](int rule) { require(is_index(rule, rules.size()), "no such rule"); };
    reading.as_head.for_each(check);
    reading.as_dependent.for_each(check);
    grammar.readings.push_back(reading);
  }
  return grammar;
}

// A row of `options` is a role, a reading and its extra cost. Roles come in order, without gaps.
std::vector<Options> roles_of(const Array<std::int32_t, 2>& options, std::size_t readings) {
  require(options.shape(1) == 3, "an option is three numbers");
  std::vector<Options> roles;
  for (std::size_t row = 0; row < options.shape(0); ++row) {
    const int role = options(row, 0), reading = options(row, 1), extra = options(row, 2);
    require(is_index(role, roles.size() + 1) && is_index(reading, readings), "no such reading");
    require(extra >= -kMostCost && extra <= kMostCost, "an option's cost is out of range");
    if (role == std::ssize(roles)) roles.emplace_back();
    roles[role].push_back({reading, extra});
  }
  return roles;
}

Puzzle puzzle_of(TileMask letters, const Array<TileMask>& masks, const Array<std::int32_t>& costs,
                 int first_spare, int most_words, int most_spare) {
  require(masks.size() == costs.size(), "masks and costs differ in length");
  require(is_index(first_spare, masks.size() + 1), "first_spare is out of range");
  require(is_index(most_words, kMaxTiles + 1) && is_index(most_spare, kMaxTiles + 1),
          "a limit is out of range");
  Puzzle puzzle{letters, {}, first_spare, most_words, most_spare};
  for (int word = 0; word < static_cast<int>(masks.size()); ++word) {
    require(masks(word) != 0 && (masks(word) & ~letters) == 0, "a word is outside the letters");
    require(costs(word) >= 0 && costs(word) < kNever, "a word's cost is out of range");
    puzzle.candidates.push_back({masks(word), costs(word), word});
  }
  return puzzle;
}

Covers covers_of(const Puzzle& puzzle, int letters, Cost most_budget,
                 const pangram::Machine& machine, Control& control) {
  require(
      letters >= pangram::CostTable::kLeastLetters && letters <= pangram::CostTable::kMostLetters,
      "the table's size is out of range");
  require(most_budget >= 0 && most_budget < kNever / 2, "the budget is out of range");
  const nb::gil_scoped_release released;
  return {puzzle, {letters, most_budget}, machine, control};
}

Effort effort_of(Cost budget, Work most_work, std::vector<std::pair<int, Cost>> charges) {
  require(budget >= 0 && budget < kNever / 2, "the budget is out of range");
  for (const auto& [word, charge] : charges) {
    require(charge >= 0 && charge <= kNever, "a charge is out of range");
  }
  return {budget, most_work, std::move(charges)};
}

void check_roles(const Language& language, const std::vector<int>& roles) {
  for (int role : roles) require(is_index(role, language.roles.size()), "no such role");
}

Round checked_sentences(const Language& language, std::vector<int> given,
                        const Array<std::int32_t>& roles, const Covers& covers, Cost floor,
                        const Effort& effort, int threads, Control& control, Preview& preview) {
  const WordRoles word_roles{std::move(given), {roles.data(), roles.data() + roles.size()}};
  require(std::ssize(word_roles.role_of) == covers.puzzle.first_spare, "each word needs a role");
  require(word_roles.given.size() <= kMaxTiles && threads > 0, "a size is out of range");
  check_roles(language, word_roles.given);
  check_roles(language, word_roles.role_of);
  const nb::gil_scoped_release released;
  return find_sentences(language, word_roles, covers, floor, effort, threads, control, preview);
}

std::vector<std::tuple<int, int, int>> tuples_of(const Tree& tree) {
  std::vector<std::tuple<int, int, int>> tuples;
  for (auto [reading, head, rule] : tree.attachments) tuples.emplace_back(reading, head, rule);
  return tuples;
}

std::optional<Found> parse(const Language& language, const std::vector<int>& roles, Cost budget) {
  require(roles.size() <= kMaxTiles && budget < kNever / 2, "a size is out of range");
  check_roles(language, roles);
  if (Outlook(language.bound).least_charge(roles, {}) > budget) return std::nullopt;
  std::vector<const Options*> words;
  for (int role : roles) words.push_back(&language.roles[role]);
  auto tree = Parser(language.grammar).cheapest(words, budget);
  if (!tree) return std::nullopt;
  return Found{tree->cost, {}, std::move(*tree)};
}

void bind_inputs(nb::module_& module) {
  nb::class_<Language>(module, "Language")
      .def("__init__", [](Language* self, const std::vector<RuleTuple>& rules,
                          const Array<std::uint64_t, 2>& readings,
                          const Array<std::int32_t, 2>& options, const Control& control) {
        const nb::gil_scoped_release released;
        new (self)
            Language(grammar_of(rules, readings), roles_of(options, readings.shape(0)), control);
      });
  nb::class_<Puzzle>(module, "Puzzle").def(nb::new_(&puzzle_of));
  nb::class_<Covers>(module, "Covers").def(nb::new_(&covers_of));
  nb::class_<Effort>(module, "Effort").def(nb::new_(&effort_of));
}

void bind_results(nb::module_& module) {
  nb::class_<Found>(module, "Found")
      .def_ro("cost", &Found::cost)
      .def_ro("words", &Found::words)
      .def_prop_ro("tree", [](const Found& found) { return tuples_of(found.tree); });
  nb::class_<Round>(module, "Round")
      .def("take_sentences", [](Round& round) { return std::move(round.sentences); })
      .def_ro("work", &Round::work);
  nb::class_<Preview>(module, "Preview")
      .def(nb::init())
      .def("take_sentences", &Preview::take_sentences);
  nb::class_<Finish>(module, "Finish")
      .def_ro("word", &Finish::word)
      .def_ro("cost", &Finish::cost)
      .def_ro("cover", &Finish::cover);
  nb::class_<Finishes>(module, "Finishes")
      .def("take_found", [](Finishes& finishes) { return std::move(finishes.found); })
      .def_ro("work", &Finishes::work);
}

}  // namespace
}  // namespace litera::sentences

void litera::bind_sentences(nb::module_ module) {
  using namespace sentences;
  module.attr("NEVER") = kNever;
  module.attr("MAX_RULES") = kMaxRules;
  bind_inputs(module);
  bind_results(module);
  module.def("parse", &parse);
  module.def("find_sentences", &checked_sentences);
  module.def("find_finishes", &find_finishes, nb::call_guard<nb::gil_scoped_release>());
}
