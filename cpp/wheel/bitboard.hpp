// A set of cells on a 16 by 16 board: 16 lines of 16 steps, four lines to a machine word.
#pragma once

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
    return made([&](int place) { return chunk(place) >> count; });
  }
  Bitboard operator<<(int count) const {
    return made([&](int place) { return chunk(place) << count; });
  }
  Bitboard operator~() const {
    return made([&](int place) { return ~chunk(place); });
  }
  Bitboard operator&(const Bitboard& other) const {
    return made([&](int place) { return chunk(place) & other.chunk(place); });
  }
  Bitboard operator|(const Bitboard& other) const {
    return made([&](int place) { return chunk(place) | other.chunk(place); });
  }

 private:
  static constexpr int kParts = 4;

  // The parts that one instruction takes. GCC does not vectorise the plain loops by itself.
#if defined(__GNUC__)
  using Chunk = std::uint64_t __attribute__((vector_size(16)));
#else
  using Chunk = std::uint64_t;
#endif
  static constexpr int kChunkParts = sizeof(Chunk) / sizeof(std::uint64_t);

  static unsigned part_of(unsigned line) { return line / 4; }
  static std::uint64_t bit_of(unsigned line, unsigned step) {
    return std::uint64_t{1} << (line % 4 * kBoardSide + step);
  }

  Chunk chunk(int place) const {
    Chunk chunk;
    std::memcpy(&chunk, &parts_[place], sizeof(chunk));
    return chunk;
  }

  template <typename ChunkAt>
  static Bitboard made(ChunkAt chunk_at) {
    Bitboard board;
    for (int place = 0; place < kParts; place += kChunkParts) {
      const Chunk chunk = chunk_at(place);
      std::memcpy(&board.parts_[place], &chunk, sizeof(chunk));
    }
    return board;
  }

  alignas(Chunk) std::array<std::uint64_t, kParts> parts_{};
};

}  // namespace litera::wheel
