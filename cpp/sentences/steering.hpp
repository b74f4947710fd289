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

#include "sentences/grammar.hpp"

namespace litera::sentences {

// Links beyond this many share bits, which only loosens the bound.
inline constexpr int kLinkBits = 256;
using Links = std::bitset<kLinkBits>;

class Steering {
 public:
  // A word's role stands for its options: words with equal options share one.
  Steering(const Grammar& grammar, std::span<const Options> roles);

  const Links& offers(int role) const { return roles_[role].offers; }

  // No tree over these words, and further words that offer at most `coming`, charges these words
  // less. At least kNever if there is no such tree.
  Cost least_charge(std::span<const int> roles, const Links& coming) const;

  // One of the ways for a word to stand in a sentence. Wants beyond three go unchecked.
  struct Way {
    Cost cost;
    std::array<std::uint8_t, 3> wants;
  };

 private:
  struct Role {
    Links offers;
    std::vector<Way> as_root;  // Both cheapest first.
    std::vector<Way> as_dependent;
  };

  std::vector<Role> roles_;
};

}  // namespace litera::sentences
