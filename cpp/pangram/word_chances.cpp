#include "pangram/word_chances.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "pangram/machine.hpp"

namespace litera::pangram {
namespace {

constexpr int kRounds = 8;
// Where no solution exists the factors have no limit, so they are held within these.
constexpr double kLeastFactor = 1e-4, kMostFactor = 1e3;
// Words of one length and hardest letter are much alike, so this many can stand for them all.
constexpr std::size_t kMostOfAKind = 64;

// Steps whose chances should add up to a total: those of a letter, or those that spare one.
struct Demand {
  std::vector<std::uint32_t> steps;
  double total = 1, factor = 1;

  void scale(std::span<double> chances) {
    double sum = 0;
    for (std::uint32_t step : steps) sum += chances[step];
    if (sum == 0) return;
    const double scaled = std::clamp(factor * total / sum, kLeastFactor, kMostFactor);
    const double change = scaled / std::exchange(factor, scaled);
    for (std::uint32_t step : steps) chances[step] *= change;
  }
};

std::vector<std::vector<GroupId>> by_kind(const Puzzle& puzzle, std::span<const GroupId> groups) {
  const int size = puzzle.letters() + 1;
  std::vector<std::vector<GroupId>> kinds(size * size);
  for (GroupId group : groups) {
    const TileMask mask = puzzle.groups()[group];
    kinds[std::bit_width(mask) * size + std::popcount(mask)].push_back(group);
  }
  return kinds;
}

}  // namespace

WordChances::WordChances(const Puzzle& puzzle, std::span<const GroupId> groups)
    : by_byte_((puzzle.letters() + 7) / 8) {
  std::vector<Demand> letters(8 * by_byte_.size());
  Demand sparing{{}, static_cast<double>(puzzle.most_spare())};
  std::vector<double> chances;
  const auto add = [&](TileMask mask, double spellings) {
    const auto step = static_cast<std::uint32_t>(chances.size());
    for_each_letter(mask, [&](int letter) { letters[letter].steps.push_back(step); });
    chances.push_back(spellings);
    return step;
  };
  for (const auto& kind : by_kind(puzzle, groups)) {
    const std::size_t taken = std::min(kind.size(), kMostOfAKind);
    for (std::size_t sample = 0; sample < taken; ++sample) {
      const GroupId group = kind[sample * kind.size() / taken];
      add(puzzle.groups()[group], fraction(puzzle.words_of(group).size() * kind.size(), taken));
    }
  }
  for (int letter = 0; puzzle.most_spare() > 0 && letter < puzzle.letters(); ++letter) {
    sparing.steps.push_back(add(TileMask{1} << letter, 1));
  }

  for (int round = 0; round < kRounds; ++round) {
    for (Demand& letter : letters) letter.scale(chances);
    sparing.scale(chances);
  }
  spare_factor_ = sparing.factor;
  for (std::size_t byte = 0; byte < by_byte_.size(); ++byte) {
    auto& products = by_byte_[byte];
    products[0] = 1;
    for (unsigned set = 1; set < products.size(); ++set) {
      products[set] = products[set & (set - 1)] * letters[8 * byte + std::countr_zero(set)].factor;
    }
  }
}

}  // namespace litera::pangram
