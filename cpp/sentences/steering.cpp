#include "sentences/steering.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace litera::sentences {
namespace {

using Way = Steering::Way;

constexpr std::uint8_t kAlwaysOffered = 0;
constexpr std::uint8_t kRootOffered = 1;
constexpr std::uint8_t kNeverOffered = 2;
constexpr int kFixedLinks = 3;

enum class Side { kHead, kDependent };

// Numbers the links, and records which readings offer each.
class LinkIndex {
 public:
  LinkIndex(const Grammar& grammar, const std::set<int>& readings)
      : grammar_(grammar), readings_(readings.begin(), readings.end()) {
    offers_.resize(grammar.readings.size());
  }

  const Links& offers(int reading) const { return offers_[reading]; }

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
  std::vector<int> rules_filling(Slots slot, const Reading& head) const {
    std::vector<int> rules;
    head.as_head.for_each([&](int rule) {
      if ((grammar_.rules[rule].on_head.fills & slot) != 0) rules.push_back(rule);
    });
    return rules;
  }

  // The link "a word on that side of me, by one of these rules".
  std::uint8_t link_to(Side side, const std::vector<int>& rules, const Reading& me) {
    std::vector<Values> key{static_cast<Values>(side)};
    for (int rule : rules) {
      key.push_back(static_cast<Values>(rule));
      for (const Test& test : grammar_.rules[rule].tests) {
        if (test.penalty < kNever) continue;
        key.push_back(me.values[side == Side::kHead ? test.dependent_feature : test.head_feature]);
      }
    }
    const auto [place, is_new] = by_key_.try_emplace(std::move(key));
    if (is_new) place->second = link_offered_by(partners(side, rules, me));
    return place->second;
  }

  std::vector<int> partners(Side side, const std::vector<int>& rules, const Reading& me) const {
    std::vector<int> found;
    for (int number : readings_) {
      const Reading& other = grammar_.readings[number];
      const auto fits = [&](int rule) {
        return side == Side::kHead ? may_join(rule, other, me) : may_join(rule, me, other);
      };
      if (std::ranges::any_of(rules, fits)) found.push_back(number);
    }
    return found;
  }

  bool may_join(int rule, const Reading& head, const Reading& dependent) const {
    const auto passes = [&](const Test& test) {
      return test.penalty < kNever ||
             (head.values[test.head_feature] & dependent.values[test.dependent_feature]) != 0;
    };
    return head.as_head.has(rule) && dependent.as_dependent.has(rule) &&
           std::ranges::all_of(grammar_.rules[rule].tests, passes);
  }

  std::uint8_t link_offered_by(const std::vector<int>& readings) {
    if (readings.empty()) return kNeverOffered;
    const auto next = kFixedLinks + by_offerers_.size() % (kLinkBits - kFixedLinks);
    const auto [place, is_new] =
        by_offerers_.try_emplace(readings, static_cast<std::uint8_t>(next));
    for (int reading : readings) offers_[reading][place->second] = true;
    return place->second;
  }

  const Grammar& grammar_;
  std::vector<int> readings_;
  std::vector<Links> offers_;
  std::map<std::vector<Values>, std::uint8_t> by_key_;
  std::map<std::vector<int>, std::uint8_t> by_offerers_;
};

// Keeps the cheapest way for each list of wants, cheapest first.
void tidy(std::vector<Way>& ways) {
  std::erase_if(ways,
                [](const Way& way) { return std::ranges::count(way.wants, kNeverOffered) != 0; });
  std::ranges::sort(ways, {}, [](const Way& way) { return std::pair(way.wants, way.cost); });
  ways.erase(std::ranges::unique(ways, {}, &Way::wants).begin(), ways.end());
  std::ranges::sort(ways, {}, &Way::cost);
}

Cost cheapest_way(const std::vector<Way>& ways, const Links& offered) {
  for (const auto& [cost, wants] : ways) {
    if (offered[wants[0]] && offered[wants[1]] && offered[wants[2]]) return cost;
  }
  return kNever;
}

}  // namespace

Steering::Steering(const Grammar& grammar, std::span<const Options> roles) : roles_(roles.size()) {
  std::set<int> readings;
  for (const Options& options : roles) {
    for (const Option& option : options) readings.insert(option.reading);
  }
  LinkIndex links(grammar, readings);
  std::vector<Role> by_reading(grammar.readings.size());
  for (int number : readings) {
    const Reading& reading = grammar.readings[number];
    reading.as_dependent.for_each([&](int rule) {
      Role& role = by_reading[number];
      (grammar.rules[rule].is_root ? role.as_root : role.as_dependent)
          .push_back(links.way_of(reading, rule));
    });
  }
  for (std::size_t number = 0; number < roles.size(); ++number) {
    Role& role = roles_[number];
    for (const auto [reading, extra] : roles[number]) {
      role.offers |= links.offers(reading);
      for (const Way& way : by_reading[reading].as_root) {
        role.as_root.push_back({way.cost + extra, way.wants});
      }
      for (const Way& way : by_reading[reading].as_dependent) {
        role.as_dependent.push_back({way.cost + extra, way.wants});
      }
    }
    tidy(role.as_root);
    tidy(role.as_dependent);
    role.offers[kRootOffered] = !role.as_root.empty();
  }
}

Cost Steering::least_charge(std::span<const int> roles, const Links& coming) const {
  Links once = coming;
  once[kAlwaysOffered] = true;
  Links twice = once;
  for (int role : roles) {
    twice |= once & offers(role);
    once |= offers(role);
  }
  Cost all_dependent = 0;
  Cost root_surcharge = coming[kRootOffered] ? 0 : kNever;
  for (int number : roles) {
    const Role& role = roles_[number];
    const Links by_others = twice | (once & ~role.offers);
    const Cost as_dependent = cheapest_way(role.as_dependent, by_others);
    const Cost as_root = cheapest_way(role.as_root, by_others);
    all_dependent += as_dependent;
    if (as_root < kNever) root_surcharge = std::min(root_surcharge, as_root - as_dependent);
  }
  return all_dependent + root_surcharge;
}

}  // namespace litera::sentences
