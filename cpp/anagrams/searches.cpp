#include "anagrams/searches.hpp"

#include <compare>
#include <numeric>
#include <stdexcept>

namespace litera::anagrams {
namespace {

constexpr int kWorkAChunk = 1 << 24;
// Opening a frame takes about as long as looking at this many candidates.
constexpr int kWorkAFrame = 32;

Count one() { return {{1}}; }

// How many multisets of `copies` words there are among `words`.
std::uint64_t multisets(std::uint64_t words, std::uint64_t copies) {
  std::uint64_t ways = words;
  for (std::uint64_t taken = 2; taken <= copies; ++taken) {
    const std::uint64_t shared = std::gcd(ways, taken);
    const std::uint64_t factor = (words + taken - 1) / (taken / shared);
    if (ways / shared > UINT64_MAX / factor) throw std::overflow_error("a count is too large");
    ways = ways / shared * factor;
  }
  return ways;
}

double share_done(const Frame& root) {
  return static_cast<double>(root.next) / static_cast<double>(root.with_pivot + 2);
}

struct Counter {
  const Tree& tree;
  bool merge_anagrams;
  std::uint32_t enough;
  Control& control;
  Memo<Count> known;
  std::vector<Frame> frames = tree.frames();

  Count from(std::size_t depth) {
    Count total;
    for (Frame& frame = frames[depth]; !control.stopped() && tree.step(frame);) {
      const bool is_one = merge_anagrams || frame.group == nullptr;
      total.add(after(depth), is_one ? 1 : multisets(frame.group->words.size(), frame.copies));
      if (enough != 0 && (total.limbs[0] > enough || total.limbs[1] != 0)) control.stop();
      if (depth == 0) control.set_progress(share_done(frame));
    }
    return total;
  }

  Count after(std::size_t depth) {
    const Frame& frame = frames[depth];
    if (frame.child.is_solved()) return one();
    const bool is_fresh = frame.child_is_fresh();
    if (const Count* found = is_fresh ? known.find(frame.child) : nullptr) return *found;
    const Count total = tree.open(frame, frames[depth + 1]) ? from(depth + 1) : Count{};
    if (is_fresh) known.store(frame.child, total);
    return total;
  }
};

class CheapestSearch {
 public:
  CheapestSearch(const Tree& tree, std::size_t wanted, std::uint64_t most_work, std::size_t memory,
                 const Control& control)
      : tree_(tree), wanted_(wanted), most_work_(most_work), control_(control), barren_(memory) {}

  Cheapest run() {
    const Cost least = std::max<Cost>(tree_.start().bound, 0), most = tree_.most_cost();
    const int tiles = std::popcount(tree_.start().left) + tree_.start().blanks;
    Cost step = std::max<Cost>(most / (32 * std::max(tiles, 1)), 1);
    for (std::uint64_t last_work = 0; best_.size() < wanted_ && seen_ < most && !is_cut();) {
      const std::uint64_t before = work_;
      const Cost limit = limit_ = std::max(seen_, least - 1) + step;
      frames_ = tree_.frames(limit_);
      from(0);
      seen_ = limit;
      // Each round should take a few times the work of the one before.
      const std::uint64_t work = std::max<std::uint64_t>(work_ - before, 1 << 16);
      if (work < 2 * last_work) step += step / 2 + 1;
      if (work > 6 * last_work) step -= step / 3;
      last_work = work;
    }
    std::sort_heap(best_.begin(), best_.end());
    Rows rows;
    for (const Found& found : best_) rows.insert(rows.end(), found.row.begin(), found.row.end());
    return {std::move(rows), work_ > most_work_};
  }

 private:
  struct Found {
    Cost cost;
    std::uint64_t arrival;
    Rows row;
    bool operator<(const Found& other) const {
      return std::pair(cost, arrival) < std::pair(other.cost, other.arrival);
    }
  };

  bool is_cut() const { return work_ > most_work_ || control_.stopped(); }

  // Whether there is any solution within the limit.
  bool from(std::size_t depth) {
    bool has_any = false;
    for (Frame& frame = frames_[depth]; !is_cut() && tree_.step(frame);) {
      if (std::max(frame.child.bound, frame.child.cost) <= limit_) has_any |= after(depth);
    }
    return has_any;
  }

  bool after(std::size_t depth) {
    const Frame& frame = frames_[depth];
    if (frame.child.is_solved()) {
      spellings_.start(tree_, std::span(frames_).first(depth + 1));
      do {
        if (spellings_.cost() > seen_) keep();
      } while (!control_.stopped() && spellings_.next(limit_));
      return true;
    }
    const bool is_fresh = frame.child_is_fresh();
    const Cost allowance = limit_ - frame.child.cost;
    const Cost* known = is_fresh ? barren_.find(frame.child) : nullptr;
    if (known != nullptr && *known >= allowance) return false;
    work_ += kWorkAFrame + frame.size;
    if (!tree_.open(frame, frames_[depth + 1], limit_)) return false;
    if (from(depth + 1)) return true;
    if (is_fresh) barren_.store(frame.child, allowance);
    return false;
  }

  void keep() {
    if (best_.size() == wanted_) {
      std::pop_heap(best_.begin(), best_.end());
      best_.pop_back();
    }
    best_.push_back({spellings_.cost(), ++arrivals_, spellings_.row()});
    std::push_heap(best_.begin(), best_.end());
    if (best_.size() == wanted_) limit_ = best_.front().cost - 1;
  }

  const Tree& tree_;
  const std::size_t wanted_;
  const std::uint64_t most_work_;
  const Control& control_;
  Memo<Cost> barren_;  // A position has no way to finish for this much or less.
  std::vector<Frame> frames_;
  Spellings spellings_;
  std::vector<Found> best_;  // A heap, with the dearest on top.
  Cost seen_ = -1, limit_ = 0;
  std::uint64_t work_ = 0, arrivals_ = 0;
};

}  // namespace

Count count(const Puzzle& puzzle, bool merge_anagrams, std::uint32_t enough, std::size_t memory,
            Control& control) {
  const Tree tree(puzzle);
  if (tree.start().is_solved()) return one();
  return Counter{tree, merge_anagrams, enough, control, Memo<Count>(memory)}.from(0);
}

Cheapest cheapest(const Puzzle& puzzle, const Prices& prices, std::size_t limit,
                  std::uint64_t most_work, std::size_t memory, Control& control) {
  const Tree tree(puzzle, prices);
  if (tree.start().is_solved()) return {{kRowEnd}, false};
  return CheapestSearch(tree, limit, most_work, memory, control).run();
}

Listing::Listing(const Puzzle& puzzle, std::size_t memory)
    : tree_(puzzle), dead_ends_(memory), frames_(tree_.frames()), found_before_(frames_.size()) {}

Rows Listing::more(std::size_t size) {
  if (!is_done() && tree_.start().is_solved()) {
    depth_ = -1;
    return {kRowEnd};
  }
  Rows rows;
  rows.reserve(size + 2 * kMaxSlots);
  for (work_ = 0; work_ < kWorkAChunk && rows.size() < size;) {
    if (is_spelling_) {
      for (std::int32_t number : spellings_.row()) rows.push_back(number);
      is_spelling_ = spellings_.next();
    } else if (is_done()) {
      break;
    } else {
      walk();
    }
  }
  return rows;
}

double Listing::progress() const { return share_done(frames_[0]); }

void Listing::walk() {
  Frame& frame = frames_[depth_];
  work_ += kWorkAFrame + frame.size;
  if (!tree_.step(frame)) {
    const bool is_dead = found_ == found_before_[depth_];
    if (--depth_ >= 0 && is_dead && frames_[depth_].child_is_fresh()) {
      dead_ends_.store(frame.at, true);
    }
  } else if (frame.child.is_solved()) {
    spellings_.start(tree_, std::span(frames_).first(depth_ + 1));
    is_spelling_ = true;
    ++found_;
  } else if (!(frame.child_is_fresh() && dead_ends_.find(frame.child)) &&
             tree_.open(frame, frames_[depth_ + 1])) {
    found_before_[++depth_] = found_;
  }
}

}  // namespace litera::anagrams
