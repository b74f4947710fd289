#include "sentences/parser.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace litera::sentences {

Parser::Parser(const Grammar& grammar) : grammar_(grammar) {
  for (int rule = 0; rule < std::ssize(grammar.rules); ++rule) {
    if (grammar.rules[rule].is_root) root_rules_.add(rule);
  }
}

std::optional<Tree> Parser::cheapest(std::span<const Options* const> words, Cost budget) {
  word_count_ = words.size();
  steps_ = 0;
  if (words.empty() || !list_arcs(words, budget)) return std::nullopt;
  while (drop_dead_arcs()) {
  }
  if (!sort_words(budget)) return std::nullopt;
  list_fillable_slots();
  states_.assign(word_count_, State{});
  chosen_.resize(word_count_);
  budget_ = budget;
  attach(0, 0, false);
  return std::exchange(best_, std::nullopt);
}

bool Parser::list_arcs(std::span<const Options* const> words, Cost budget) {
  nodes_.clear();
  for (int word = 0; word < std::ssize(words); ++word) {
    for (const auto [reading, extra] : *words[word]) {
      if (extra > budget) continue;
      nodes_.push_back({word, reading, extra, &grammar_.readings[reading], true});
    }
  }
  if (arcs_.size() < word_count_) arcs_.resize(word_count_);
  for (int word = 0, node = 0; word < std::ssize(words); ++word) {
    arcs_[word].clear();
    for (; node < std::ssize(nodes_) && nodes_[node].word == word; ++node) {
      add_arcs_of(node, budget);
    }
    if (arcs_[word].empty()) return false;
  }
  return true;
}

void Parser::add_arcs_of(int dependent, Cost budget) {
  const Node& node = nodes_[dependent];
  const auto add = [&](int head, int rule, Cost cost) {
    cost += node.extra;
    if (cost <= budget) arcs_[node.word].push_back({dependent, head, rule, cost});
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

// Returns whether it dropped any, since that may kill more.
bool Parser::drop_dead_arcs() {
  fillable_.assign(nodes_.size(), 0);
  for (Node& node : nodes_) node.viable = false;
  for (std::size_t word = 0; word < word_count_; ++word) {
    for (const Arc& arc : arcs_[word]) {
      nodes_[arc.dependent].viable = true;
      if (arc.head != kNoHead) fillable_[arc.head] |= grammar_.rules[arc.rule].on_head.fills;
    }
  }
  const auto is_dead = [&](const Arc& arc) {
    const SlotDemands& demands = grammar_.rules[arc.rule].on_dependent;
    const Slots needed = nodes_[arc.dependent].reading->needs | demands.needs;
    return (needed & ~demands.fills & ~fillable_[arc.dependent]) != 0 ||
           (arc.head != kNoHead && !nodes_[arc.head].viable);
  };
  bool dropped = false;
  for (std::size_t word = 0; word < word_count_; ++word) {
    dropped |= std::erase_if(arcs_[word], is_dead) != 0;
    if (arcs_[word].empty()) return false;
  }
  return dropped;
}

// Returns whether a tree within the budget is still possible.
bool Parser::sort_words(Cost budget) {
  for (std::size_t word = 0; word < word_count_; ++word) {
    if (arcs_[word].empty()) return false;
  }
  // Both orders are total, so that ties between trees break alike on every platform.
  order_.resize(word_count_);
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::sort(order_, {}, [&](int word) { return std::pair(arcs_[word].size(), word); });
  least_from_.assign(word_count_ + 1, 0);
  for (std::size_t step = word_count_; step-- > 0;) {
    auto& arcs = arcs_[order_[step]];
    std::ranges::sort(arcs, {}, [](const Arc& arc) {
      return std::tuple(arc.cost, arc.rule, arc.dependent, arc.head);
    });
    least_from_[step] = least_from_[step + 1] + arcs.front().cost;
  }
  return least_from_[0] <= budget;
}

void Parser::list_fillable_slots() {
  fillable_from_.assign((word_count_ + 1) * nodes_.size(), 0);
  for (std::size_t step = word_count_; step-- > 0;) {
    Slots* const fillable = fillable_from_.data() + step * nodes_.size();
    std::copy_n(fillable + nodes_.size(), nodes_.size(), fillable);
    for (const Arc& arc : arcs_[order_[step]]) {
      const Rule& rule = grammar_.rules[arc.rule];
      fillable[arc.dependent] |= rule.on_dependent.fills;
      if (arc.head != kNoHead) fillable[arc.head] |= rule.on_head.fills;
    }
  }
}

bool Parser::can_meet_needs(std::size_t step) const {
  return std::ranges::all_of(states_, [&](const State& state) {
    const Slots open = state.slots.needs & ~state.slots.fills;
    return open == 0 || (open & ~fillable_from_[step * nodes_.size() + state.node]) == 0;
  });
}

void Parser::attach(std::size_t step, Cost spent, bool has_root) {
  if (steps_ == kMostSteps || !can_meet_needs(step)) return;
  if (step == word_count_) return keep(spent);
  ++steps_;
  const int word = order_[step];
  for (const Arc& arc : arcs_[word]) {
    if (spent + arc.cost + least_from_[step + 1] > budget_) break;
    const bool is_root = arc.head == kNoHead;
    const int head_word = is_root ? kNoHead : nodes_[arc.head].word;
    if (is_root ? has_root : closes_cycle(word, head_word)) continue;

    const Rule& rule = grammar_.rules[arc.rule];
    const State word_before = states_[word];
    const State head_before = is_root ? State{} : states_[head_word];
    if (settle(arc.dependent, rule.on_dependent) && (is_root || settle(arc.head, rule.on_head))) {
      states_[word].head_word = head_word;
      chosen_[word] = &arc;
      attach(step + 1, spent + arc.cost, has_root || is_root);
    }
    states_[word] = word_before;
    if (!is_root) states_[head_word] = head_before;
  }
}

// Fixes a word's reading and adds a rule's demands on it. False if they clash with earlier ones.
bool Parser::settle(int node, const SlotDemands& demands) {
  State& state = states_[nodes_[node].word];
  if (state.node != kOpen && state.node != node) return false;
  if ((state.slots.fills & demands.fills) != 0) return false;
  state.node = node;
  state.slots.fills |= demands.fills;
  state.slots.needs |= demands.needs | nodes_[node].reading->needs;
  state.slots.forbids |= demands.forbids;
  return ((state.slots.fills | state.slots.needs) & state.slots.forbids) == 0;
}

bool Parser::closes_cycle(int word, int head_word) const {
  while (head_word >= 0 && head_word != word) head_word = states_[head_word].head_word;
  return head_word == word;
}

void Parser::keep(Cost cost) {
  best_ = Tree{cost, {}};
  for (std::size_t word = 0; word < word_count_; ++word) {
    const Arc& arc = *chosen_[word];
    best_->attachments.push_back({nodes_[arc.dependent].number, states_[word].head_word, arc.rule});
  }
  budget_ = cost - 1;
}

}  // namespace litera::sentences
