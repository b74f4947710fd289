// What the jobs' bindings files share. Kernels themselves include nothing of Python.
#pragma once

#include <nanobind/nanobind.h>

#include <span>

#include "common/words.hpp"

namespace litera {

namespace nb = nanobind;

inline std::span<const Tile> tiles_of(const nb::bytes& bytes) {
  return {static_cast<const Tile*>(bytes.data()), bytes.size()};
}

void bind_wheel(nb::module_ module);
void bind_bag(nb::module_ module);
void bind_pangram(nb::module_ module);
void bind_sentences(nb::module_ module);
void bind_anagrams(nb::module_ module);

}  // namespace litera
