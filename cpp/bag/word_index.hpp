// The lexicon as the move finder asks about it. There is no trie or GADDAG: a place on the board
// fixes a word's length and some of its letters, and two indexes list the words that could fit.
//   - By anagram: the sum of the letters' keys leads to the words with exactly those letters.
//   - By fragment: what lies on a board is lone letters and whole words. Each of those lists the
//     longer words that hold it, grouped by their length and its offset in them.
#pragma once

#include <array>
#include <span>

#include "bag/key_table.hpp"
#include "bag/rules.hpp"
#include "bag/saving.hpp"
#include "common/control.hpp"

namespace litera::bag {

// A word's place in the index, where words go by length, and anagrams are neighbours.
using WordNumber = std::uint32_t;

// The letters of a word, folded into 32 bits so that SIMD tests more words at once. Letters 32
// apart share a bit, so a signature can only rule a word out.
using Signature = std::uint32_t;

inline Signature signature_of(TileMask letters) {
  return static_cast<Signature>(letters | letters >> 32);
}

struct Fragment {
  TileMask leaders = 0;      // Letters that come just before it in some word.
  TileMask followers = 0;    // Letters that come just after it in some word.
  TileMask front_hooks = 0;  // Letters that make a word when put before it.
  TileMask back_hooks = 0;   // Letters that make a word when put after it.
  Range shapes;
};

struct Postings {
  const Signature* signatures = nullptr;
  const WordNumber* words = nullptr;
  std::uint32_t count = 0;
};

class WordIndex {
 public:
  // Of `Lexicon.packed`, the words of `shortest` to `longest` letters. They must all differ.
  // Once stopped, it is of no use.
  WordIndex(std::span<const Tile> packed, int shortest, int longest, const Control& control);
  // From what `save` wrote, which must outlive it.
  explicit WordIndex(std::span<const Unit> saved);

  // Returns the units that it takes. With no room, it writes nothing.
  std::size_t save(std::span<Unit> room) const;

  // The letters that occur in its words.
  TileMask letters() const { return letters_; }
  std::size_t letter_count() const { return letter_count_; }

  Key letter_key(Tile letter) const { return letter_keys_[letter]; }
  // The key of a spelling grows a letter at a time, from 0.
  Key spelled_on(Key key, Tile letter) const { return (key + letter_keys_[letter]) * kOddFactor; }
  Key spelling_key(Word word) const {
    Key key = 0;
    for (const Tile letter : word) key = spelled_on(key, letter);
    return key;
  }

  // One word, or none.
  Range spelled(Key key) const { return spellings_.may_hold(key) ? spellings_.find(key) : Range{}; }
  const KeyTable& anagrams() const { return anagrams_; }
  Range of_length(int length) const { return lengths_[length].words; }

  Word word(WordNumber number, int length) const {
    const Length& group = lengths_[length];
    const auto size = static_cast<std::size_t>(length);
    return {text_.data() + group.text_start + (number - group.words.first) * size, size};
  }
  std::uint32_t lexicon_id(WordNumber number) const { return lexicon_ids_[number]; }

  // Every word holds the empty fragment, at offset 0.
  const Fragment& empty_fragment() const { return fragments_[kEmptyFragment]; }
  const Fragment& letter_fragment(Tile letter) const { return fragments_[letter]; }
  const Fragment& word_fragment(WordNumber number) const { return fragments_[kWords + number]; }
  // The words of `length` letters that have the fragment at `offset`.
  Postings holding(const Fragment& fragment, int length, int offset) const;

  std::size_t size() const { return lexicon_ids_.size(); }

 private:
  static constexpr Key kOddFactor = 0x9E3779B97F4A7C15;
  // Fragments are numbered: the letters, the empty one, then the words.
  static constexpr std::uint32_t kEmptyFragment = kMaxTiles;
  static constexpr std::uint32_t kWords = kMaxTiles + 1;

  struct Length {
    Range words;
    std::size_t text_start = 0;
  };
  // The postings of one fragment at one length and offset. They end where the next shape's begin.
  struct Shape {
    std::uint32_t code = 0;
    std::uint32_t first_posting = 0;
  };

  static std::uint32_t shape_code(int length, int offset) {
    return static_cast<std::uint32_t>(length * kMaxSide + offset);
  }

  void store_words(std::span<const Tile> packed, int shortest, int longest);
  void index_fragments(const Control& control);
  template <typename Visit>
  void for_each_occurrence(const Control& control, Visit visit) const;
  template <typename Self, typename Visit>
  static void for_each_part(Self& index, Visit& visit);

  TileMask letters_ = 0;
  std::size_t letter_count_ = 0;
  std::array<Key, kMaxTiles> letter_keys_;
  std::array<Length, kMaxSide + 1> lengths_;
  Array<Tile> text_;
  Array<std::uint32_t> lexicon_ids_;
  KeyTable spellings_;
  KeyTable anagrams_;
  Array<Fragment> fragments_;
  Array<Shape> shapes_;
  Array<Signature> posted_signatures_;
  Array<WordNumber> posted_words_;
};

}  // namespace litera::bag
