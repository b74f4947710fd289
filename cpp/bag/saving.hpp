// Saves an index as bytes for the cache, and uses such bytes in place, with no second copy.
// They are for this build on this machine only, and end with a checksum.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <vector>

namespace litera::bag {

// Items that it owns while they are built, or that lie in saved bytes.
template <typename Item>
class Array {
 public:
  Array() = default;
  explicit Array(std::size_t size, Item item = {}) : owned_(size, item), items_(owned_) {}
  explicit Array(std::span<const Item> saved) : items_(saved) {}
  Array(Array&&) = default;
  Array& operator=(Array&&) = default;

  Item& edit(std::size_t n) { return owned_[n]; }
  const Item& operator[](std::size_t n) const { return items_[n]; }
  const Item* data() const { return items_.data(); }
  std::size_t size() const { return items_.size(); }

 private:
  std::vector<Item> owned_;
  std::span<const Item> items_;
};

using Unit = std::uint64_t;  // Every part starts at a whole one, and so is aligned.

inline constexpr std::size_t units_for(std::size_t bytes) {
  return (bytes + sizeof(Unit) - 1) / sizeof(Unit);
}

// Fletcher's, of whole units.
inline Unit checksum_of(std::span<const Unit> units) {
  Unit sum = 1;
  Unit sum_of_sums = 0;
  for (const Unit unit : units) sum_of_sums += sum += unit;
  return sum ^ std::rotl(sum_of_sums, 1);
}

// With no room given, it only counts the units that it needs.
class Saver {
 public:
  explicit Saver(std::span<Unit> room = {}) : room_(room) {}

  template <typename Plain>
  void operator()(const Plain& value) {
    write(&value, sizeof(Plain));
  }
  template <typename Item>
  void operator()(const Array<Item>& array) {
    (*this)(array.size());
    write(array.data(), array.size() * sizeof(Item));
  }

  // Returns the number of units in all.
  std::size_t finish() {
    (*this)(checksum_of(room_.first(room_.empty() ? 0 : used_)));
    return used_;
  }

 private:
  void write(const void* data, std::size_t bytes) {
    if (!room_.empty() && bytes != 0) {
      room_[used_ + units_for(bytes) - 1] = 0;
      std::memcpy(&room_[used_], data, bytes);
    }
    used_ += units_for(bytes);
  }

  std::span<Unit> room_;
  std::size_t used_ = 0;
};

class Loader {
 public:
  explicit Loader(std::span<const Unit> saved) : left_(saved) {
    if (saved.empty() || saved.back() != checksum_of(saved.first(saved.size() - 1))) refuse();
  }

  template <typename Plain>
  void operator()(Plain& value) {
    std::memcpy(&value, take<Plain>(1).data(), sizeof(Plain));
  }
  template <typename Item>
  void operator()(Array<Item>& array) {
    std::size_t size = 0;
    (*this)(size);
    array = Array<Item>(take<Item>(size));
  }

 private:
  [[noreturn]] static void refuse() { throw std::invalid_argument("not a saved index"); }

  template <typename Item>
  std::span<const Item> take(std::size_t count) {
    if (count > left_.size_bytes() / sizeof(Item)) refuse();
    const auto* items = reinterpret_cast<const Item*>(left_.data());
    left_ = left_.subspan(units_for(count * sizeof(Item)));
    return {items, count};
  }

  std::span<const Unit> left_;
};

}  // namespace litera::bag
