#include "pangram/moves.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>

namespace litera::pangram {
namespace {

using Block = Tree::Block;

// A hit has more steps than this too seldom to upset the branch predictor.
constexpr int kUsualSteps = 3, kUsualStepsInACluster = 7;

template <std::size_t kChunks>
using Bitmaps = std::array<const Block*, kChunks>;

// The bitmaps whose AND is the steps that fit. Places beyond the layer's chunks repeat the last.
template <std::size_t kChunks>
Bitmaps<kChunks> bitmaps_for(const Tree& tree, const Tree::Layer& layer, const State& state) {
  Bitmaps<kChunks> bitmaps;
  const auto letter_chunks = static_cast<std::size_t>(layer.letter_chunks);
  for (std::size_t place = 0; place < kChunks; ++place) {
    const std::size_t chunk = std::min(place, letter_chunks - 1);
    bitmaps[place] = layer.bitmap(chunk, (state.left >> chunk * Tree::kChunkLetters) % Tree::kKeys);
  }
  if (tree.indexes_costs()) {
    bitmaps.back() = layer.bitmap(letter_chunks, tree.cost_key(state.purse.cost()));
  }
  return bitmaps;
}

}  // namespace

// `scan` appends the hits of one state in these blocks, and returns how many there are.
struct MoveFinder::Portable {
  template <std::size_t kChunks, class Blocks>
  static std::size_t scan(const Bitmaps<kChunks>& bitmaps, const Blocks& blocks, Move first,
                          std::uint64_t* bits, Move* moves) {
    std::size_t hits = 0;
    for (const std::size_t block : blocks) {
      Move move = first + static_cast<int>(block * Block::kSteps);
      auto fitting = bitmaps[0][block].bits;
      for (std::size_t chunk = 1; chunk < kChunks; ++chunk) {
        for (std::size_t part = 0; part < 4; ++part)
          fitting[part] &= bitmaps[chunk][block].bits[part];
      }
      for (std::uint64_t part : fitting) {
        bits[hits] = part;
        moves[hits] = move;
        hits += part != 0;
        move = move + 64;
      }
    }
    return hits;
  }
};

#if LITERA_HAS_AVX2_PATH

namespace {

// For each set of empty parts of a block, the shuffle that brings the others to the front.
constexpr auto kCompaction = [] {
  std::array<std::array<std::int32_t, 8>, 16> shuffles{};
  for (int empty = 0; empty < 16; ++empty) {
    for (int lane = 0, kept = 0; lane < 8; ++lane) {
      if ((empty >> lane / 2 & 1) == 0) shuffles[empty][kept++] = lane;
    }
  }
  return shuffles;
}();

}  // namespace

struct MoveFinder::Avx2 {
  template <std::size_t kChunks, class Blocks>
  LITERA_AVX2 static std::size_t scan(const Bitmaps<kChunks>& bitmaps, const Blocks& blocks,
                                      Move move, std::uint64_t* bits, Move* moves) {
    const __m256i firsts = _mm256_add_epi64(_mm256_set1_epi64x(std::bit_cast<long long>(move)),
                                            _mm256_setr_epi64x(0, 64, 128, 192));
    std::size_t hits = 0;
    for (const std::size_t block : blocks) {
      const __m256i starts = _mm256_add_epi64(
          firsts, _mm256_set1_epi64x(static_cast<long long>(block * Block::kSteps)));
      __m256i fitting = load_vector(bitmaps[0] + block);
      for (std::size_t chunk = 1; chunk < kChunks; ++chunk) {
        fitting = _mm256_and_si256(fitting, load_vector(bitmaps[chunk] + block));
      }
      const auto empty = static_cast<unsigned>(_mm256_movemask_pd(
          _mm256_castsi256_pd(_mm256_cmpeq_epi64(fitting, _mm256_setzero_si256()))));
      const __m256i shuffle = load_vector(kCompaction[empty].data());
      store_vector(bits + hits, _mm256_permutevar8x32_epi32(fitting, shuffle));
      store_vector(moves + hits, _mm256_permutevar8x32_epi32(starts, shuffle));
      hits += 4 - std::popcount(empty);
    }
    return hits;
  }
};

#endif

MoveFinder::MoveFinder(const Tree& tree, bool avx2)
    : tree_(tree), avx2_(avx2), moves_(kMostMoves + kUsualStepsInACluster) {
  std::size_t most_blocks = 0;
  for (int number = 0; number <= tree.top_layer(); ++number) {
    most_blocks = std::max(most_blocks, tree.layer(number).blocks);
  }
  hit_bits_.resize(kBatch + 4 * most_blocks);
  hit_moves_.resize(hit_bits_.size());
}

void MoveFinder::start(std::span<const State> states) {
  states_ = states;
  next_state_ = next_hit_ = hits_ = 0;
}

template <class Cpu>
void MoveFinder::scan_states() {
  const Tree& tree = tree_;
  const auto states = states_;
  std::uint64_t* const bits = hit_bits_.data();
  Move* const moves = hit_moves_.data();
  std::size_t place = next_state_, hits = 0, blocks = 0;

  const auto scan_while_within = [&]<std::size_t kChunks>() {
    for (; place < states.size() && hits < kBatch; ++place) {
      const Tree::Layer& layer = tree.layer(states[place].layer());
      if (static_cast<std::size_t>(layer.letter_chunks + tree.indexes_costs()) > kChunks) break;
      const auto bitmaps = bitmaps_for<kChunks>(tree, layer, states[place]);
      const Move first(place, layer.first);
      if (layer.useful_blocks.empty()) {
        const auto all = std::views::iota(std::size_t{0}, layer.blocks);
        hits += Cpu::scan(bitmaps, all, first, bits + hits, moves + hits);
        blocks += layer.blocks;
      } else {
        const auto& useful = layer.useful_blocks[states[place].left % Tree::kClusters];
        hits += Cpu::scan(bitmaps, useful, first, bits + hits, moves + hits);
        blocks += useful.size();
      }
    }
  };
  // A fixed number of bitmaps stays in registers. A batch takes the least that serves it.
  scan_while_within.template operator()<4>();
  scan_while_within.template operator()<5>();
  scan_while_within.template operator()<7>();
  scan_while_within.template operator()<Tree::kMostChunks>();

  states_seen_ += static_cast<double>(place - next_state_);
  blocks_seen_ += static_cast<double>(blocks);
  next_state_ = place;
  next_hit_ = 0;
  hits_ = hits;
}

template <class Cpu>
std::span<const Move> MoveFinder::find() {
  if (next_hit_ == hits_) scan_states<Cpu>();
  return tree_.is_clustered() ? moves_of_hits<kUsualStepsInACluster>()
                              : moves_of_hits<kUsualSteps>();
}

template <int kSteps>
std::span<const Move> MoveFinder::moves_of_hits() {
  const std::uint64_t* const hit_bits = hit_bits_.data();
  const Move* const hit_moves = hit_moves_.data();
  Move* const moves = moves_.data();
  const std::size_t hits = hits_;
  std::size_t count = 0, hit = next_hit_;
  for (; hit < hits && count < kBatch; ++hit) {
    std::uint64_t bits = hit_bits[hit];
    const Move first = hit_moves[hit];
    Move* out = moves + count;
    count += std::popcount(bits);
    do {
      for (int written = 0; written < kSteps; ++written, bits &= bits - 1) {
        *out++ = first + std::countr_zero(bits);
      }
    } while (bits != 0);
  }
  next_hit_ = hit;
  moves_seen_ += static_cast<double>(count);
  return {moves, count};
}

#if LITERA_HAS_AVX2_PATH
LITERA_AVX2 std::span<const Move> MoveFinder::find_avx2() { return find<Avx2>(); }
#endif

std::span<const Move> MoveFinder::next() {
#if LITERA_HAS_AVX2_PATH
  if (avx2_) return find_avx2();
#endif
  return find<Portable>();
}

}  // namespace litera::pangram
