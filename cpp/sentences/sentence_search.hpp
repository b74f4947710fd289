// The covers of a puzzle that parse: `Outlook` ends hopeless branches, and `Parser` has the
// rest.
#pragma once

#include <mutex>
#include <utility>
#include <vector>

#include "common/control.hpp"
#include "sentences/cover_index.hpp"
#include "sentences/outlook.hpp"
#include "sentences/parser.hpp"

namespace litera::sentences {

// A grammar and the roles of a vocabulary. Words with equal options share a role.
struct Language {
  Language(Grammar rules, std::vector<Options> options, const Control& control)
      : grammar(std::move(rules)), roles(std::move(options)), bound(grammar, roles, control) {}

  Grammar grammar;
  std::vector<Options> roles;
  GrammarBound bound;
};

struct WordRoles {
  std::vector<int> given;    // The roles of the words that every sentence has.
  std::vector<int> role_of;  // By candidate, short of the spare letters.
};

// The tree is over the given words and then `words`.
struct Found {
  Cost cost;
  std::vector<int> words;
  Tree tree;
};

struct Round {
  std::vector<Found> sentences;  // Cheapest first.
  Work work = 0;                 // Above the effort's most, the round was cut short.
};

// Some of a round's sentences, for another thread to show while the round goes on.
class Preview {
 public:
  void add(const Found& found) {
    const std::lock_guard lock(mutex_);
    if (sentences_.size() < kMostWaiting) sentences_.push_back(found);
  }
  std::vector<Found> take_sentences() {
    const std::lock_guard lock(mutex_);
    return std::exchange(sentences_, {});
  }

 private:
  static constexpr std::size_t kMostWaiting = 100;

  std::mutex mutex_;
  std::vector<Found> sentences_;
};

// The sentences that cost more than `floor` and at most the budget. The result does not depend on
// the threads, unless the control is stopped, which leaves those found so far.
Round find_sentences(const Language& language, const WordRoles& word_roles, const Covers& covers,
                     Cost floor, const Effort& effort, int threads, Control& control,
                     Preview& preview);

}  // namespace litera::sentences
