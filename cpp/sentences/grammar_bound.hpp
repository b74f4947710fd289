// What the words of a vocabulary want of each other, for a quick bound on what the grammar charges.
//
// A link is something that one word wants and others offer, such as "a head that takes me by this
// rule and agrees with me" or "a word for this slot of mine". Each way for a word to stand in a
// sentence wants a few links. The links are derived from the rules, so the bound holds for any
// grammar.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/control.hpp"
#include "sentences/grammar.hpp"

namespace litera::sentences {

// Links beyond this many share numbers, which only loosens the bound. Russian has about 3,000.
inline constexpr int kLinks = 8192;
using Link = std::uint16_t;
inline constexpr Link kAlwaysOffered = 0;

using LinkSet = std::span<const std::uint64_t>;  // A bit for each link.

inline bool has(LinkSet links, Link link) { return (links[link / 64] >> link % 64 & 1) != 0; }

class GrammarBound {
 public:
  // One of the ways for a word to stand in a sentence. Wants beyond three go unchecked.
  struct Way {
    Cost cost;
    std::array<Link, 3> wants;
  };
  struct Role {
    std::vector<Way> as_root;  // Both cheapest first.
    std::vector<Way> as_dependent;
  };

  // A word's role stands for its options: words with equal options share one. If the control is
  // stopped meanwhile, the result is unusable.
  GrammarBound(const Grammar& grammar, std::span<const Options> roles, const Control& control);

  const Role& role(int number) const { return roles_[number]; }
  LinkSet offers(int role) const { return {offers_.data() + role * set_size_, set_size_}; }
  std::size_t set_size() const { return set_size_; }

 private:
  std::vector<Role> roles_;
  std::size_t set_size_ = 0;
  std::vector<std::uint64_t> offers_;  // A set of links for each role.
};

}  // namespace litera::sentences
