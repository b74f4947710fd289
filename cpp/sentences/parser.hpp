// The cheapest dependency tree over a set of words in no order.
//
// It lists every arc that the rules allow, drops the readings that have no head or cannot fill
// the slots that they need, and then gives each word an arc by branch and bound, taking the
// words with the fewest arcs first. That can take exponential time, so after a fixed number of
// steps it settles for the best tree so far.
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
  // Of the last call.
  int steps() const { return steps_; }

 private:
  // One option of one word.
  struct Node {
    int word;
    int number;  // Of the reading.
    Cost extra;
    const Reading* reading;
    bool viable;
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
    SlotDemands slots{};
  };
  static constexpr int kOpen = -2;
  static constexpr int kMostSteps = 20000;

  bool list_arcs(std::span<const Options* const> words, Cost budget);
  void add_arcs_of(int dependent, Cost budget);
  bool drop_dead_arcs();
  bool sort_words(Cost budget);
  void attach(std::size_t step, Cost spent, bool has_root);
  bool settle(int node, const SlotDemands& demands);
  bool closes_cycle(int word, int head_word) const;
  void list_fillable_slots();
  bool can_meet_needs(std::size_t step) const;
  void keep(Cost cost);

  const Grammar& grammar_;
  RuleSet root_rules_;
  std::size_t word_count_ = 0;
  std::vector<Node> nodes_;
  std::vector<std::vector<Arc>> arcs_;  // By the dependent's word.
  std::vector<Slots> fillable_;         // By node.
  std::vector<int> order_;
  std::vector<Cost> least_from_;      // By step: the least that the remaining words add.
  std::vector<Slots> fillable_from_;  // By step and node: what the remaining words can fill.
  std::vector<State> states_;
  std::vector<const Arc*> chosen_;
  Cost budget_ = 0;
  int steps_ = 0;
  std::optional<Tree> best_;
};

}  // namespace litera::sentences
