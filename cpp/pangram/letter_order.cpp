#include "pangram/letter_order.hpp"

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

// Words whose letters are taken one by one, and each letter's load among the words left.
class Tally {
 public:
  explicit Tally(std::span<const TileMask> words) : left_(words.begin(), words.end()) {
    for (TileMask word : words) add_load(loads_, word, 1);
    first_loads_ = loads_;
  }

  auto load_of(int letter) const { return std::pair(loads_[letter], first_loads_[letter]); }

  void drop_words_with(int letter) {
    // They change places without a branch, which would often be mispredicted.
    std::size_t kept = 0;
    for (TileMask& slot : left_) {
      const TileMask word = slot;
      slot = std::exchange(left_[kept], word);
      kept += ~word >> letter & 1;
    }
    for (TileMask word : std::span(left_).subspan(kept)) add_load(loads_, word, -1);
    left_.resize(kept);
  }

 private:
  std::vector<TileMask> left_;
  Loads loads_{}, first_loads_;
};

}  // namespace

LetterOrder order_letters(std::span<const TileMask> words, TileMask letters) {
  Tally tally(words);
  LetterOrder order;
  for_each_letter(letters, [&](int letter) { order.push_back(static_cast<Tile>(letter)); });
  for (auto next = order.begin(); next != order.end(); ++next) {
    const auto best = std::ranges::min_element(next, order.end(), {},
                                               [&](Tile letter) { return tally.load_of(letter); });
    std::rotate(next, best, best + 1);
    tally.drop_words_with(*next);
  }
  return order;
}

void put_vowels_last(LetterOrder& order, std::span<const TileMask> words) {
  Tally tally(words);
  const auto end = order.rbegin() + easy_letters(static_cast<int>(order.size()));
  for (auto next = order.rbegin(); next != end; ++next) {
    const auto best =
        std::ranges::max_element(next, end, {}, [&](Tile letter) { return tally.load_of(letter); });
    std::rotate(next, best, best + 1);
    tally.drop_words_with(*next);
  }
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
