#include "pangram/letters.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace litera::pangram {
namespace {

using Loads = std::array<std::int64_t, kMaxTiles>;

// Each further letter leaves about a third as many ways to go on. The weights are whole numbers,
// so that the order is the same on every machine.
constexpr auto kWeightByLength = [] {
  std::array<std::int64_t, kMaxTiles + 1> weights{};
  std::int64_t weight = 3'486'784'401;  // 3^20
  for (auto& slot : weights) slot = std::exchange(weight, std::max<std::int64_t>(weight / 3, 1));
  return weights;
}();

void add_load(Loads& loads, TileMask word, int sign) {
  const std::int64_t weight = sign * kWeightByLength[std::popcount(word)];
  for_each_letter(word, [&](int letter) { loads[letter] += weight; });
}

}  // namespace

LetterOrder order_letters(std::span<const TileMask> words, TileMask letters) {
  Loads loads{};
  for (TileMask word : words) add_load(loads, word, 1);
  const Loads first_loads = loads;

  LetterOrder order;
  std::vector<TileMask> left(words.begin(), words.end());
  while (letters != 0) {
    int best = std::countr_zero(letters);
    for_each_letter(letters, [&](int letter) {
      if (std::pair(loads[letter], first_loads[letter]) < std::pair(loads[best], first_loads[best]))
        best = letter;
    });
    order.push_back(static_cast<Tile>(best));
    letters ^= TileMask{1} << best;
    std::erase_if(left, [&](TileMask word) {
      const bool has_best = (word >> best & 1) != 0;
      if (has_best) add_load(loads, word, -1);
      return has_best;
    });
  }
  return order;
}

Renumbering::Renumbering(const LetterOrder& order) {
  for (std::size_t place = 0; place < order.size(); ++place) {
    auto& table = by_byte_[order[place] / 8];
    for (unsigned byte = 0; byte < table.size(); ++byte) {
      table[byte] |= TileMask{byte >> order[place] % 8 & 1} << place;
    }
  }
}

}  // namespace litera::pangram
