// Rows as lines of text.
#pragma once

#include <charconv>
#include <cstring>
#include <string>
#include <vector>

#include "anagrams/spellings.hpp"

namespace litera::anagrams {

struct LineStyle {
  std::string start, between, before_cost, before_unused, after_unused, end;
};

class LineWriter {
 public:
  LineWriter(const LineStyle& style, const std::string& given, Cost given_cost,
             const std::vector<std::string>& words, std::vector<Cost> costs,
             const std::vector<std::string>& tiles)
      : start_(piece(style.start + given)),
        before_cost_(piece(style.before_cost)),
        before_unused_(piece(style.before_unused)),
        after_unused_(piece(style.after_unused)),
        end_(piece(style.end)),
        first_skip_(given.empty() ? style.between.size() : 0),
        given_cost_(given_cost),
        costs_(std::move(costs)) {
    for (const auto& word : words) words_.push_back(piece(style.between + word));
    for (const auto& tile : tiles) tiles_.push_back(piece(tile));
    text_.append(kBlock, ' ');
  }

  // The text is good until the next call.
  std::span<const char> write(const Rows& rows) {
    std::size_t size = 0;
    for (auto number = rows.begin(); number != rows.end(); ++number) {
      const std::size_t most = size + (2 * kMaxSlots + 8) * (longest_ + kBlock);
      if (lines_.size() < most) lines_.resize(2 * most);
      char* out = put(lines_.data() + size, start_);
      Cost cost = given_cost_;
      for (std::size_t skip = first_skip_; *number >= 0; ++number, skip = 0) {
        const Piece word = words_[*number];
        out = put(out, {word.start + skip, word.size - skip});
        cost += costs_[*number];
      }
      out = put_cost(put(out, before_cost_), cost);
      if (*number != kRowEnd) {
        out = put(out, before_unused_);
        for (; *number != kRowEnd; ++number) out = put(out, tiles_[kFirstUnused - *number]);
        out = put(out, after_unused_);
      }
      size = put(out, end_) - lines_.data();
    }
    return {lines_.data(), size};
  }

 private:
  struct Piece {
    std::size_t start, size;
  };
  static constexpr std::size_t kBlock = 16;
  static constexpr unsigned kCostUnit = 10'000;

  Piece piece(const std::string& text) {
    text_ += text;
    longest_ = std::max(longest_, text.size());
    return {text_.size() - text.size(), text.size()};
  }

  // Whole blocks are faster to copy than exact lengths.
  char* put(char* out, Piece piece) const {
    const char* from = text_.data() + piece.start;
    std::memcpy(out, from, kBlock);
    for (std::size_t done = kBlock; done < piece.size; done += kBlock) {
      std::memcpy(out + done, from + done, kBlock);
    }
    return out + piece.size;
  }

  // As Python writes a float.
  static char* put_cost(char* out, Cost cost) {
    out = std::to_chars(out, out + kBlock, static_cast<unsigned>(cost / kCostUnit)).ptr;
    *out++ = '.';
    auto rest = static_cast<unsigned>(cost % kCostUnit);
    do {
      *out++ = static_cast<char>('0' + rest * 10 / kCostUnit);
      rest = rest * 10 % kCostUnit;
    } while (rest != 0);
    return out;
  }

  std::string text_;
  std::size_t longest_ = 0;
  Piece start_, before_cost_, before_unused_, after_unused_, end_;
  std::size_t first_skip_;
  Cost given_cost_;
  std::vector<Cost> costs_;
  std::vector<Piece> words_, tiles_;
  std::vector<char> lines_;
};

}  // namespace litera::anagrams
