// A quick lower bound on what the grammar will charge for words whose companions are not yet known.
//
// A link is something that one word wants and others offer, such as "a head that takes me by this
// rule and agrees with me" or "a word for this slot of mine". Each way for a word to stand in a
// sentence wants a few links. The bound gives every word its cheapest way among the links on
// offer, and lets only one word be the root. The links are derived from the rules, so the bound
// holds for any grammar.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "common/control.hpp"
#include "sentences/grammar.hpp"

namespace litera::sentences {

// Links beyond this many share bits, which only loosens the bound. Russian has about 3,000.
inline constexpr int kLinkBits = 3072;
using Link = std::uint16_t;
using Links = std::bitset<kLinkBits>;

class GrammarBound {
 public:
  // A word's role stands for its options: words with equal options share one. If the
  // control is stopped meanwhile, the result is unusable.
  GrammarBound(const Grammar& grammar, std::span<const Options> roles, const Control& control);

  // No tree over these words and any others charges less. At least kNever if there is
  // no such tree.
  Cost least_charge(std::span<const int> roles) const;
  // The same, if the others are among `coming`.
  Cost least_charge(std::span<const int> roles, std::span<const int> coming) const;

  // One of the ways for a word to stand in a sentence. Wants beyond three go unchecked.
  struct Way {
    Cost cost;
    std::array<Link, 3> wants;
  };

 private:
  struct Role {
    Links offers;
    Cost least_as_root = kNever;
    std::vector<Way> as_root;  // Both cheapest first.
    std::vector<Way> as_dependent;
  };

  const Links& offers(int role) const { return roles_[role].offers; }
  template <class IsOffered>
  Cost least_charge_if(std::span<const int> roles, Cost as_coming_root, IsOffered is_offered) const;

  std::vector<Role> roles_;
};

}  // namespace litera::sentences
