/* One function for each parser. Each aborts if what was read breaks a promise. */
#ifndef TTT_TESTS_FUZZ_TARGETS_H
#define TTT_TESTS_FUZZ_TARGETS_H

#include <stddef.h>

/** Takes any bytes. */
typedef void fuzz_target(const char *bytes, size_t count);

/** Any record; and one that begins as each of the other formats does. */
fuzz_target fuzz_sgf, fuzz_psq, fuzz_playok, fuzz_list, fuzz_sav, fuzz_rec, fuzz_pos, fuzz_lib;

/** A position; a typed move, a list of them, or an opening. */
fuzz_target fuzz_position, fuzz_move;

/** A manager's side of a Gomocup dialogue; a line from another machine. */
fuzz_target fuzz_protocol, fuzz_wire;

/** A log of progress. */
fuzz_target fuzz_progress;

/** A proof: to check, and to go on with. */
fuzz_target fuzz_proof;

#endif
