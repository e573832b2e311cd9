#include "rules/allocate.h"

#include <stdlib.h>

void *ttt_allocate(size_t bytes) {
    return calloc(1, bytes);
}

void ttt_release(void *memory) {
    free(memory);
}
