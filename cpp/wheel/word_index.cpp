#include "wheel/word_index.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace litera::wheel {

namespace {

TileMask bit_of(std::uint8_t rank) { return TileMask{1} << (rank - 1); }

// `std::popcount` is a library call on the baseline x86-64; compilers turn this into the
// instruction where the target has one.
int count_bits(std::uint64_t bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return static_cast<int>((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
}

}  // namespace

WordIndex::WordIndex(std::span<const Tile> packed, int longest)
    : packed_(packed.begin(), packed.end()), words_(unpack_words(packed_)), nodes_(1) {
  rank_tiles();
  std::vector<Entry> entries;
  for (WordId id = 0; id < words_.size(); ++id) {
    if (std::ssize(words_[id]) <= longest) entries.push_back({key_of(words_[id]), id});
  }
  std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
    return std::memcmp(a.key.data(), b.key.data(), a.key.size()) < 0;
  });
  build(0, entries, 0);
}

void WordIndex::rank_tiles() {
  std::array<std::size_t, kMaxTiles> uses{};
  for (Tile tile : packed_) {
    if (tile != kWordEnd) ++uses[tile];
  }
  auto& tiles = tiles_by_rank_;
  std::iota(tiles.begin(), tiles.end(), Tile{0});
  std::stable_sort(tiles.begin(), tiles.end(), [&](Tile a, Tile b) { return uses[a] < uses[b]; });
  for (int place = 0; place < kMaxTiles; ++place) ranks_[tiles[place]] = Rank(place + 1);
}

WordIndex::Key WordIndex::key_of(Word word) const {
  Key key{};
  std::transform(word.begin(), word.end(), key.begin(), [&](Tile tile) { return ranks_[tile]; });
  std::sort(key.begin(), key.begin() + std::ssize(word));
  return key;
}

// `entries` are sorted, and share their first `depth` ranks.
void WordIndex::build(std::size_t node, std::span<const Entry> entries, int depth) {
  Node made{.first_child = static_cast<std::uint32_t>(nodes_.size()),
            .first_word = static_cast<std::uint32_t>(node_words_.size())};
  for (const Entry& entry : entries) {
    if (depth < kMaxWheelTiles && entry.key[depth] != 0) {
      made.children |= bit_of(entry.key[depth]);
    } else {
      node_words_.push_back(entry.word);
      ++made.word_count;
    }
  }
  nodes_[node] = made;
  nodes_.resize(nodes_.size() + std::popcount(made.children));

  auto rest = entries.subspan(made.word_count);
  for (std::size_t child = made.first_child; !rest.empty(); ++child) {
    std::size_t count = 1;
    while (count < rest.size() && rest[count].key[depth] == rest[0].key[depth]) ++count;
    build(child, rest.first(count), depth + 1);
    rest = rest.subspan(count);
  }
}

const WordIndex::Node& WordIndex::child_of(const Node& node, TileMask bit) const {
  return nodes_[node.first_child + count_bits(node.children & (bit - 1))];
}

// Calls `visit(word, slots, length)` for the words at and below a node that need no tile but those
// from slot `from` on.
template <typename Visit>
void WordIndex::walk(const Search& search, const Node& node, int from, int depth, SlotMask slots,
                     const Visit& visit) const {
  if (depth >= search.shortest) {
    for (std::uint32_t n = 0; n < node.word_count; ++n) {
      visit(node_words_[node.first_word + n], slots, depth);
    }
  }
  // A word that goes on from a later slot would be too short.
  const int end = std::min(search.size, search.size + 1 + depth - search.shortest);
  if (end <= from) return;
  const TileMask in_reach = search.ranks_from[from] & (2 * bit_of(search.wheel[end - 1]) - 1);
  for (TileMask left = node.children & in_reach; left; left &= left - 1) {
    const int place = std::countr_zero(left);
    const int slot = std::max<int>(from, search.first_slots[place]);
    walk(search, child_of(node, TileMask{1} << place), slot + 1, depth + 1,
         slots | SlotMask{1} << slot, visit);
  }
}

// A child that the wheel has no tile for takes the missing one, and `walk` does the rest.
void WordIndex::walk_near(const Search& search, const Node& node, int from, int depth,
                          std::vector<NearMiss>& found) const {
  const Node* child = nodes_.data() + node.first_child;
  for (TileMask left = node.children; left; left &= left - 1, ++child) {
    const int place = std::countr_zero(left);
    const int slot = std::max<int>(from, search.first_slots[place]);
    if (depth + 1 + search.size - slot < search.shortest) return;
    if (search.ranks_from[from] >> place & 1) {
      walk_near(search, *child, slot + 1, depth + 1, found);
    } else {
      walk(search, *child, slot, depth + 1, 0,
           [&](WordId word, SlotMask, int) { found.push_back({word, tiles_by_rank_[place]}); });
    }
  }
}

void WordIndex::find(Word wheel, int shortest, std::vector<Spelled>& found) const {
  walk(search_for(wheel, shortest), nodes_[0], 0, 0, 0, [&](WordId word, SlotMask slots, int size) {
    found.push_back({word, static_cast<std::uint16_t>(slots), static_cast<std::uint16_t>(size)});
  });
}

void WordIndex::find_near(Word wheel, int shortest, std::vector<NearMiss>& found) const {
  walk_near(search_for(wheel, shortest), nodes_[0], 0, 0, found);
}

WordIndex::Search WordIndex::search_for(Word wheel, int shortest) const {
  Search search{key_of(wheel), static_cast<int>(wheel.size()), shortest, {}, {}};
  auto rest = search.first_slots.begin();
  for (int slot = 0; slot < search.size; ++slot) {
    const auto end = search.first_slots.begin() + search.wheel[slot];
    std::fill(rest, end, static_cast<std::uint8_t>(slot));
    rest = end;
  }
  std::fill(rest, search.first_slots.end(), static_cast<std::uint8_t>(search.size));
  for (int slot = search.size - 1; slot >= 0; --slot) {
    search.ranks_from[slot] = search.ranks_from[slot + 1] | bit_of(search.wheel[slot]);
  }
  return search;
}

}  // namespace litera::wheel
