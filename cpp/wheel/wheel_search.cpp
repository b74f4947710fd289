#include "wheel/wheel_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace litera::wheel {

namespace {

// Keyword wheels keep their words until they hold this many in all, which is 64 MB.
constexpr std::size_t kKeptWords = 8'000'000;
// So many tries of the budget pay for one climb.
constexpr int kTriesAClimb = 170;
// What a word that is not barred is worth to a climb, however dear: it gives the layout a choice.
constexpr int kSpareWordSaving = 30;
// A climb starts from the cheapest of so many random words.
constexpr int kStartDraws = 6;

Word tiles_of(const Wheel& wheel) {
  return {reinterpret_cast<const Tile*>(wheel.data()), wheel.size()};
}

void insert_tile(Wheel& wheel, Tile tile) {
  const char added = static_cast<char>(tile);
  wheel.insert(std::upper_bound(wheel.begin(), wheel.end(), added), added);
}

bool has_tiles(const Wheel& wheel, const Wheel& tiles) {
  return std::includes(wheel.begin(), wheel.end(), tiles.begin(), tiles.end());
}

int below(Rng& rng, std::size_t bound) {
  return static_cast<int>(rng.below(static_cast<std::uint32_t>(bound)));
}

}  // namespace

Wheel wheel_of(Word tiles) {
  Wheel wheel(tiles.begin(), tiles.end());
  std::sort(wheel.begin(), wheel.end());
  return wheel;
}

// The cheapest different wheels of those added.
class WheelSearch::Shortlist {
 public:
  explicit Shortlist(int wanted) : wanted_(wanted) {}

  void add(std::int64_t cost, const Wheel& wheel) {
    if (std::ssize(best_) == wanted_ && cost >= best_.back().first) return;
    const std::pair entry{cost, wheel};
    const auto place = std::lower_bound(best_.begin(), best_.end(), entry);
    if (place != best_.end() && *place == entry) return;
    best_.insert(place, entry);
    if (std::ssize(best_) > wanted_) best_.pop_back();
  }

  std::vector<Wheel> wheels() const {
    std::vector<Wheel> wheels;
    for (const auto& [cost, wheel] : best_) wheels.push_back(wheel);
    return wheels;
  }

 private:
  int wanted_;
  std::vector<std::pair<std::int64_t, Wheel>> best_;
};

WheelSearch::WheelSearch(const WordIndex& index, std::vector<WordId> families, Control& control)
    : index_(index),
      families_(std::move(families)),
      demand_(families_.size()),
      keywords_(kMaxWheelTiles + 1),
      stamps_(families_.size()) {
  list_keywords(control);
}

void WheelSearch::list_keywords(Control& control) {
  for (WordId word = 0; word < index_.size() && !control.stopped(); ++word) {
    if (index_.word(word).size() > kMaxWheelTiles) continue;
    const auto [entry, is_new] = holds_.try_emplace(wheel_of(index_.word(word)), 0);
    if (is_new) keywords_[entry->first.size()].push_back({entry->first, &entry->second, {}});
  }
  Rng rng(0);
  std::size_t kept = 0;
  double done = 0;
  for (auto& keywords : keywords_) {
    rng.shuffle(std::span(keywords));
    for (Keyword& keyword : keywords) {
      if (control.stopped()) return;
      control.set_progress(++done / static_cast<double>(holds_.size()));
      const auto words = words_of(keyword.wheel, 0);
      for (Spelled each : words) ++demand_[each.word];
      if ((kept += words.size()) <= kKeptWords) keyword.words.assign(words.begin(), words.end());
    }
  }
}

std::vector<Wheel> WheelSearch::cheapest(const Brief& brief, const Costs& costs,
                                         const Budget& budget, const Wheel& incumbent) {
  if (word_count() == 0) return {};
  Rng rng(budget.seed);
  Shortlist best(budget.wanted);
  if (!incumbent.empty()) offer(incumbent, brief, costs, best);
  scan(brief, costs, budget, rng, best);
  if (brief.keyword) return best.wheels();

  // Only the first climb starts from the best wheel so far: fresh starts find more.
  const std::vector<Wheel> so_far = best.wheels();
  for (int tries = 0; tries < budget.tries && !budget.control.stopped(); tries += kTriesAClimb) {
    const bool resumes = tries == 0 && !so_far.empty();
    climb(resumes ? so_far[0] : start(brief, costs, rng), brief, costs, rng, best);
  }
  return best.wheels();
}

std::vector<OpenWord> WheelSearch::open_words(const Wheel& wheel, const Brief& brief,
                                              const Costs& costs, int wanted) {
  const SlotMask all = (SlotMask{1} << wheel.size()) - 1;
  std::vector<OpenWord> open;
  for (const auto [word, slots, length] : words_of(wheel, brief.min_word_length)) {
    if (costs.surcharges[word] < 0 || length > brief.max_word_length) continue;
    const std::int64_t cost = std::int64_t{costs.prices[word]} + costs.surcharges[word];
    open.push_back({word, cost, brief.keyword ? std::uint32_t{slots == all} : slots});
  }
  std::sort(open.begin(), open.end(), [](const OpenWord& a, const OpenWord& b) {
    return std::pair(a.cost, a.word) < std::pair(b.cost, b.word);
  });
  std::vector<OpenWord> taken;
  std::uint32_t marked = 0;
  for (const OpenWord& each : open) {
    if (std::ssize(taken) >= wanted && !(each.marks & ~marked)) continue;
    taken.push_back(each);
    marked |= each.marks;
  }
  return taken;
}

bool WheelSearch::is_held(const Wheel& wheel) const {
  const auto entry = holds_.find(wheel);
  return entry != holds_.end() && entry->second > 0;
}

std::span<const Spelled> WheelSearch::words_of(const Wheel& wheel, int shortest) {
  found_.clear();
  index_.find(tiles_of(wheel), shortest, found_);
  return found_;
}

// Takes the cheapest word of each family until the level is full. Where those leave a tile idle,
// or hold no keyword, the cheapest words that mend it stand in for the last one taken.
WheelSearch::Rating WheelSearch::rate(std::span<const Spelled> words, int tiles, const Brief& brief,
                                      const Costs& costs) {
  by_cost_.resize(std::max(by_cost_.size(), words.size()));
  int richness = 0;
  int open = 0;
  for (std::size_t place = 0; place < words.size(); ++place) {
    const auto [word, slots, length] = words[place];
    const bool fits = (length >= brief.min_word_length) & (length <= brief.max_word_length);
    const std::int64_t surcharge = costs.surcharges[word];
    by_cost_[open] = static_cast<std::uint64_t>(costs.prices[word] + surcharge) << 32 | place;
    richness += fits;
    open += fits & (surcharge >= 0);
  }
  if (open < brief.min_words) return {tiles + brief.min_words - open, 0, brief.missing_word_cost};
  std::sort(by_cost_.begin(), by_cost_.begin() + open);

  const SlotMask all = (SlotMask{1} << tiles) - 1;
  SlotMask idle = all;
  int taken = 0;
  std::int64_t total = std::int64_t{brief.richness_cost} * richness;
  std::int64_t last_cost = 0;
  ++stamp_;
  for (int rank = 0; rank < open && (idle || taken < brief.max_words); ++rank) {
    const Spelled& each = words[static_cast<std::uint32_t>(by_cost_[rank])];
    const auto cost = static_cast<std::int64_t>(by_cost_[rank] >> 32);
    const SlotMask used = brief.keyword && each.slots != all ? 0 : each.slots;
    if (taken < brief.max_words && std::exchange(stamps_[families_[each.word]], stamp_) != stamp_) {
      ++taken;
      total += last_cost = cost;
    } else if (idle & used) {
      total += cost - last_cost;
    }
    idle &= ~used;
  }
  total += std::int64_t{brief.missing_word_cost} * (brief.max_words - taken);
  return {std::popcount(idle) + std::max(0, brief.min_words - taken), total,
          taken < brief.max_words ? brief.missing_word_cost : last_cost};
}

WheelSearch::Rating WheelSearch::offer(const Wheel& wheel, const Brief& brief, const Costs& costs,
                                       Shortlist& best) {
  const int tiles = static_cast<int>(wheel.size());
  Rating rating = rate(words_of(wheel, brief.min_word_length), tiles, brief, costs);
  if (!has_tiles(wheel, brief.tiles)) rating.lacks += kMaxWheelTiles + brief.min_words;
  if (rating.lacks == 0) {
    rating.lacks = tiles < brief.min_letters || tiles > brief.max_letters || is_held(wheel);
  }
  if (rating.lacks == 0) best.add(rating.cost, wheel);
  return rating;
}

// Each size gets its share of the tries.
void WheelSearch::scan(const Brief& brief, const Costs& costs, const Budget& budget, Rng& rng,
                       Shortlist& best) {
  std::size_t listed = 0;
  for (int size = brief.min_letters; size <= brief.max_letters; ++size) {
    listed += keywords_[size].size();
  }
  for (int size = brief.min_letters; size <= brief.max_letters; ++size) {
    const auto& keywords = keywords_[size];
    if (keywords.empty()) continue;
    const std::size_t share =
        std::min(keywords.size(), keywords.size() * budget.tries / listed + 1);
    const std::size_t first = below(rng, keywords.size());
    for (std::size_t step = first; step < first + share && !budget.control.stopped(); ++step) {
      const Keyword& keyword = keywords[step < keywords.size() ? step : step - keywords.size()];
      if (!has_tiles(keyword.wheel, brief.tiles)) continue;
      if (keyword.words.empty()) {
        offer(keyword.wheel, brief, costs, best);
      } else if (std::ssize(keyword.words) >= brief.min_words && *keyword.holds <= 0) {
        const Rating rating = rate(keyword.words, size, brief, costs);
        if (rating.lacks == 0) best.add(rating.cost, keyword.wheel);
      }
    }
  }
}

// Grows the wheel to its full size, then tries the best other tile in each slot in turn, until none
// is better.
void WheelSearch::climb(Wheel wheel, const Brief& brief, const Costs& costs, Rng& rng,
                        Shortlist& best) {
  Rating rating = offer(wheel, brief, costs, best);
  while (std::ssize(wheel) < brief.max_letters) {
    insert_tile(wheel, best_tile(wheel, kMaxTiles, rating.dearest, brief, costs, rng));
    rating = offer(wheel, brief, costs, best);
  }
  const int size = brief.max_letters;
  for (int slot = below(rng, size), untried = size; untried > 0;
       --untried, slot = (slot + 1) % size) {
    Wheel next = wheel;
    next.erase(slot, 1);
    if (rating.lacks && size > brief.min_letters) offer(next, brief, costs, best);
    insert_tile(next, best_tile(next, wheel[slot], rating.dearest, brief, costs, rng));
    if (const Rating next_rating = offer(next, brief, costs, best); next_rating < rating) {
      wheel = std::move(next);
      rating = next_rating;
      untried = size;
    }
  }
}

// The tile, other than `unwanted`, whose words would save most against a word of cost `dearest`.
Tile WheelSearch::best_tile(const Wheel& wheel, int unwanted, std::int64_t dearest,
                            const Brief& brief, const Costs& costs, Rng& rng) {
  near_misses_.clear();
  index_.find_near(tiles_of(wheel), brief.min_word_length, near_misses_);
  std::array<std::int64_t, kMaxTiles + 1> savings{};
  for (const auto [word, tile] : near_misses_) {
    const std::int64_t saving = dearest - costs.prices[word] - costs.surcharges[word];
    savings[tile] +=
        costs.surcharges[word] < 0 ? 0 : kSpareWordSaving + std::max<std::int64_t>(0, saving);
  }
  savings[unwanted] = 0;
  const auto most = std::max_element(savings.begin(), savings.end());
  return *most > 0 ? static_cast<Tile>(most - savings.begin()) : random_tile(rng);
}

// The tiles that the brief asks for, or those of a cheap word; none if every draw was barred or too
// long.
Wheel WheelSearch::start(const Brief& brief, const Costs& costs, Rng& rng) const {
  if (!brief.tiles.empty()) return brief.tiles;
  Wheel wheel;
  std::int64_t least = 0;
  for (int draw = 0; draw < kStartDraws; ++draw) {
    const WordId word = below(rng, word_count());
    const std::int64_t cost = std::int64_t{costs.prices[word]} + costs.surcharges[word];
    if (costs.surcharges[word] < 0 || std::ssize(index_.word(word)) > brief.max_letters) continue;
    if (wheel.empty() || cost < least) {
      wheel = wheel_of(index_.word(word));
      least = cost;
    }
  }
  return wheel;
}

// About as often as the words use it.
Tile WheelSearch::random_tile(Rng& rng) const {
  const Word word = index_.word(below(rng, word_count()));
  return word.empty() ? Tile{0} : word[below(rng, word.size())];
}

}  // namespace litera::wheel
