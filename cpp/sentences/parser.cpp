#include "sentences/parser.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace litera::sentences {

Parser::Parser(const Grammar& grammar) : grammar_(grammar) {
  for (int rule = 0; rule < std::ssize(grammar.rules); ++rule) {
    if (grammar.rules[rule].is_root) root_rules_.add(rule);
  }
}

std::optional<Tree> Parser::cheapest(std::span<const Options* const> words, Cost budget) {
  steps_ = 0;
  budget_ = budget;
  if (words.empty()) return std::nullopt;
  nodes_.clear();
  for (int word = 0; word < std::ssize(words); ++word) {
    for (const auto [reading, extra] : *words[word]) {
      if (extra > budget) continue;
      nodes_.push_back({word, reading, extra, &grammar_.readings[reading], false, 0});
    }
  }
  if (arcs_.size() <= words.size()) arcs_.resize(words.size() + 1);
  arcs_[0].clear();
  for (int node = 0; node < std::ssize(nodes_); ++node) add_arcs_of(node);
  states_.assign(words.size(), State{});
  attach(0, 0);
  return std::exchange(best_, std::nullopt);
}

void Parser::add_arcs_of(int dependent) {
  const Node& node = nodes_[dependent];
  const auto add = [&](int head, int rule, Cost cost) {
    cost += node.extra;
    if (cost <= budget_) arcs_[0].push_back({dependent, head, rule, cost});
  };
  (node.reading->as_dependent & root_rules_).for_each([&](int rule) {
    add(kNoHead, rule, grammar_.rules[rule].cost);
  });
  for (int head = 0; head < std::ssize(nodes_); ++head) {
    if (nodes_[head].word == node.word) continue;
    const Reading& above = *nodes_[head].reading;
    (above.as_head & node.reading->as_dependent).for_each([&](int rule) {
      add(head, rule, cost_of_arc(grammar_.rules[rule], above, *node.reading));
    });
  }
}

void Parser::attach(std::size_t depth, Cost spent) {
  Arcs& arcs = arcs_[depth];
  if (steps_ > kMostSteps || !narrow(arcs, spent)) return;
  if (depth == states_.size()) return keep(spent);

  const auto fewest = std::ranges::min_element(choices_, {}, [](const Choice& choice) {
    return std::pair(choice.count == 0, choice.count);
  });
  const int word = static_cast<int>(fewest - choices_.begin());
  const auto others = std::partition(
      arcs.begin(), arcs.end(), [&](const Arc& arc) { return word_of(arc.dependent) == word; });
  // The order is total, so that ties between trees break alike on every platform.
  std::ranges::sort(arcs.begin(), others, {}, [](const Arc& arc) {
    return std::tuple(arc.cost, arc.rule, arc.dependent, arc.head);
  });
  for (const Arc& arc : std::span(arcs.begin(), others)) {
    const Rule& rule = grammar_.rules[arc.rule];
    const int head_word = word_of(arc.head), above = arc.head == kNoHead ? word : head_word;
    const State word_before = states_[word], above_before = states_[above];
    settle(arc.dependent, rule.on_dependent);
    if (arc.head != kNoHead) settle(arc.head, rule.on_head);
    states_[word].head_word = head_word;
    states_[word].rule = arc.rule;

    steps_ += arcs.end() - others;
    arcs_[depth + 1].clear();
    std::copy_if(others, arcs.end(), std::back_inserter(arcs_[depth + 1]), [&](const Arc& other) {
      return (other.head != kNoHead || arc.head != kNoHead) && is_open(other);
    });
    attach(depth + 1, spent + arc.cost);
    states_[above] = above_before;
    states_[word] = word_before;
  }
}

// Drops arcs until each that is left may be in a tree within the budget. False if there is no tree.
bool Parser::narrow(Arcs& arcs, Cost spent) {
  for (;;) {
    const Cost slack = budget_ - spent - tally(arcs);
    const auto is_served = [&](const State& state) {
      return state.node == kOpen || can_meet_needs(state.node, {});
    };
    if (slack < 0 || !std::ranges::all_of(states_, is_served)) return false;
    const auto is_dead = [&](const Arc& arc) {
      const Rule& rule = grammar_.rules[arc.rule];
      return arc.cost - choices_[word_of(arc.dependent)].least > slack ||
             !can_meet_needs(arc.dependent, rule.on_dependent) ||
             (arc.head != kNoHead &&
              !(nodes_[arc.head].is_viable && can_meet_needs(arc.head, rule.on_head)));
    };
    if (std::erase_if(arcs, is_dead) == 0) return true;
  }
}

// Notes what the arcs leave to each word and node. Returns the least that the words not yet
// attached add, which is at least kNever if one has no arc, or if no word can be the root.
Cost Parser::tally(const Arcs& arcs) {
  steps_ += arcs.size() + nodes_.size();
  choices_.assign(states_.size(), {0, kNever});
  for (Node& node : nodes_) {
    node.is_viable = false;
    node.fillable = 0;
  }
  bool has_root = false;
  for (const Arc& arc : arcs) {
    const Rule& rule = grammar_.rules[arc.rule];
    Node& node = nodes_[arc.dependent];
    Choice& choice = choices_[node.word];
    choice = {choice.count + 1, std::min(choice.least, arc.cost)};
    node.is_viable = true;
    node.fillable |= rule.on_dependent.fills;
    if (arc.head != kNoHead) nodes_[arc.head].fillable |= rule.on_head.fills;
    has_root |= arc.head == kNoHead;
  }
  Cost least = 0;
  for (std::size_t word = 0; word < states_.size(); ++word) {
    const State& state = states_[word];
    if (state.head_word == kOpen) {
      least += choices_[word].least;
    } else {
      nodes_[state.node].is_viable = true;
      has_root |= state.head_word == kNoHead;
    }
  }
  return has_root ? least : kNever;
}

// Whether an arc agrees with those chosen, and closes no cycle.
bool Parser::is_open(const Arc& arc) const {
  const Rule& rule = grammar_.rules[arc.rule];
  if (!fits(arc.dependent, rule.on_dependent)) return false;
  if (arc.head == kNoHead) return true;
  int top = word_of(arc.head);
  while (states_[top].head_word >= 0) top = states_[top].head_word;
  return top != word_of(arc.dependent) && fits(arc.head, rule.on_head);
}

bool Parser::fits(int node, const SlotDemands& demands) const {
  const State& state = states_[word_of(node)];
  return (state.node == kOpen || state.node == node) && (state.slots.fills & demands.fills) == 0;
}

// With a rule's demands added to those that the node has.
bool Parser::can_meet_needs(int node, const SlotDemands& demands) const {
  const SlotDemands& slots = states_[word_of(node)].slots;
  const Slots fills = slots.fills | demands.fills;
  const Slots needs = slots.needs | demands.needs | nodes_[node].reading->needs;
  return (needs & ~fills & ~nodes_[node].fillable) == 0 &&
         ((fills | needs) & (slots.forbids | demands.forbids)) == 0;
}

// Fixes a word's reading, and adds a rule's demands on it.
void Parser::settle(int node, const SlotDemands& demands) {
  State& state = states_[word_of(node)];
  state.node = node;
  state.slots.fills |= demands.fills;
  state.slots.needs |= demands.needs;
  state.slots.forbids |= demands.forbids;
}

void Parser::keep(Cost cost) {
  best_ = Tree{cost, {}};
  for (const State& state : states_) {
    best_->attachments.push_back({nodes_[state.node].number, state.head_word, state.rule});
  }
  budget_ = cost - 1;
}

}  // namespace litera::sentences
