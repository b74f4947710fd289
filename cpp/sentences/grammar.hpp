// A dependency grammar as numbers. What the features, slots and rules mean is Python's business.
//
// A sentence is a tree: every word takes one reading, and hangs on another word by one rule,
// except for the root, whose rule has no head.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace litera::sentences {

using Cost = int;
using Slots = std::uint64_t;   // Places at a word that can be filled once.
using Values = std::uint64_t;  // The values that a reading has for one feature.

// Above any real cost, and small enough that one for each letter can be added up.
inline constexpr Cost kNever = 1 << 20;
inline constexpr int kMaxRules = 256;

struct RuleSet {
  std::array<std::uint64_t, kMaxRules / 64> bits{};

  void add(int rule) { bits[rule / 64] |= std::uint64_t{1} << (rule % 64); }
  RuleSet operator&(const RuleSet& other) const {
    RuleSet both = *this;
    for (std::size_t part = 0; part < bits.size(); ++part) both.bits[part] &= other.bits[part];
    return both;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int part = 0; part < kMaxRules / 64; ++part) {
      for (auto rest = bits[part]; rest != 0; rest &= rest - 1) {
        visit(part * 64 + std::countr_zero(rest));
      }
    }
  }
};

// Passes when a feature of the head and a feature of the dependent share a value.
struct Test {
  int head_feature;
  int dependent_feature;
  Cost penalty;  // For failing; kNever rules the pair out.
};

struct SlotDemands {
  Slots fills;
  Slots needs;
  Slots forbids;
};

struct Rule {
  bool is_root;
  Cost cost;
  SlotDemands on_head;
  SlotDemands on_dependent;
  std::vector<Test> tests;
};

struct Reading {
  RuleSet as_head;
  RuleSet as_dependent;
  Slots needs;
  std::vector<Values> values;  // By feature.
};

// One way to read a word. `extra` is relative to the word's cheapest place in any sentence: it
// may be negative, but not once a rule's cost is added.
struct Option {
  int reading;
  Cost extra;
};

using Options = std::vector<Option>;

struct Grammar {
  std::vector<Rule> rules;
  std::vector<Reading> readings;
};

// The cost of hanging `dependent` on `head` by a rule that both may take; at least kNever if
// they do not fit.
inline Cost cost_of_arc(const Rule& rule, const Reading& head, const Reading& dependent) {
  Cost cost = rule.cost;
  for (const Test& test : rule.tests) {
    if ((head.values[test.head_feature] & dependent.values[test.dependent_feature]) != 0) continue;
    cost += test.penalty;
    if (cost >= kNever) break;
  }
  return cost;
}

}  // namespace litera::sentences
