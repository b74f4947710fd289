// A set of cells on a 16 by 16 board: 16 lines of 16 steps, four lines to a machine word.
//
// The loops are plain, so that compilers turn them into whatever vectors the machine has.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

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

  void add(int line, int step) { parts_[part_of(line)] |= bit_of(line, step); }
  void remove(int line, int step) { parts_[part_of(line)] &= ~bit_of(line, step); }
  bool has(int line, int step) const { return parts_[part_of(line)] & bit_of(line, step); }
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
    return made([&](int part) { return parts_[part] >> count; });
  }
  Bitboard operator<<(int count) const {
    return made([&](int part) { return parts_[part] << count; });
  }
  Bitboard operator~() const {
    return made([&](int part) { return ~parts_[part]; });
  }
  Bitboard operator&(const Bitboard& other) const {
    return made([&](int part) { return parts_[part] & other.parts_[part]; });
  }
  Bitboard operator|(const Bitboard& other) const {
    return made([&](int part) { return parts_[part] | other.parts_[part]; });
  }

 private:
  static constexpr int kParts = 4;

  static unsigned part_of(unsigned line) { return line / 4; }
  static std::uint64_t bit_of(unsigned line, unsigned step) {
    return std::uint64_t{1} << (line % 4 * kBoardSide + step);
  }

  template <typename Part>
  static Bitboard made(Part part_at) {
    Bitboard board;
    for (int part = 0; part < kParts; ++part) board.parts_[part] = part_at(part);
    return board;
  }

  std::array<std::uint64_t, kParts> parts_{};
};

}  // namespace litera::wheel
