// The instructions that a kernel may choose at run time.
#pragma once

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

namespace litera {

// Whether this processor and system run AVX2, and the bit instructions that came with it.
bool has_avx2();

// The same, unless the environment has LITERA_CPU=portable.
bool may_use_avx2();

// Asks for a cache line. Unlike a load, it holds nothing up, so many can be on their way at once.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) || defined(__clang__)
  __builtin_prefetch(address);
#elif LITERA_HAS_AVX2_PATH
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

}  // namespace litera
