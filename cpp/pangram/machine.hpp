// What a kernel may use: which instructions, how many threads, how much memory.
#pragma once

#include <cstddef>

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define LITERA_HAS_AVX2_PATH 1
#include <immintrin.h>
#else
#define LITERA_HAS_AVX2_PATH 0
#endif

// Marks a function that runs only where `has_avx2()`. What it calls is compiled into it, so plain
// code that it shares with the portable path gets the newer instructions too.
#if LITERA_HAS_AVX2_PATH && (defined(__GNUC__) || defined(__clang__))
#define LITERA_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))
#else
#define LITERA_AVX2
#endif

namespace litera::pangram {

// Whether this processor and system run AVX2, and the bit instructions that came with it.
bool has_avx2();

#if LITERA_HAS_AVX2_PATH
LITERA_AVX2 inline __m256i load_vector(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

LITERA_AVX2 inline void store_vector(void* to, __m256i vector) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), vector);
}
#endif

// Asks for a cache line. Unlike a load, it holds nothing up, so many can be on their way at once.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) || defined(__clang__)
  __builtin_prefetch(address);
#elif LITERA_HAS_AVX2_PATH
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

inline double fraction(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

struct Machine {
  bool avx2 = false;
  int threads = 1;
  std::size_t memory = 0;  // Bytes for tables and stored states.
};

}  // namespace litera::pangram
