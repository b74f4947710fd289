#include "common/cpu.hpp"

#include <cstdlib>
#include <string_view>

#if LITERA_HAS_AVX2_PATH && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace litera {

#if !LITERA_HAS_AVX2_PATH

bool has_avx2() { return false; }

#elif defined(_MSC_VER)

bool has_avx2() {
  constexpr int kPopcntXsaveAvx = 1 << 23 | 1 << 27 | 1 << 28;
  constexpr int kBmiAvx2Bmi2 = 1 << 3 | 1 << 5 | 1 << 8;
  constexpr unsigned kVectorsAreSaved = 0b110;
  int registers[4];
  __cpuid(registers, 0);
  if (registers[0] < 7) return false;
  __cpuid(registers, 1);
  if ((registers[2] & kPopcntXsaveAvx) != kPopcntXsaveAvx) return false;
  if ((_xgetbv(0) & kVectorsAreSaved) != kVectorsAreSaved) return false;
  __cpuidex(registers, 7, 0);
  return (registers[1] & kBmiAvx2Bmi2) == kBmiAvx2Bmi2;
}

#else

bool has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

#endif

bool may_use_avx2() {
  static const char* const wanted = std::getenv("LITERA_CPU");
  static const bool is_portable = wanted != nullptr && std::string_view(wanted) == "portable";
  return !is_portable && has_avx2();
}

}  // namespace litera
