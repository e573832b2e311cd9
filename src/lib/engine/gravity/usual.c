/* Gravity with the usual columns and K, for which loops are unrolled, on a processor with AVX2. */
#include "engine/gravity/gravity.h"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#define WORDS 2
#define USUAL
#define SIZE ttt_gravity_usual
#include "engine/gravity/size.inc"

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif
