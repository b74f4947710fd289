#include "bag/word_index.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "common/rng.hpp"

namespace litera::bag {
namespace {

// Any number would do. It orders anagram groups, and so settles ties between equal moves.
constexpr std::uint64_t kKeySeed = 1968;

// A fragment inside a word.
struct Occurrence {
  std::uint32_t fragment;
  WordNumber number;
  Word word;
  int offset;
  int end;

  int length() const { return static_cast<int>(word.size()); }
};

void note_neighbours(Fragment& fragment, const Occurrence& found) {
  const bool one_longer = found.end - found.offset + 1 == found.length();
  if (found.offset > 0) {
    const TileMask before = bit_of(found.word[found.offset - 1]);
    fragment.leaders |= before;
    if (one_longer) fragment.front_hooks |= before;
  }
  if (found.end < found.length()) {
    const TileMask after = bit_of(found.word[found.end]);
    fragment.followers |= after;
    if (one_longer) fragment.back_hooks |= after;
  }
}

}  // namespace

WordIndex::WordIndex(std::span<const Tile> packed, int shortest, int longest,
                     const Control& control) {
  Rng rng(kKeySeed);
  for (Key& key : letter_keys_) key = rng.next();
  store_words(packed, shortest, longest);
  index_fragments(control);
}

void WordIndex::store_words(std::span<const Tile> packed, int shortest, int longest) {
  const std::vector<Word> words = unpack_words(packed);
  std::vector<std::tuple<int, Key, std::uint32_t>> order;
  for (std::uint32_t id = 0; id < words.size(); ++id) {
    const auto length = static_cast<int>(words[id].size());
    if (length < shortest || length > longest) continue;
    Key letters = 0;
    for (Tile letter : words[id]) letters += letter_key(letter);
    order.emplace_back(length, letters, id);
  }
  std::sort(order.begin(), order.end());

  spellings_ = KeyTable(order.size());
  anagrams_ = KeyTable(order.size());
  text_ = Array<Tile>(packed.size());
  lexicon_ids_ = Array<std::uint32_t>(order.size());
  std::size_t written = 0;
  for (WordNumber number = 0; number < order.size(); ++number) {
    const auto [length, letters, id] = order[number];
    Length& group = lengths_[length];
    if (group.words.count++ == 0) group = {{number, 1}, written};
    Range& anagrams = anagrams_.insert(letters);
    if (anagrams.count++ == 0) anagrams.first = number;
    spellings_.insert(spelling_key(words[id])) = {number, 1};
    for (const Tile letter : words[id]) text_.edit(written++) = letter;
    lexicon_ids_.edit(number) = id;
  }
  letters_ = mask_of({text_.data(), written});
  letter_count_ = static_cast<std::size_t>(std::popcount(letters_));
}

// In the order of shape codes, so that each fragment's postings come out sorted.
template <typename Visit>
void WordIndex::for_each_occurrence(const Control& control, Visit visit) const {
  for (int length = 2; length <= kMaxSide; ++length) {
    const Range words = of_length(length);
    for (int offset = 0; offset < length && !control.stopped(); ++offset) {
      const int last_end = offset == 0 ? length - 1 : length;
      for (WordNumber number = words.first; number < words.first + words.count; ++number) {
        const Word letters = word(number, length);
        if (offset == 0) visit(Occurrence{kEmptyFragment, number, letters, 0, 0});
        visit(Occurrence{letters[offset], number, letters, offset, offset + 1});
        Key key = spelled_on(0, letters[offset]);
        for (int end = offset + 2; end <= last_end; ++end) {
          key = spelled_on(key, letters[end - 1]);
          if (const Range inner = spelled(key); inner.count != 0) {
            visit(Occurrence{kWords + inner.first, number, letters, offset, end});
          }
        }
      }
    }
  }
}

// A counting sort: one pass sizes each fragment's shapes and postings, and a second fills them.
void WordIndex::index_fragments(const Control& control) {
  struct Cursor {
    std::uint32_t shape = 0;
    std::uint32_t posting = 0;
    std::uint32_t last_code = 0;
  };
  fragments_ = Array<Fragment>(kWords + size());
  std::vector<Cursor> cursors(fragments_.size());
  for_each_occurrence(control, [&](const Occurrence& found) {
    Cursor& cursor = cursors[found.fragment];
    const std::uint32_t code = shape_code(found.length(), found.offset);
    cursor.shape += code != cursor.last_code;
    cursor.last_code = code;
    ++cursor.posting;
  });

  Cursor total;
  for (std::size_t n = 0; n < cursors.size(); ++n) {
    const Cursor sizes = std::exchange(cursors[n], total);
    if (sizes.posting > std::numeric_limits<std::uint32_t>::max() - total.posting) {
      throw std::length_error("the word list is too large to index");
    }
    fragments_.edit(n).shapes = {total.shape, sizes.shape};
    total.shape += sizes.shape;
    total.posting += sizes.posting;
  }
  shapes_ = Array<Shape>(total.shape + std::size_t{1}, {0, total.posting});
  posted_signatures_ = Array<Signature>(total.posting);
  posted_words_ = Array<WordNumber>(total.posting);

  for_each_occurrence(control, [&](const Occurrence& found) {
    Cursor& cursor = cursors[found.fragment];
    const std::uint32_t code = shape_code(found.length(), found.offset);
    if (code != cursor.last_code) shapes_.edit(cursor.shape++) = {code, cursor.posting};
    cursor.last_code = code;
    // Only the letters around the fragment have to come from the rack.
    const TileMask around =
        mask_of(found.word.first(found.offset)) | mask_of(found.word.subspan(found.end));
    posted_signatures_.edit(cursor.posting) = signature_of(around);
    posted_words_.edit(cursor.posting++) = found.number;
    note_neighbours(fragments_.edit(found.fragment), found);
  });
}

Postings WordIndex::holding(const Fragment& fragment, int length, int offset) const {
  const std::uint32_t code = shape_code(length, offset);
  const Shape* shape = shapes_.data() + fragment.shapes.first;
  if (fragment.shapes.count == 0) return {};
  // A binary search with no branch to mispredict.
  for (std::uint32_t left = fragment.shapes.count; left > 1; left -= left / 2) {
    shape += shape[left / 2].code <= code ? left / 2 : 0;
  }
  if (shape->code != code) return {};
  const std::uint32_t first = shape->first_posting;
  return {&posted_signatures_[first], &posted_words_[first], shape[1].first_posting - first};
}

template <typename Self, typename Visit>
void WordIndex::for_each_part(Self& index, Visit& visit) {
  const auto visit_all = [&](auto&... parts) { (visit(parts), ...); };
  visit_all(index.letters_, index.letter_count_, index.letter_keys_, index.lengths_, index.text_,
            index.lexicon_ids_, index.fragments_, index.shapes_, index.posted_signatures_,
            index.posted_words_);
  KeyTable::for_each_part(index.spellings_, visit);
  KeyTable::for_each_part(index.anagrams_, visit);
}

WordIndex::WordIndex(std::span<const Unit> saved) {
  Loader loader(saved);
  for_each_part(*this, loader);
}

std::size_t WordIndex::save(std::span<Unit> room) const {
  Saver saver(room);
  for_each_part(*this, saver);
  return saver.finish();
}

}  // namespace litera::bag
