#include "bag/candidates.hpp"

#include <algorithm>

namespace litera::bag {
namespace {

// Measured: one anagram lookup, with the words that it finds, costs about this many signatures.
constexpr std::size_t kLookupCost = 16;
// Measured: up to so many choices of tiles, asking the filter first saves time.
constexpr std::size_t kFewChoices = 21;
// Signatures tested together. With a bit for each at hand, the compiler does so in SIMD.
constexpr std::uint32_t kBlock = 32;
constexpr auto kBits = [] {
  std::array<std::uint32_t, kBlock> bits{};
  for (std::uint32_t n = 0; n < kBlock; ++n) bits[n] = 1u << n;
  return bits;
}();
// Stands for the board letter of a slot that has none.
constexpr Tile kOpenSlot = kBlank;

template <int kBlanks>
bool is_covered(Signature word, Signature lacking) {
  Signature missing = word & lacking;
  for (int blank = 0; blank < kBlanks; ++blank) missing &= missing - 1;
  return missing == 0;
}

template <int kBlanks>
void sift_with(const Postings& postings, Signature lacking, std::vector<WordNumber>& found) {
  const std::size_t start = found.size();
  const auto keep = [&](std::uint32_t first, std::uint32_t covered) {
    for_each_bit(covered, [&](int n) {
      prefetch(postings.words + first + n);
      found.push_back(first + n);
    });
  };
  const auto covered_among = [&](std::uint32_t first, std::uint32_t count) {
    const Signature* block = postings.signatures + first;
    std::uint32_t covered = 0;
    for (std::size_t n = 0; n < count; ++n) {
      covered |= kBits[n] & (0u - is_covered<kBlanks>(block[n], lacking));
    }
    return covered;
  };
  std::uint32_t first = 0;
  for (; first + kBlock <= postings.count; first += kBlock)
    keep(first, covered_among(first, kBlock));
  keep(first, covered_among(first, postings.count - first));
  // The places become words last, when those have come from memory.
  for (WordNumber& place : std::span(found).subspan(start)) place = postings.words[place];
}

}  // namespace

void Candidates::start(const Rack& rack) {
  rack_ = rack;
  ++rack_number_;
  shared_words_.clear();
  for (auto& keys : choices_) keys.clear();
  choose_real_tiles();
}

// Every different choice of real tiles, by size: each letter in turn joins the choices so far.
void Candidates::choose_real_tiles() {
  for (auto& choices : real_choices_) choices.clear();
  real_choices_[0].push_back({0, rack_.letters});
  int largest = 0;
  for_each_bit(rack_.letters, [&](int number) {
    const auto letter = static_cast<Tile>(number);
    const int copies = rack_.counts[letter];
    for (int size = largest; size >= 0; --size) {
      for (int taken = 1; taken <= copies; ++taken) {
        const Key key = static_cast<Key>(taken) * index_.letter_key(letter);
        const TileMask used_up = taken == copies ? bit_of(letter) : 0;
        for (const Choice& choice : real_choices_[size]) {
          real_choices_[size + taken].push_back({choice.key + key, choice.spare & ~used_up});
        }
      }
    }
    largest += copies;
  });
}

// The keys of all the sets of this many letters that the rack can lay, with one blank at most.
const std::vector<Key>& Candidates::choices(int tiles) {
  std::vector<Key>& keys = choices_[tiles];
  if (!keys.empty()) return keys;
  for (const Choice& choice : real_choices_[tiles]) keys.push_back(choice.key);
  if (rack_.blanks() == 0) return keys;
  for (const Choice& choice : real_choices_[tiles - 1]) {
    // A blank for a spare letter would give a set that is listed above.
    for_each_bit(index_.letters() & ~choice.spare, [&](int letter) {
      keys.push_back(choice.key + index_.letter_key(static_cast<Tile>(letter)));
    });
  }
  return keys;
}

LITERA_AVX2 std::span<const WordNumber> Candidates::any_list_with_avx2(Slot slot) {
  return any_list(slot);
}

std::span<const WordNumber> Candidates::any_list(Slot slot) {
  if (slot.length == slot.tiles) return shared_list(slot, kOpenSlot);
  if (slot.length == slot.tiles + 1) {
    const int offset = std::countr_zero(board_.filled(slot.direction, slot.line) >> slot.at);
    const Tile letter = board_.square(slot.start() + offset).letter;
    const bool known = memos_[slot.tiles][letter].rack_number == rack_number_;
    if (known || rack_.blanks() == 0) return shared_list(slot, letter);
  }
  return own_list(slot);
}

std::span<const WordNumber> Candidates::shared_list(Slot slot, Tile board_letter) {
  Memo& memo = memos_[slot.tiles][board_letter];
  if (memo.rack_number != rack_number_) {
    const auto first = static_cast<std::uint32_t>(shared_words_.size());
    if (board_letter != kOpenSlot) {
      look_up(slot.tiles, index_.letter_key(board_letter), shared_words_);
    } else if (const Postings all = index_.holding(index_.empty_fragment(), slot.length, 0);
               lookup_is_cheaper(slot.tiles, all)) {
      look_up(slot.tiles, 0, shared_words_);
    } else {
      own_words_.clear();
      sift(all, 0, own_words_);
      for (const WordNumber number : own_words_) {
        if (can_spell(index_.word(number, slot.length))) shared_words_.push_back(number);
      }
    }
    memo = {rack_number_, {first, static_cast<std::uint32_t>(shared_words_.size()) - first}};
  }
  return std::span(shared_words_).subspan(memo.words.first, memo.words.count);
}

std::span<const WordNumber> Candidates::own_list(Slot slot) {
  const LineMask filled =
      board_.filled(slot.direction, slot.line) >> slot.at & first_bits(slot.length);
  if (is_surely_empty(slot, filled & ~(filled << 1))) return {};
  Postings fewest;
  Key board_key = 0;
  TileMask board_letters = 0;
  TileMask other_letters = 0;  // Those that the signatures of `fewest` do not leave out.
  for (LineMask starts = filled & ~(filled << 1); starts != 0; starts &= starts - 1) {
    const int offset = std::countr_zero(starts);
    const Chain& chain = board_.chain(slot.start() + offset);
    const Postings postings = index_.holding(*chain.fragment, slot.length, offset);
    if (postings.count == 0) return {};
    if (fewest.count == 0 || postings.count < fewest.count) {
      fewest = postings;
      other_letters = chain.listed ? board_letters : board_letters | chain.letters;
    } else {
      other_letters |= chain.letters;
    }
    board_key += chain.letters_key;
    board_letters |= chain.letters;
  }
  own_words_.clear();
  if (!lookup_is_cheaper(slot.tiles, fewest)) {
    sift(fewest, other_letters, own_words_);
  } else if (slot.length == slot.tiles + 1) {
    return shared_list(slot, static_cast<Tile>(std::countr_zero(board_letters)));
  } else {
    look_up(slot.tiles, board_key, own_words_);
  }
  return own_words_;
}

// A few questions to the filter, which is in the cache, mostly save going to the postings.
bool Candidates::is_surely_empty(Slot slot, LineMask chain_starts) {
  if (rack_.blanks() != 0 || real_choices_[slot.tiles].size() > kFewChoices) return false;
  Key board_key = 0;
  for_each_bit(chain_starts,
               [&](int at) { board_key += board_.chain(slot.start() + at).letters_key; });
  bool may_hold = false;
  for (const Choice& choice : real_choices_[slot.tiles]) {
    may_hold |= index_.anagrams().may_hold(choice.key + board_key);
  }
  return !may_hold;
}

bool Candidates::lookup_is_cheaper(int tiles, const Postings& postings) const {
  if (rack_.blanks() > 1) return false;
  std::size_t lookups = real_choices_[tiles].size();
  if (rack_.blanks() == 1) lookups += real_choices_[tiles - 1].size() * index_.letter_count();
  return lookups * kLookupCost < postings.count;
}

void Candidates::look_up(int tiles, Key board_key, std::vector<WordNumber>& found) {
  const KeyTable& anagrams = index_.anagrams();
  const std::vector<Key>& keys = choices(tiles);
  if (likely_keys_.size() < keys.size()) likely_keys_.resize(keys.size());
  std::size_t likely = 0;
  for (const Key key : keys) {
    likely_keys_[likely] = key + board_key;
    likely += anagrams.may_hold(key + board_key);
  }
  for (std::size_t n = 0; n < likely; ++n) anagrams.prefetch(likely_keys_[n]);
  for (std::size_t n = 0; n < likely; ++n) {
    const Range words = anagrams.find(likely_keys_[n]);
    for (std::uint32_t word = 0; word < words.count; ++word) found.push_back(words.first + word);
  }
}

void Candidates::sift(const Postings& postings, TileMask board_letters,
                      std::vector<WordNumber>& found) const {
  const Signature lacking = ~signature_of(rack_.letters | board_letters);
  switch (rack_.blanks()) {
    case 0:
      return sift_with<0>(postings, lacking, found);
    case 1:
      return sift_with<1>(postings, lacking, found);
    case 2:
      return sift_with<2>(postings, lacking, found);
    case 3:
      return sift_with<3>(postings, lacking, found);
    default:
      found.insert(found.end(), postings.words, postings.words + postings.count);
  }
}

bool Candidates::can_spell(Word word) const {
  PerTile<std::uint8_t> needed{};
  int missing = 0;
  for (const Tile letter : word) missing += ++needed[letter] > rack_.counts[letter];
  return missing <= rack_.blanks();
}

}  // namespace litera::bag
