#include "pangram/line_writer.hpp"

#include <charconv>
#include <cstring>
#include <limits>
#include <stdexcept>

namespace litera::pangram {
namespace {

// Text is copied in whole strides, which is quicker than to its exact end.
constexpr std::size_t kStride = 32;
constexpr std::size_t kMostCostChars = 32;

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t end; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
    lines.push_back(text.substr(0, end));
  }
  return lines;
}

// As Python writes the float: 30.02, 36.0.
char* put_cost(std::int64_t cost, char* out) {
  out = std::to_chars(out, out + kMostCostChars, cost / LineWriter::kCostUnit).ptr;
  const auto rest = static_cast<unsigned>(cost % LineWriter::kCostUnit);
  const unsigned digits[] = {rest / 1000, rest / 100 % 10, rest / 10 % 10, rest % 10};
  *out++ = '.';
  for (int place = 0; place < 4; ++place) out[place] = static_cast<char>('0' + digits[place]);
  return out + 1 + (rest % 1000 != 0) + (rest % 100 != 0) + (rest % 10 != 0);
}

}  // namespace

LineWriter::LineWriter(LineStyle style, Given given, std::string_view words,
                       std::span<const TileMask> masks, std::span<const std::int32_t> costs,
                       std::string_view tiles)
    : start_(keep(style.start + given.words)),
      before_cost_(keep(style.before_cost)),
      before_unused_(keep(style.before_unused)),
      after_unused_(keep(style.after_unused)),
      end_(keep(style.end)),
      first_word_skip_(given.words.empty() ? static_cast<std::uint32_t>(style.between.size()) : 0),
      given_cost_(given.cost),
      letters_(given.letters_left) {
  for (std::string_view tile : lines_of(tiles)) tiles_.push_back(keep(tile));
  frame_size_ = texts_.size() + kMostCostChars;
  const auto spellings = lines_of(words);
  if (masks.size() != spellings.size() || costs.size() != spellings.size() ||
      (letters_ & ~low_bits(static_cast<int>(tiles_.size()))) != 0) {
    throw std::invalid_argument("each word needs a text, a mask and a cost, and each tile a text");
  }
  for (std::size_t word = 0; word < spellings.size(); ++word) {
    Text text = keep(style.between);
    text.size += keep(spellings[word]).size;
    words_.push_back({text, masks[word], costs[word]});
  }
  texts_.append(kStride, ' ');
}

LineWriter::Text LineWriter::keep(std::string_view text) {
  const std::size_t start = texts_.size();
  if (start + text.size() > std::numeric_limits<std::uint32_t>::max()) {
    throw std::length_error("the words are too long to write");
  }
  texts_ += text;
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(text.size())};
}

std::size_t LineWriter::room_for(std::span<const WordId> rows) const {
  if (!rows.empty() && rows.back() != kRowEnd) throw std::invalid_argument("a row has no end");
  std::size_t room = kStride;
  for (WordId word : rows) {
    if (word != kRowEnd && static_cast<std::size_t>(word) >= words_.size()) {
      throw std::invalid_argument("a row has an unknown word");
    }
    room += word == kRowEnd ? frame_size_ : words_[word].text.size;
  }
  return room;
}

char* LineWriter::put(Text text, char* out) const {
  std::size_t done = 0;
  do {
    std::memcpy(out + done, texts_.data() + text.start + done, kStride);
  } while ((done += kStride) < text.size);
  return out + text.size;
}

char* LineWriter::write(std::span<const WordId> rows, char* out) const {
  for (std::size_t place = 0; place < rows.size(); ++place) {
    out = put(start_, out);
    std::int64_t cost = given_cost_;
    TileMask unused = letters_;
    for (std::uint32_t skip = first_word_skip_; rows[place] != kRowEnd; ++place, skip = 0) {
      const WordFacts& word = words_[rows[place]];
      out = put({word.text.start + skip, word.text.size - skip}, out);
      cost += word.cost;
      unused &= ~word.mask;
    }
    out = put_cost(cost, put(before_cost_, out));
    if (unused != 0) {
      out = put(before_unused_, out);
      for_each_letter(unused, [&](int tile) { out = put(tiles_[tile], out); });
      out = put(after_unused_, out);
    }
    out = put(end_, out);
  }
  return out;
}

}  // namespace litera::pangram
