// Whole numbers of a fixed width, for counts.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>

namespace litera::pangram {

template <std::size_t kLimbs>
struct Natural {
  std::array<std::uint32_t, kLimbs> limbs{};  // The lowest first.

  // Adds `number` times `factor`. Throws `std::overflow_error` if the sum does not fit.
  template <std::size_t kOtherLimbs>
  void add(const Natural<kOtherLimbs>& number, std::uint64_t factor = 1) {
    for (std::size_t shift = 0; factor != 0; ++shift, factor >>= 32) {
      std::uint64_t carry = 0;
      for (std::size_t limb = 0; limb < kOtherLimbs || carry != 0; ++limb) {
        if (limb < kOtherLimbs) carry += number.limbs[limb] * (factor & 0xFFFF'FFFF);
        if (limb + shift < kLimbs) {
          carry += limbs[limb + shift];
          limbs[limb + shift] = static_cast<std::uint32_t>(carry);
          carry >>= 32;
        } else if (carry != 0) {
          throw std::overflow_error("a count is too large");
        }
      }
    }
  }

  Natural times(std::uint64_t factor) const {
    Natural product;
    product.add(*this, factor);
    return product;
  }
};

// Even with every isogram of 64 letters, and any letters spare, a count is below 2^330.
using Count = Natural<12>;

}  // namespace litera::pangram
