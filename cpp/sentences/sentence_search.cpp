#include "sentences/sentence_search.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <tuple>
#include <utility>

#include "common/parallel.hpp"
#include "sentences/walker.hpp"

namespace litera::sentences {
namespace {

constexpr Work kChargeWork = 4;  // For each word.
constexpr Work kParseWork = 300;
constexpr Work kParseStepWork = 1;
// Far above its time, so that the limit on work also limits the memory that sentences take.
constexpr Work kSentenceWork = 10000;

// The goal of a walk that keeps the covers that parse.
class SentenceGoal {
 public:
  SentenceGoal(const Language& language, const WordRoles& word_roles, int first_spare, Cost floor,
               Cost budget, Preview& preview)
      : language_(language),
        word_roles_(word_roles),
        first_spare_(first_spare),
        floor_(floor),
        budget_(budget),
        preview_(preview),
        parser_(language.grammar),
        outlook_(language.bound) {}

  std::vector<Found> take_sentences() { return std::exchange(sentences_, {}); }

  Cost charge(Walk& walk, std::span<const Candidate> live) {
    coming_.clear();
    for (const Candidate& word : live) {
      if (word.word < first_spare_) coming_.push_back(word_roles_.role_of[word.word]);
    }
    const std::vector<int>& roles = roles_of(walk.words);
    walk.work += kChargeWork * (roles.size() + coming_.size());
    return outlook_.least_charge(roles, coming_);
  }

  std::size_t put_needed_first(Walk&, std::span<Candidate> live, std::size_t fewer_than) {
    if (!outlook_.find_need(fewer_than)) return fewer_than;
    return put_first(live, [&](const Candidate& word) {
      return word.word < first_spare_ && outlook_.is_needed(word_roles_.role_of[word.word]);
    });
  }

  void reach(Walk& walk) {
    const Cost room = budget_ - walk.spent;
    if (charge(walk, {}) > room) return;
    walk.work += kParseWork;
    // In a fixed order, so that the tree does not depend on the path that led here.
    sorted_ = walk.words;
    std::ranges::sort(sorted_);
    options_.clear();
    for (int role : roles_of(sorted_)) options_.push_back(&language_.roles[role]);
    auto tree = parser_.cheapest(options_, room);
    walk.work += kParseStepWork * parser_.steps();
    if (!tree || walk.spent + tree->cost <= floor_) return;
    walk.work += kSentenceWork;
    sentences_.push_back({walk.spent + tree->cost, sorted_, std::move(*tree)});
    preview_.add(sentences_.back());
  }

 private:
  const std::vector<int>& roles_of(const std::vector<int>& words) {
    roles_ = word_roles_.given;
    for (int word : words) roles_.push_back(word_roles_.role_of[word]);
    return roles_;
  }

  const Language& language_;
  const WordRoles& word_roles_;
  const int first_spare_;
  const Cost floor_;
  const Cost budget_;
  Preview& preview_;
  Parser parser_;
  Outlook outlook_;
  std::vector<int> roles_;
  std::vector<int> coming_;
  std::vector<int> sorted_;
  std::vector<const Options*> options_;
  std::vector<Found> sentences_;
};

// The rounds of the first words, in order, as far as the work allows.
Round joined(std::vector<Round>& parts, Work most_work) {
  Round all;
  for (Round& part : parts) {
    if (all.work > most_work) break;
    all.work += part.work;
    std::ranges::move(part.sentences, std::back_inserter(all.sentences));
  }
  std::ranges::sort(all.sentences, [](const Found& a, const Found& b) {
    return std::tie(a.cost, a.words) < std::tie(b.cost, b.words);
  });
  return all;
}

}  // namespace

Round find_sentences(const Language& language, const WordRoles& word_roles, const Covers& covers,
                     Cost floor, const Effort& effort, int threads, Control& control,
                     Preview& preview) {
  const SentenceGoal blank(language, word_roles, covers.puzzle.first_spare, floor, effort.budget,
                           preview);
  if (covers.puzzle.letters == 0) {
    SentenceGoal goal = blank;
    Walk walk;
    goal.reach(walk);
    return {goal.take_sentences(), walk.work};
  }

  const Opening opening = covers.opening_for(effort);
  const Candidates& firsts = opening.firsts;
  threads = static_cast<int>(std::min<std::size_t>(threads, firsts.size()));
  std::deque<SentenceGoal> goals(threads, blank);
  std::deque<Walker<SentenceGoal>> walkers;
  for (SentenceGoal& goal : goals) walkers.emplace_back(covers, opening, goal, effort, control);

  std::vector<Round> parts(firsts.size());
  // A first word is skipped only when earlier ones are known to have used up the work.
  std::atomic<Work> work{0};
  std::atomic<std::size_t> last_started{0};
  for_each_in_parallel(firsts.size(), threads, control, [&](std::size_t number, int thread) {
    if (work > effort.most_work && number > last_started) return;
    for (auto last = last_started.load(); last < number;) {
      last_started.compare_exchange_weak(last, number);
    }
    parts[number].work = walkers[thread].walk_from(firsts[number]);
    parts[number].sentences = goals[thread].take_sentences();
    work += parts[number].work;
    control.set_progress(static_cast<double>(last_started) / static_cast<double>(firsts.size()));
  });
  return joined(parts, effort.most_work);
}

}  // namespace litera::sentences
