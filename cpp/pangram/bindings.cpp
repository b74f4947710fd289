#include "common/bindings.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <memory>
#include <stdexcept>
#include <utility>

#include "pangram/cheapest.hpp"
#include "pangram/counting.hpp"
#include "pangram/has_solution.hpp"
#include "pangram/line_writer.hpp"
#include "pangram/listing.hpp"

namespace litera {
namespace {

using namespace pangram;
using namespace nb::literals;

template <class Item>
using Array = nb::ndarray<const Item, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
using Unlocked = nb::call_guard<nb::gil_scoped_release>;
using PlainCursor = std::pair<Path, std::uint64_t>;

constexpr int kMostThreads = 1024;

template <class Item>
std::span<const Item> items_of(const Array<Item>& array) {
  return {array.data(), array.size()};
}

template <class Item>
auto array_of(std::vector<Item> items) {
  auto held = std::make_unique<std::vector<Item>>(std::move(items));
  held->reserve(1);  // An empty array needs an address too.
  const nb::capsule owner(
      held.get(), [](void* items) noexcept { delete static_cast<std::vector<Item>*>(items); });
  auto& kept = *held.release();
  return nb::ndarray<nb::numpy, Item, nb::ndim<1>>(kept.data(), {kept.size()}, owner);
}

template <class Work>
auto without_gil(Work work) {
  const nb::gil_scoped_release unlocked;
  return work();
}

std::string_view text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

void bind_puzzle(nb::module_& module) {
  nb::class_<Machine>(module, "Machine")
      .def(
          "__init__",
          [](Machine* self, bool avx2, int threads, std::size_t memory) {
            if (threads < 1 || threads > kMostThreads) {
              throw std::invalid_argument("the number of threads is from 1 to 1024");
            }
            new (self) Machine{avx2 && has_avx2(), threads, memory};
          },
          "avx2"_a, "threads"_a, "memory"_a)
      .def_ro("avx2", &Machine::avx2)
      .def_ro("threads", &Machine::threads)
      .def_ro("memory", &Machine::memory);

  nb::class_<Puzzle>(module, "Puzzle")
      .def(
          "__init__",
          [](Puzzle* self, const Array<TileMask>& masks, TileMask letters, int words, int spare) {
            new (self) Puzzle(items_of(masks), letters, words, spare);
          },
          "masks"_a, "letters"_a, "most_words"_a, "most_spare"_a, Unlocked());

  module.def(
      "count",
      [](const Puzzle& puzzle, bool merge_anagrams, const Machine& machine, Control& control) {
        return count_solutions(puzzle, merge_anagrams, machine, control).limbs;
      },
      Unlocked());
  module.def("cheapest", [](const Puzzle& puzzle, const Array<std::int32_t>& costs,
                            const std::array<Cost, kMaxTiles>& tiles, Cost word, Cost spare,
                            std::size_t limit, const Machine& machine, Control& control) {
    return array_of(without_gil([&] {
      return cheapest_solutions(puzzle, items_of(costs), {tiles, word, spare}, limit, machine,
                                control);
    }));
  });
  module.def("has_solution", &has_solution, Unlocked());
}

void bind_listing(nb::module_& module) {
  nb::class_<SizeEstimate>(module, "Survey")
      .def_prop_ro("solutions", &SizeEstimate::solutions)
      .def_prop_ro("seconds",
                   [](const SizeEstimate& estimate) { return estimate.nanoseconds() / 1e9; });

  nb::class_<Listing>(module, "Listing")
      .def(
          "__init__",
          [](Listing* self, std::shared_ptr<Puzzle> puzzle, const Machine& machine) {
            new (self) Listing(std::move(puzzle), machine.avx2);
          },
          Unlocked())
      .def("prepare", &Listing::prepare, Unlocked())
      .def(
          "survey",
          [](const Listing& listing, Path first, Path end, std::size_t samples) {
            return listing.estimate({std::move(first), std::move(end)}, samples);
          },
          Unlocked())
      .def(
          "cuts",
          [](const Listing& listing, Path first, Path end, std::size_t pieces) {
            return listing.cuts({std::move(first), std::move(end)}, pieces);
          },
          Unlocked())
      .def("solutions", [](const Listing& listing, const PlainCursor& first, const Path& end,
                           std::size_t most, const Control& control) {
        Piece piece = without_gil(
            [&] { return listing.solutions({first.first, first.second}, end, most, control); });
        std::optional<PlainCursor> rest;
        if (piece.rest) rest.emplace(piece.rest->path, piece.rest->spellings);
        return std::pair(array_of(std::move(piece.rows)), rest);
      });
}

void bind_lines(nb::module_& module) {
  nb::class_<LineWriter>(module, "LineWriter")
      .def(
          "__init__",
          [](LineWriter* self, const std::array<std::string, 6>& style, const nb::bytes& given,
             std::uint32_t given_cost, TileMask letters, const nb::bytes& words,
             const Array<TileMask>& masks, const Array<std::int32_t>& costs,
             const nb::bytes& tiles) {
            new (self) LineWriter({style[0], style[1], style[2], style[3], style[4], style[5]},
                                  {std::string(text_of(given)), given_cost, letters},
                                  text_of(words), items_of(masks), items_of(costs), text_of(tiles));
          },
          "style"_a, "given"_a, "given_cost"_a, "letters"_a, "words"_a, "masks"_a, "costs"_a,
          "tiles"_a)
      .def("write", [](const LineWriter& writer, const Array<WordId>& rows) {
        // An array rather than bytes, which would need a copy made under the GIL.
        auto [text, size] = without_gil([&] {
          std::unique_ptr<char[]> room(new char[writer.room_for(items_of(rows))]);
          const auto used = writer.write(items_of(rows), room.get()) - room.get();
          return std::pair(std::move(room), static_cast<std::size_t>(used));
        });
        const nb::capsule owner(text.get(),
                                [](void* chars) noexcept { delete[] static_cast<char*>(chars); });
        return nb::ndarray<nb::numpy, std::uint8_t, nb::ndim<1>>(text.release(), {size}, owner);
      });
}

}  // namespace

void bind_pangram(nb::module_ module) {
  bind_puzzle(module);
  bind_listing(module);
  bind_lines(module);
}

}  // namespace litera
