#include "wheel/word_index.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace litera::wheel {

namespace {

TileMask bit_of(std::uint8_t rank) { return TileMask{1} << (rank - 1); }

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

void WordIndex::find(Word wheel, int shortest, std::vector<Spelled>& found) const {
  walk({key_of(wheel), static_cast<int>(wheel.size()), shortest, found}, nodes_[0], 0, 0, 0);
}

void WordIndex::rank_tiles() {
  std::array<std::size_t, kMaxTiles> uses{};
  for (Tile tile : packed_) {
    if (tile != kWordEnd) ++uses[tile];
  }
  std::array<Tile, kMaxTiles> tiles{};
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

void WordIndex::walk(const Search& search, const Node& node, int from, int depth,
                     SlotMask slots) const {
  if (depth >= search.shortest) {
    for (std::uint32_t n = 0; n < node.word_count; ++n) {
      search.found.push_back({node_words_[node.first_word + n], static_cast<std::uint16_t>(slots),
                              static_cast<std::uint16_t>(depth)});
    }
  }
  TileMask untried = node.children;
  // A word that goes on from a later slot would be too short.
  const int end = std::min(search.size, search.size + 1 + depth - search.shortest);
  for (int slot = from; slot < end && untried; ++slot) {
    const TileMask bit = bit_of(search.wheel[slot]);
    if (!(untried & bit)) continue;
    untried &= ~bit;
    const Node& child = nodes_[node.first_child + std::popcount(node.children & (bit - 1))];
    walk(search, child, slot + 1, depth + 1, slots | SlotMask{1} << slot);
  }
}

}  // namespace litera::wheel
