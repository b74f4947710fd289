// A set of cells on a 16 by 16 board: 16 lines of 16 steps, four lines to a machine word.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace litera::wheel {

inline constexpr int kBoardSide = 16;

class Bitboard {
 public:
  // The steps from `first` to `last` of every line; empty when `last` is before `first`.
  static Bitboard steps(int first, int last) {
    if (last < first) return {};
    const std::uint64_t line = (std::uint64_t{2} << last) - (std::uint64_t{1} << first);
    Bitboard board;
    board.parts_.fill(line * 0x0001000100010001);
    return board;
  }

  // Every step of the lines from `first` to `last`, which may each be one off the board.
  static Bitboard lines(int first, int last) { return lines_from(first) & ~lines_from(last + 1); }

  void add_if(bool wanted, int line, int step) {
    parts_[part_of(line)] |= bit_of(line, step) * wanted;
  }
  void remove(int line, int step) { parts_[part_of(line)] &= ~bit_of(line, step); }
  // A bit for each of `length` cells of a line, from `step` on.
  unsigned stretch(int line, int step, int length) const {
    return (parts_[part_of(line)] >> place_of(line, step)) & ((1u << length) - 1);
  }
  bool any() const { return parts_[0] | parts_[1] | parts_[2] | parts_[3]; }

  // Calls `visit(line, step)` for each cell.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int part = 0; part < kParts; ++part) {
      for (std::uint64_t bits = parts_[part]; bits; bits &= bits - 1) {
        const int cell = part * 64 + std::countr_zero(bits);
        visit(cell / kBoardSide, cell % kBoardSide);
      }
    }
  }

  // Both shifts spill cells into the neighbouring line; callers mask those off with `steps`.
  Bitboard operator>>(int count) const {
    return with(*this, [&](Chunk& own, const Chunk&) { own >>= count; });
  }
  Bitboard operator<<(int count) const {
    return with(*this, [&](Chunk& own, const Chunk&) { own <<= count; });
  }
  Bitboard operator~() const {
    return with(*this, [](Chunk& own, const Chunk&) { own = ~own; });
  }
  Bitboard operator&(const Bitboard& other) const {
    return with(other, [](Chunk& own, const Chunk& others) { own &= others; });
  }
  Bitboard operator|(const Bitboard& other) const {
    return with(other, [](Chunk& own, const Chunk& others) { own |= others; });
  }

 private:
  static constexpr int kParts = 4;

  // The parts that go at once. GCC does not vectorise the plain loops by itself.
#if defined(__GNUC__)
  using Chunk = std::uint64_t __attribute__((vector_size(32)));
#else
  using Chunk = std::uint64_t;
#endif
  static constexpr int kChunkParts = sizeof(Chunk) / sizeof(std::uint64_t);

  static unsigned part_of(unsigned line) { return line / 4; }
  static unsigned place_of(unsigned line, unsigned step) { return line % 4 * kBoardSide + step; }
  static std::uint64_t bit_of(unsigned line, unsigned step) {
    return std::uint64_t{1} << place_of(line, step);
  }

  static Bitboard lines_from(int first) {
    static constexpr auto kFrom = [] {
      std::array<std::array<std::uint64_t, kParts>, kBoardSide + 3> from{};
      for (int place = 0; place <= kBoardSide; ++place) {
        for (int line = std::max(place - 1, 0); line < kBoardSide; ++line) {
          from[place][line / 4] |= std::uint64_t{0xFFFF} << line % 4 * kBoardSide;
        }
      }
      return from;
    }();
    Bitboard board;
    board.parts_ = kFrom[first + 1];
    return board;
  }

  // Chunks go by reference, since code with and without AVX2 would pass them differently.
  template <typename Change>
  Bitboard with(const Bitboard& other, Change change) const {
    Bitboard board;
    for (int place = 0; place < kParts; place += kChunkParts) {
      Chunk own, others;
      std::memcpy(&own, &parts_[place], sizeof(own));
      std::memcpy(&others, &other.parts_[place], sizeof(others));
      change(own, others);
      std::memcpy(&board.parts_[place], &own, sizeof(own));
    }
    return board;
  }

  alignas(16) std::array<std::uint64_t, kParts> parts_{};
};

}  // namespace litera::wheel
