// The cheapest dependency tree over a set of words in no order.
//
// It lists every arc that the rules allow, and gives each word one by branch and bound. After each
// choice it drops the arcs that can no longer be in a tree within the budget, and goes on with the
// word that has the fewest left. That can take exponential time, so after a fixed number of steps
// it settles for the best tree so far.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sentences/grammar.hpp"

namespace litera::sentences {

inline constexpr int kNoHead = -1;

// A word's place in a tree. `head` is an index among the words that were parsed.
struct Attachment {
  int reading;
  int head;
  int rule;
};

struct Tree {
  Cost cost;
  std::vector<Attachment> attachments;  // By word.
};

// Keeps its working memory between calls, so each thread needs its own.
class Parser {
 public:
  explicit Parser(const Grammar& grammar);

  std::optional<Tree> cheapest(std::span<const Options* const> words, Cost budget);
  // Of the last call. A step looks at one arc.
  std::size_t steps() const { return steps_; }

 private:
  // One option of one word.
  struct Node {
    int word;
    int number;  // Of the reading.
    Cost extra;
    const Reading* reading;
    // By the arcs that are left: whether one has it as its dependent, and the slots that they fill.
    bool is_viable;
    Slots fillable;
  };
  struct Arc {
    int dependent;
    int head;  // A node, or kNoHead.
    int rule;
    Cost cost;
  };
  // What the arcs chosen so far have settled about a word.
  struct State {
    int node = kOpen;
    int head_word = kOpen;
    int rule = 0;
    SlotDemands slots{};
  };
  // The arcs that are left to a word.
  struct Choice {
    int count;
    Cost least;
  };
  using Arcs = std::vector<Arc>;
  static constexpr int kOpen = -2;
  static constexpr std::size_t kMostSteps = 2'000'000;

  void add_arcs_of(int dependent);
  void attach(std::size_t depth, Cost spent);
  bool narrow(Arcs& arcs, Cost spent);
  Cost tally(const Arcs& arcs);
  bool is_open(const Arc& arc) const;
  bool fits(int node, const SlotDemands& demands) const;
  bool can_meet_needs(int node, const SlotDemands& demands) const;
  void settle(int node, const SlotDemands& demands);
  int word_of(int node) const { return node == kNoHead ? kNoHead : nodes_[node].word; }
  void keep(Cost cost);

  const Grammar& grammar_;
  RuleSet root_rules_;
  std::vector<Node> nodes_;
  std::vector<Arcs> arcs_;  // By the number of words attached.
  std::vector<State> states_;
  std::vector<Choice> choices_;  // By word.
  Cost budget_ = 0;
  std::size_t steps_ = 0;
  std::optional<Tree> best_;
};

}  // namespace litera::sentences
