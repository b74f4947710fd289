#include "sentences/outlook.hpp"

#include <algorithm>

namespace litera::sentences {

Cost Outlook::least_charge(std::span<const int> chosen, std::span<const int> coming) {
  chosen_ = chosen;
  coming_ = coming;
  gather_offers();
  Cost all_dependent = 0;
  Cost root_surcharge = kNever;
  for (int number : chosen) {
    const GrammarBound::Role& role = bound_.role(number);
    const Cost as_dependent = cheapest(role.as_dependent, bound_.offers(number));
    const Cost as_root = cheapest(role.as_root, bound_.offers(number));
    if (std::min(as_dependent, as_root) == kNever) return kNever;
    all_dependent += as_dependent;
    if (as_root < kNever) root_surcharge = std::min(root_surcharge, as_root - as_dependent);
  }
  lacks_root_ = root_surcharge == kNever;
  for (std::size_t place = 0; place < coming.size() && root_surcharge > 0; ++place) {
    const int number = coming[place];
    root_surcharge = cheapest(bound_.role(number).as_root, later_, root_surcharge);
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
    if (list_lacking(chosen_[place])) {
      try_need([&](int role) { return offers_any(role, lacking_); });
    }
  }
  if (lacks_root_ && fewer_than > 1) {
    lacking_.clear();
    try_need([&](int role) { return can_be_root(role); });
  }
  return fewer_than < bar;
}

bool Outlook::is_needed(int role) {
  return need_.empty() ? can_be_root(role) : offers_any(role, need_);
}

void Outlook::gather_offers() {
  const std::size_t size = bound_.set_size();
  for (Bits* links : {&once_, &twice_, &later_}) links->assign(size, 0);
  std::uint64_t *const once = once_.data(), *const twice = twice_.data(),
                       *const later = later_.data();
  twice[0] = std::uint64_t{1} << kAlwaysOffered;
  for (int role : chosen_) {
    const LinkSet offers = bound_.offers(role);
    for (std::size_t part = 0; part < size; ++part) {
      twice[part] |= once[part] & offers[part];
      once[part] |= offers[part];
    }
  }
  for (int role : coming_) {
    const LinkSet offers = bound_.offers(role);
    for (std::size_t part = 0; part < size; ++part) later[part] |= offers[part];
  }
}

// Whether a chosen word offers the link, apart from the one whose offers are `own`.
bool Outlook::is_chosen(Link link, LinkSet own) const {
  const std::size_t part = link / 64;
  return ((twice_[part] | (once_[part] & ~own[part])) >> link % 64 & 1) != 0;
}

// The cost of the first way that is open to a word, or else `below`.
Cost Outlook::cheapest(const Ways& ways, LinkSet own, Cost below) const {
  const auto is_offered = [&](Link link) { return has(later_, link) || is_chosen(link, own); };
  for (const auto& [cost, wants] : ways) {
    if (cost >= below) break;
    if (std::ranges::all_of(wants, is_offered)) return cost;
  }
  return below;
}

// For each open way of a chosen word, a link that no chosen word offers. False if a way has none.
bool Outlook::list_lacking(int role) {
  lacking_.clear();
  const LinkSet own = bound_.offers(role);
  for (const Ways* ways : {&bound_.role(role).as_root, &bound_.role(role).as_dependent}) {
    for (const auto& way : *ways) {
      Link lacking = kAlwaysOffered;
      const bool is_open = std::ranges::all_of(way.wants, [&](Link link) {
        return is_chosen(link, own) || has(later_, lacking = link);
      });
      if (!is_open) continue;
      if (lacking == kAlwaysOffered) return false;
      if (std::ranges::count(lacking_, lacking) == 0) lacking_.push_back(lacking);
    }
  }
  return true;
}

// Of a coming word. With `later_` as its own offers, it may use those of any chosen word.
bool Outlook::can_be_root(int role) const {
  return cheapest(bound_.role(role).as_root, later_) < kNever;
}

bool Outlook::offers_any(int role, const std::vector<Link>& links) const {
  return std::ranges::any_of(links, [&](Link link) { return has(bound_.offers(role), link); });
}

}  // namespace litera::sentences
