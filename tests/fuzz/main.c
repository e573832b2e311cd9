/* libFuzzer's entry point, built once for each target. */
#include "fuzz/targets.h"

#include <stdint.h>

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_sgf
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    FUZZ_TARGET((const char *)bytes, count);
    return 0;
}
