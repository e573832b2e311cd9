/* One function for each parser. Each aborts if what was read breaks a promise. */
#ifndef TTT_TESTS_FUZZ_TARGETS_H
#define TTT_TESTS_FUZZ_TARGETS_H

#include <stddef.h>

/** Takes any bytes. */
typedef void fuzz_target(const char *bytes, size_t count);

/** A record; and one that begins as PSQ does; a position; a typed move or an opening. */
fuzz_target fuzz_sgf, fuzz_psq, fuzz_position, fuzz_move;

/** A manager's side of a Gomocup dialogue. */
fuzz_target fuzz_protocol;

#endif
