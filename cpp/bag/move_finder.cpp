#include "bag/move_finder.hpp"

#include <algorithm>
#include <utility>

namespace litera::bag {

const std::vector<Move>& MoveFinder::best(const Rack& rack, std::size_t limit, MoveTally* tally) {
  kept_.clear();
  limit_ = limit;
  tally_ = tally;
  to_beat_ = -1;
  if (rack.size == 0) return kept_;
  board_.refresh();
  study_rack(rack);
  candidates_.start(rack);
  slots_.resize(static_cast<std::size_t>(2 * rules_.rows * rules_.cols * rules_.rack));
  avx2_ ? find_with_avx2() : find();
  return kept_;
}

LITERA_AVX2 void MoveFinder::find_with_avx2() { find(); }

void MoveFinder::find() {
  slot_count_ = 0;
  for (const Direction direction : {kAcross, kDown}) {
    for (int line = 0; line < board_.lines(direction); ++line) list_slots(direction, line);
  }
  search_slots();
}

const std::vector<Move>& MoveFinder::best(const Rack& rack, std::size_t limit,
                                          const RackLeaves& leaves) {
  leaves_ = &leaves;
  best(rack, limit);
  leaves_ = nullptr;
  for (Move& move : kept_) {
    Rack leave = rack;
    leave.remove(move);
    move.score -= leaves.of(leave) - leaves.least();
  }
  return kept_;
}

void MoveFinder::study_rack(const Rack& rack) {
  rack_ = rack;
  const bool blanks_score = rack.blanks() != 0 && rules_.blank_scores;
  worth_.fill(0);
  dearest_first_.clear();
  for_each_bit(blanks_score ? index_.letters() : rack.letters, [&](int number) {
    const auto letter = static_cast<Tile>(number);
    worth_[letter] = board_.value(letter);
    const auto cheaper = [&](Tile other) { return worth_[other] < worth_[letter]; };
    dearest_first_.insert(std::find_if(dearest_first_.begin(), dearest_first_.end(), cheaper),
                          letter);
  });

  int tiles = 0;
  const auto add = [&](int copies, Score value) {
    for (; copies > 0 && tiles < rack.size; --copies, ++tiles) {
      dearest_sum_[tiles + 1] = dearest_sum_[tiles] + value;
    }
  };
  if (blanks_score) add(rack.blanks(), best_value(kAnyLetter));
  for (const Tile letter : dearest_first_) add(rack.counts[letter], worth_[letter]);
  add(rack.size, 0);

  bonus_.fill(0);
  bonus_[rules_.rack - board_.tiles_this_turn()] = rules_.all_tiles_bonus;
  for (int laid = 1; leaves_ != nullptr && laid <= rack.size; ++laid) {
    bonus_[laid] += leaves_->best_of_size(rack.size - laid) - leaves_->least();
  }
}

Score MoveFinder::best_value(TileMask allowed) const {
  for (const Tile letter : dearest_first_) {
    if (allowed & bit_of(letter)) return worth_[letter];
  }
  return 0;
}

// A square that takes none of the rack's tiles cuts the line into stretches.
void MoveFinder::list_slots(Direction direction, int line) {
  const LineMask anchors = board_.anchors(direction, line);
  const Place origin{direction, line, 0};
  const Square* squares = &board_.square(origin);
  const Chain* chains = &board_.chain(origin);
  const TileMask playable = rack_.blanks() != 0 ? kAnyLetter : rack_.letters;
  LineMask blocked = 0;
  for_each_bit(anchors,
               [&](int at) { blocked |= LineMask{(squares[at].allowed & playable) == 0} << at; });
  const LineMask open = ~board_.filled(direction, line) & first_bits(board_.line_length(direction));

  for (LineMask waiting = anchors & ~blocked; waiting != 0;) {
    const LineMask below = first_bits(std::countr_zero(waiting));
    const LineMask after = blocked & ~below;
    const LineMask stretch = ((after & (0 - after)) - 1) &
                             ~first_bits(static_cast<int>(std::bit_width(blocked & below)));
    waiting &= ~stretch;

    std::array<Gap, kMaxSide> gaps;
    std::size_t count = 0;
    LineMask anchor_gaps = 0;
    for_each_bit(open & stretch, [&](int at) {
      const Square& square = squares[at];
      const Chain& next = chains[at + 1];
      const bool is_anchor = anchors >> at & 1;
      const Score value = is_anchor ? best_value(square.allowed) : dearest_sum_[1];
      const Score cross = square.cross_points + square.cross_factor * square.premium.letter * value;
      anchor_gaps |= LineMask{is_anchor} << count;
      gaps[count++] = {(square.premium.letter - 1) * value + next.points,
                       square.premium.word * next.factor, cross - next.scored,
                       static_cast<std::uint8_t>(at),
                       static_cast<std::uint8_t>(at + 1 + next.length)};
    });
    list_slots_in(origin, std::span(gaps).first(count), anchor_gaps);
  }
}

// A slot is some gaps in a row, one of them an anchor.
void MoveFinder::list_slots_in(Place line, std::span<const Gap> gaps, LineMask anchors) {
  const auto count = static_cast<int>(gaps.size());
  RankedSlot* next_slot = slots_.data() + slot_count_;
  for (int first = 0; anchors >> first != 0; ++first) {
    const int to_anchor = std::countr_zero(anchors >> first);
    if (to_anchor >= rack_.size) continue;
    const Place place = line + gaps[first].at;
    const Chain& before = board_.chain(place + -1);
    const int start = place.at - before.length;
    // One tile that makes words both ways is an across move.
    const bool one_is_a_move =
        gaps[first].end - start > 1 &&
        (line.direction == kAcross || board_.square(place).cross_factor == 0);
    const int fewest = std::max(to_anchor + 1, one_is_a_move ? 1 : 2);
    const int most = std::min(rack_.size, count - first);
    Score points = before.points;
    Score factor = before.factor;
    Score outside = -before.scored;
    for (int tiles = 1; tiles <= most; ++tiles) {
      const Gap& gap = gaps[first + tiles - 1];
      points += gap.points;
      factor *= gap.factor;
      outside += gap.outside;
      next_slot->ceiling = (points + dearest_sum_[tiles]) * factor + outside + bonus_[tiles];
      next_slot->slot = {
          line.direction, static_cast<std::uint8_t>(line.line), static_cast<std::uint8_t>(start),
          static_cast<std::uint8_t>(gap.end - start), static_cast<std::uint8_t>(tiles)};
      next_slot += tiles >= fewest;
    }
  }
  slot_count_ = static_cast<std::size_t>(next_slot - slots_.data());
}

// A bucket sort orders the slots well enough, and far faster than a heap.
void MoveFinder::search_slots() {
  const std::span slots(slots_.data(), slot_count_);
  Score highest = 0;
  for (const RankedSlot& slot : slots) highest = std::max(highest, slot.ceiling);
  int shift = 0;
  while (highest >> shift >= kBuckets) ++shift;
  std::array<std::int32_t, kBuckets> buckets;
  buckets.fill(kNoSlot);
  for (std::size_t n = 0; n < slots.size(); ++n) {
    std::int32_t& head = buckets[static_cast<std::size_t>(slots[n].ceiling >> shift)];
    slots[n].next_in_bucket = head;
    head = static_cast<std::int32_t>(n);
  }
  for (Score bucket = highest >> shift; bucket >= 0 && !control_.stopped(); --bucket) {
    if (((bucket + 1) << shift) - 1 <= to_beat_) break;
    for (std::int32_t n = buckets[bucket]; n != kNoSlot; n = slots[n].next_in_bucket) {
      if (slots[n].ceiling > to_beat_) search(slots[n].slot);
    }
  }
}

void MoveFinder::search(Slot slot) {
  const Place start = slot.start();
  const Square* squares = &board_.square(start);
  const LineMask laid =
      ~board_.filled(slot.direction, slot.line) >> slot.at & first_bits(slot.length);
  const auto numbers = candidates_.for_slot(slot);
  for (const WordNumber number : numbers) prefetch(index_.word(number, slot.length).data());
  // Most slots never need it. An optional would be cleared for each, which takes longer.
  Scoring scoring;
  bool has_scoring = false;
  for (const WordNumber number : numbers) {
    const Word word = index_.word(number, slot.length);
    TileMask fits = 1;
    for (std::size_t n = 0; n < word.size(); ++n) fits &= squares[n].allowed >> word[n];
    if (!fits) continue;
    if (control_.stopped()) return;
    if (!std::exchange(has_scoring, true)) scoring = scoring_of(slot);
    Score score = scoring.base;
    for (std::size_t n = 0; n < word.size(); ++n) score += scoring.weights[n] * worth_[word[n]];
    if (score > to_beat_) choose_blanks({start, word, laid, 0, score}, laid, scoring);
  }
}

MoveFinder::Scoring MoveFinder::scoring_of(Slot slot) const {
  const Square* squares = &board_.square(slot.start());
  const Chain* chains = &board_.chain(slot.start());
  Scoring scoring;
  Score points = 0;
  Score factor = 1;
  for (int n = 0; n < slot.length; n += std::max(chains[n].length, 1)) {
    const bool empty = chains[n].length == 0;
    points += chains[n].points;
    factor *= empty ? squares[n].premium.word : chains[n].factor;
    scoring.base += empty ? squares[n].cross_points : -chains[n].scored;
  }
  scoring.base += points * factor + bonus_[slot.tiles];
  for (int n = 0; n < slot.length; ++n) {
    const Square& square = squares[n];
    const Score weight = square.premium.letter * (factor + square.cross_factor);
    scoring.weights[n] = square.letter == kNoTile ? weight : 0;
  }
  return scoring;
}

// Tries a real tile and then a blank for each undecided letter. The move's score counts those
// letters at their `worth_`, so it can only fall.
void MoveFinder::choose_blanks(Move move, LineMask undecided, const Scoring& scoring) {
  if (undecided == 0) return leaves_ != nullptr ? add_leave(move) : keep(move);
  const int n = std::countr_zero(undecided);
  const Tile letter = move.word[n];
  const auto go_on_with = [&](Tile tile) {
    if (rack_.counts[tile] == 0 || move.score <= to_beat_) return;
    --rack_.counts[tile];
    choose_blanks(move, undecided & (undecided - 1), scoring);
    ++rack_.counts[tile];
  };
  go_on_with(letter);
  move.blanks |= LineMask{1} << n;
  move.score -= scoring.weights[n] * (worth_[letter] - board_.blank_value(letter));
  go_on_with(kBlank);
}

// The score has counted the best leave of its size so far.
void MoveFinder::add_leave(Move move) {
  move.score += leaves_->of(rack_) - leaves_->best_of_size(rack_.size - std::popcount(move.laid));
  if (move.score > to_beat_) keep(move);
}

void MoveFinder::keep(const Move& move) {
  if (!rules_.repeats && board_.repeats_a_word(move)) return;
  if (tally_ != nullptr) {
    ++tally_->moves;
    tally_->best = std::max(tally_->best, move.score);
    tally_->score_sum += static_cast<std::uint64_t>(move.score);
  }
  const auto better = [](const Move& one, const Move& other) { return one.score > other.score; };
  kept_.insert(std::upper_bound(kept_.begin(), kept_.end(), move, better), move);
  if (kept_.size() > limit_) kept_.pop_back();
  if (tally_ == nullptr && kept_.size() == limit_) to_beat_ = kept_.back().score;
}

}  // namespace litera::bag
