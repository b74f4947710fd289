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
  explicit Outlook(const GrammarBound& bound) : bound_(bound) {}

  // No tree over the chosen roles and some of the coming ones charges less. At least kNever if
  // there is no such tree. The spans must last for the next two methods.
  Cost least_charge(std::span<const int> chosen, std::span<const int> coming);
  // Whether the chosen words need one of fewer coming words than this. `is_needed` then tells them.
  bool find_need(std::size_t fewer_than);
  bool is_needed(int role);

 private:
  using Ways = std::vector<GrammarBound::Way>;
  using Bits = std::vector<std::uint64_t>;

  void gather_offers();
  bool is_chosen(Link link, LinkSet own) const;
  Cost cheapest(const Ways& ways, LinkSet own, Cost below = kNever) const;
  bool list_lacking(int role);
  bool can_be_root(int role) const;
  bool offers_any(int role, const std::vector<Link>& links) const;

  const GrammarBound& bound_;
  std::span<const int> chosen_, coming_;
  // The links that a chosen word offers, that two do, and that a coming word does.
  Bits once_, twice_, later_;
  bool lacks_root_ = false;
  std::vector<Link> lacking_, need_;  // With no links, the need is a root.
};

}  // namespace litera::sentences
