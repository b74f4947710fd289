// Solutions as lines of text. A search finds millions a second, which Python could not write.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pangram/puzzle.hpp"

namespace litera::pangram {

// A line is `start`, the words with `between` them, `before_cost`, the cost, the unused letters
// within `before_unused` and `after_unused` if there are any, and `end`.
struct LineStyle {
  std::string start, between, before_cost, before_unused, after_unused, end;
};

class LineWriter {
 public:
  static constexpr std::int64_t kCostUnit = 10'000;

  // What every solution starts from.
  struct Given {
    std::string words;  // With `between` them.
    std::int64_t cost;
    TileMask letters_left;
  };

  // `words` and `tiles` hold the text of each, ended by a line feed.
  LineWriter(LineStyle style, Given given, std::string_view words, std::span<const TileMask> masks,
             std::span<const std::int32_t> costs, std::string_view tiles);

  // Checks the rows, and returns a size that their text cannot pass.
  std::size_t room_for(std::span<const WordId> rows) const;
  // Returns the end of what it wrote.
  char* write(std::span<const WordId> rows, char* out) const;

 private:
  struct Text {
    std::uint32_t start, size;
  };
  struct WordFacts {
    Text text;  // With `between` before it.
    TileMask mask;
    std::int64_t cost;
  };

  Text keep(std::string_view text);
  char* put(Text text, char* out) const;

  std::string texts_;
  Text start_, before_cost_, before_unused_, after_unused_, end_;
  std::uint32_t first_word_skip_;
  std::int64_t given_cost_;
  TileMask letters_;
  std::vector<WordFacts> words_;
  std::vector<Text> tiles_;
  std::size_t frame_size_;
};

}  // namespace litera::pangram
