// Memory for arrays that are read in no order. Huge pages spare most reads a second miss.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace litera::pangram {

inline constexpr std::size_t kHugePage = std::size_t{1} << 21;

// `start` is a multiple of `kHugePage`.
inline void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

template <class Item>
struct HugePageAllocator {
  using value_type = Item;

  HugePageAllocator() = default;
  template <class Other>
  explicit HugePageAllocator(const HugePageAllocator<Other>&) {}

  Item* allocate(std::size_t count) {
    void* start = ::operator new(count * sizeof(Item), alignment_for(count));
    if (is_huge(count)) ask_for_huge_pages(start, count * sizeof(Item));
    return static_cast<Item*>(start);
  }
  void deallocate(Item* start, std::size_t count) {
    ::operator delete(start, alignment_for(count));
  }
  bool operator==(const HugePageAllocator&) const = default;

 private:
  static bool is_huge(std::size_t count) { return count * sizeof(Item) >= kHugePage; }
  static std::align_val_t alignment_for(std::size_t count) {
    return std::align_val_t{is_huge(count) ? kHugePage : alignof(std::max_align_t)};
  }
};

template <class Item>
using HugeVector = std::vector<Item, HugePageAllocator<Item>>;

}  // namespace litera::pangram
