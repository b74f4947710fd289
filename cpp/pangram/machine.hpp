// What a kernel may use: which instructions, how many threads, how much memory.
#pragma once

#include <cstddef>

#include "common/cpu.hpp"

namespace litera::pangram {

#if LITERA_HAS_AVX2_PATH
LITERA_AVX2 inline __m256i load_vector(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

LITERA_AVX2 inline void store_vector(void* to, __m256i vector) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), vector);
}
#endif

inline double fraction(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

struct Machine {
  bool avx2 = false;
  int threads = 1;
  std::size_t memory = 0;  // Bytes for tables and stored states.
};

}  // namespace litera::pangram
