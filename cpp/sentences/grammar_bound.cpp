#include "sentences/grammar_bound.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace litera::sentences {
namespace {

using Way = GrammarBound::Way;
using ReadingSet = std::vector<std::uint64_t>;  // A bit for each reading.

using Links = std::vector<Link>;

constexpr Link kNeverOffered = 1;
constexpr int kFixedLinks = 2;

enum class Side { kHead, kDependent };

Side opposite(Side side) { return side == Side::kHead ? Side::kDependent : Side::kHead; }

// Numbers the links, and records which readings offer each.
class LinkIndex {
 public:
  LinkIndex(const Grammar& grammar, const std::set<int>& readings)
      : grammar_(grammar), offers_(grammar.readings.size()) {
    for (Side side : {Side::kHead, Side::kDependent}) {
      for (int number : readings) {
        const Reading& reading = grammar.readings[number];
        (side == Side::kHead ? reading.as_head : reading.as_dependent).for_each([&](int rule) {
          classes_of(side, rule)[tested_values(side, rule, reading)].push_back(number);
        });
      }
    }
  }

  const Links& offers(int reading) const { return offers_[reading]; }
  std::size_t count() const {
    return std::min<std::size_t>(kFixedLinks + by_offerers_.size(), kLinks);
  }

  Way way_of(const Reading& reading, int number) {
    const Rule& rule = grammar_.rules[number];
    Way way{rule.cost, {kAlwaysOffered, kAlwaysOffered, kAlwaysOffered}};
    std::size_t count = 0;
    if (!rule.is_root) way.wants[count++] = link_to(Side::kHead, {number}, reading);
    Slots open = (reading.needs | rule.on_dependent.needs) & ~rule.on_dependent.fills;
    for (; open != 0 && count < way.wants.size(); open &= open - 1) {
      const Slots slot = Slots{1} << std::countr_zero(open);
      way.wants[count++] = link_to(Side::kDependent, rules_filling(slot, reading), reading);
    }
    return way;
  }

 private:
  // Readings on one side of a rule, by the values that it insists on.
  using Classes = std::map<std::vector<Values>, std::vector<int>>;

  Classes& classes_of(Side side, int rule) { return classes_[static_cast<int>(side)][rule]; }

  std::vector<Values> tested_values(Side side, int rule, const Reading& reading) const {
    std::vector<Values> values;
    for (const Test& test : grammar_.rules[rule].tests) {
      if (test.penalty < kNever) continue;
      values.push_back(
          reading.values[side == Side::kHead ? test.head_feature : test.dependent_feature]);
    }
    return values;
  }

  std::vector<int> rules_filling(Slots slot, const Reading& head) const {
    std::vector<int> rules;
    head.as_head.for_each([&](int rule) {
      if ((grammar_.rules[rule].on_head.fills & slot) != 0) rules.push_back(rule);
    });
    return rules;
  }

  // The link "a word on that side of me, by one of these rules".
  Link link_to(Side side, const std::vector<int>& rules, const Reading& me) {
    std::vector<Values> key{static_cast<Values>(side)};
    for (int rule : rules) {
      key.push_back(static_cast<Values>(rule));
      std::ranges::copy(tested_values(opposite(side), rule, me), std::back_inserter(key));
    }
    const auto [place, is_new] = by_key_.try_emplace(std::move(key));
    if (is_new) place->second = link_offered_by(partners(side, rules, me));
    return place->second;
  }

  ReadingSet partners(Side side, const std::vector<int>& rules, const Reading& me) {
    ReadingSet found(offers_.size() / 64 + 1);
    for (int rule : rules) {
      const auto mine = tested_values(opposite(side), rule, me);
      for (const auto& [theirs, readings] : classes_of(side, rule)) {
        if (!std::ranges::equal(mine, theirs, [](Values a, Values b) { return (a & b) != 0; }))
          continue;
        for (int number : readings) found[number / 64] |= std::uint64_t{1} << number % 64;
      }
    }
    return found;
  }

  Link link_offered_by(const ReadingSet& readings) {
    if (std::ranges::all_of(readings, std::logical_not<>())) return kNeverOffered;
    const auto next = kFixedLinks + by_offerers_.size() % (kLinks - kFixedLinks);
    const auto [place, is_new] = by_offerers_.try_emplace(readings, static_cast<Link>(next));
    for (std::size_t part = 0; is_new && part < readings.size(); ++part) {
      for (auto rest = readings[part]; rest != 0; rest &= rest - 1) {
        offers_[part * 64 + std::countr_zero(rest)].push_back(place->second);
      }
    }
    return place->second;
  }

  const Grammar& grammar_;
  std::vector<Links> offers_;
  std::array<std::array<Classes, kMaxRules>, 2> classes_;
  std::map<std::vector<Values>, Link> by_key_;
  std::map<ReadingSet, Link> by_offerers_;
};

// Keeps the cheapest way for each list of wants, cheapest first.
void tidy(std::vector<Way>& ways) {
  std::erase_if(ways,
                [](const Way& way) { return std::ranges::count(way.wants, kNeverOffered) != 0; });
  std::ranges::sort(ways, {}, [](const Way& way) { return std::pair(way.wants, way.cost); });
  ways.erase(std::ranges::unique(ways, {}, &Way::wants).begin(), ways.end());
  std::ranges::sort(ways, {}, &Way::cost);
}

}  // namespace

GrammarBound::GrammarBound(const Grammar& grammar, std::span<const Options> roles,
                           const Control& control)
    : roles_(roles.size()) {
  std::set<int> readings;
  for (const Options& options : roles) {
    for (const Option& option : options) readings.insert(option.reading);
  }
  LinkIndex links(grammar, readings);
  std::vector<Role> by_reading(grammar.readings.size());
  for (int number : readings) {
    if (control.stopped()) return;
    const Reading& reading = grammar.readings[number];
    reading.as_dependent.for_each([&](int rule) {
      Role& role = by_reading[number];
      (grammar.rules[rule].is_root ? role.as_root : role.as_dependent)
          .push_back(links.way_of(reading, rule));
    });
  }
  set_size_ = links.count() / 64 + 1;
  offers_.resize(roles.size() * set_size_);
  for (std::size_t number = 0; number < roles.size() && !control.stopped(); ++number) {
    Role& role = roles_[number];
    for (const auto [reading, extra] : roles[number]) {
      for (Link link : links.offers(reading)) {
        offers_[number * set_size_ + link / 64] |= std::uint64_t{1} << link % 64;
      }
      for (const Way& way : by_reading[reading].as_root) {
        role.as_root.push_back({way.cost + extra, way.wants});
      }
      for (const Way& way : by_reading[reading].as_dependent) {
        role.as_dependent.push_back({way.cost + extra, way.wants});
      }
    }
    tidy(role.as_root);
    tidy(role.as_dependent);
  }
}

}  // namespace litera::sentences
