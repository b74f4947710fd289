#include "pangram/coverable.hpp"

#include <algorithm>
#include <array>

#include "common/parallel.hpp"

namespace litera::pangram {

Coverable::Coverable(const WaysTable& table, bool one_higher, std::span<const TableWord> words,
                     const Machine& machine, Control& control) {
  const WaysTable::View view = table.view();
  if (control.stopped()) return;
  places_ = {nullptr, view.size << (one_higher ? 1 : 0), view.swap};
  bits_.resize(places_.size / kWidth);
  const std::size_t share = std::min<std::size_t>(view.size, 1 << 20);
  for_each_in_parallel(view.size / share, machine.threads, control, [&](std::size_t task, int) {
    mark(task * share, {view.cells + task * share, share});
  });
  if (!one_higher) return;
  table.look_above(words, machine, control,
                   [&](TileMask first, auto cells) { mark(first, cells); });
}

void Coverable::mark(TileMask first, std::span<const Ways> cells) {
  // With these at hand, the compiler takes a vector of cells at a time.
  static constexpr auto kBits = [] {
    std::array<Bits, kWidth> bits{};
    for (std::size_t bit = 0; bit < kWidth; ++bit) bits[bit] = Bits{1} << bit;
    return bits;
  }();
  for (std::size_t start = 0; start < cells.size(); start += kWidth) {
    Bits bits = 0;
    for (std::size_t bit = 0; bit < kWidth; ++bit) {
      bits |= kBits[bit] & (0 - Bits{cells[start + bit] != 0});
    }
    bits_[(first + start) / kWidth] = bits;
  }
}

void Coverable::test(std::span<const TileMask> sets, bool* answers) const {
  const WaysTable::View view = places_;
  const Bits* const bits = bits_.data();
  std::array<TileMask, kMostSets> places;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    places[set] = view.place(sets[set]);
    prefetch(bits + places[set] / kWidth);
  }
  for (const TileMask place : std::span(places).first(sets.size())) {
    *answers++ = (bits[place / kWidth] >> place % kWidth & 1) != 0;
  }
}

}  // namespace litera::pangram
