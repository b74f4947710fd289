// What the grammar will charge, at least, for words whose companions are not yet chosen.
//
// Every chosen word takes its cheapest way among the links that the other words offer, chosen or
// still to come, and only one word is the root.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sentences/grammar_bound.hpp"

namespace litera::sentences {

// Keeps its working memory between calls, so each thread needs its own.
class Outlook {
 public:
  explicit Outlook(const GrammarBound& bound) : bound_(bound), answers_(kLinks) {}

  // No tree over the chosen roles and some of the coming ones charges less. At least kNever if
  // there is no such tree. The spans must last for the next two methods.
  Cost least_charge(std::span<const int> chosen, std::span<const int> coming);
  // Whether the chosen words need one of fewer coming words than this. `is_needed` then tells them.
  bool find_need(std::size_t fewer_than);
  bool is_needed(int role);

 private:
  using Ways = std::vector<GrammarBound::Way>;
  // Whether a coming word offers a link, as of one call.
  struct Answer {
    std::uint64_t call = 0;
    bool is_offered = false;
  };

  bool is_coming(Link link);
  bool is_chosen(Link link, std::size_t besides) const;
  Cost cheapest(const Ways& ways, std::size_t place, Cost below = kNever);
  bool list_lacking(std::size_t place);
  bool offers_any(int role, const std::vector<Link>& links) const;

  const GrammarBound& bound_;
  std::span<const int> chosen_, coming_;
  std::vector<Answer> answers_;
  std::uint64_t call_ = 0;
  bool lacks_root_ = false;
  std::vector<Link> lacking_, need_;  // With no links, the need is a root.
};

}  // namespace litera::sentences
