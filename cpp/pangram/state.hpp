// Where a search stands: the letters left to cover, and what it may still spend on them.
#pragma once

#include <bit>
#include <cstdint>

#include "common/words.hpp"

namespace litera::pangram {

using Cost = std::int64_t;

// Spare letters, words and cost in one number. Above each is a guard bit that a payment clears if
// it overdraws, so one subtraction and one test serve all three.
class Purse {
 public:
  static constexpr Cost kMostCost = (Cost{1} << 46) - 1;

  enum class Price : std::uint64_t {};
  static constexpr Price price(Cost cost, int words, int spare) {
    return static_cast<Price>(cost << kCostShift | words << kWordsShift | spare);
  }

  Purse() = default;
  explicit constexpr Purse(Price holds) : bits_(static_cast<std::uint64_t>(holds) | kGuards) {}

  // Only a purse that is not overdrawn may pay.
  Purse after(Price price) const {
    Purse rest;
    rest.bits_ = bits_ - static_cast<std::uint64_t>(price);
    return rest;
  }
  bool overdrawn() const { return (~bits_ & kGuards) != 0; }
  Cost cost() const { return static_cast<Cost>(bits_ << 1 >> (kCostShift + 1)); }
  int spare() const { return static_cast<int>(bits_ & 0x7F); }
  std::uint64_t bits() const { return bits_; }

  bool operator==(const Purse&) const = default;

 private:
  static constexpr int kWordsShift = 8, kCostShift = 16;
  static constexpr std::uint64_t kGuards = 0x8000'0000'0000'8080;

  std::uint64_t bits_;
};

// Laying a word, or leaving one letter spare.
struct Step {
  TileMask letters;
  Purse::Price price;
};

struct State {
  TileMask left;
  Purse purse;

  // One more than the letter to cover next; 0 for a solution.
  int layer() const { return static_cast<int>(std::bit_width(left)); }
  State after(const Step& step) const { return {left ^ step.letters, purse.after(step.price)}; }

  bool operator==(const State&) const = default;
};

}  // namespace litera::pangram
