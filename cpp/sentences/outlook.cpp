#include "sentences/outlook.hpp"

#include <algorithm>

namespace litera::sentences {

Cost Outlook::least_charge(std::span<const int> chosen, std::span<const int> coming) {
  chosen_ = chosen;
  coming_ = coming;
  ++call_;
  Cost all_dependent = 0;
  Cost root_surcharge = kNever;
  for (std::size_t place = 0; place < chosen.size(); ++place) {
    const GrammarBound::Role& role = bound_.role(chosen[place]);
    const Cost as_dependent = cheapest(role.as_dependent, place);
    const Cost as_root = cheapest(role.as_root, place);
    if (std::min(as_dependent, as_root) == kNever) return kNever;
    all_dependent += as_dependent;
    if (as_root < kNever) root_surcharge = std::min(root_surcharge, as_root - as_dependent);
  }
  lacks_root_ = root_surcharge == kNever;
  for (std::size_t place = 0; place < coming.size() && root_surcharge > 0; ++place) {
    root_surcharge = cheapest(bound_.role(coming[place]).as_root, chosen.size(), root_surcharge);
  }
  return all_dependent + root_surcharge;
}

bool Outlook::find_need(std::size_t fewer_than) {
  const std::size_t bar = fewer_than;
  const auto try_need = [&](auto meets) {
    std::size_t count = 0;
    for (int role : coming_) {
      if ((count += meets(role)) >= fewer_than) return;
    }
    fewer_than = count;
    need_ = lacking_;
  };
  for (std::size_t place = 0; place < chosen_.size() && fewer_than > 1; ++place) {
    if (list_lacking(place)) try_need([&](int role) { return offers_any(role, lacking_); });
  }
  if (lacks_root_ && fewer_than > 1) {
    lacking_.clear();
    try_need(
        [&](int role) { return cheapest(bound_.role(role).as_root, chosen_.size()) < kNever; });
  }
  return fewer_than < bar;
}

bool Outlook::is_needed(int role) {
  if (!need_.empty()) return offers_any(role, need_);
  return cheapest(bound_.role(role).as_root, chosen_.size()) < kNever;
}

bool Outlook::is_coming(Link link) {
  Answer& answer = answers_[link];
  if (answer.call != call_) {
    const auto offers = [&](int role) { return bound_.offers(role, link); };
    answer = {call_, std::ranges::any_of(coming_, offers)};
  }
  return answer.is_offered;
}

bool Outlook::is_chosen(Link link, std::size_t besides) const {
  for (std::size_t place = 0; link != kAlwaysOffered && place < chosen_.size(); ++place) {
    if (place != besides && bound_.offers(chosen_[place], link)) return true;
  }
  return link == kAlwaysOffered;
}

// The cost of the first way that is open to the word at this place, or else `below`.
Cost Outlook::cheapest(const Ways& ways, std::size_t place, Cost below) {
  const auto is_offered = [&](Link link) { return is_chosen(link, place) || is_coming(link); };
  for (const auto& [cost, wants] : ways) {
    if (cost >= below) break;
    if (std::ranges::all_of(wants, is_offered)) return cost;
  }
  return below;
}

// For each open way of a chosen word, a link that no chosen word offers. False if a way has none.
bool Outlook::list_lacking(std::size_t place) {
  lacking_.clear();
  const GrammarBound::Role& role = bound_.role(chosen_[place]);
  for (const Ways* ways : {&role.as_root, &role.as_dependent}) {
    for (const auto& way : *ways) {
      Link lacking = kAlwaysOffered;
      const bool is_open = std::ranges::all_of(way.wants, [&](Link link) {
        return is_chosen(link, place) || is_coming(lacking = link);
      });
      if (!is_open) continue;
      if (lacking == kAlwaysOffered) return false;
      if (std::ranges::count(lacking_, lacking) == 0) lacking_.push_back(lacking);
    }
  }
  return true;
}

bool Outlook::offers_any(int role, const std::vector<Link>& links) const {
  return std::ranges::any_of(links, [&](Link link) { return bound_.offers(role, link); });
}

}  // namespace litera::sentences
