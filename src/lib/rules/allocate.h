/* Every allocation of the library, in one place, so that a test can link one that fails. */
#ifndef TTT_RULES_ALLOCATE_H
#define TTT_RULES_ALLOCATE_H

#include <stddef.h>

/** Zeroed memory, or NULL. */
void *ttt_allocate(size_t bytes);

/** Frees what ttt_allocate gave. NULL is allowed. */
void ttt_release(void *memory);

#endif
