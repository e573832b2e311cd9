/* The text of a proof: a header that makes a claim, and then a step on each line. */
#ifndef TTT_PROOF_FORMAT_H
#define TTT_PROOF_FORMAT_H

#include "formats/text.h"
#include "rules/writer.h"

#include <stdint.h>

/** The replies that are no cell: any that does not matter, and none before the first move. */
enum { ANY_OTHER = -1, NO_REPLY = -2 };

/** The depth of what is no step. */
enum { END_OF_STEPS = -1 };

/** The first line of what ttt_write_claim writes. */
#define FIRST_LINE "tictactoe proof 1"

/** The line after which an unfinished proof keeps the solver's work. */
#define UNFINISHED "unfinished"

/** A reply of the loser, and the winner's answer. Cells are numbered in reading order. */
typedef struct {
    int16_t depth;
    int16_t reply;
    int16_t answer; /* unless it repeats */
    bool repeats;   /* the position after the reply is that of the step with this label */
    int32_t label;  /* from 1, or 0 */
} proof_step;

/** Reads the header. `game` is for the caller to free. */
ttt_status ttt_read_claim(scanner *in, ttt_game **game, ttt_mark *winner, ttt_problem *problem);

/** Writes the header. Unfinished work may have TTT_EMPTY for its winner. */
void ttt_write_claim(writer *out, const ttt_game *game, ttt_mark winner);

/** Reads the next step, or stays at the end of them. False if the next line is neither. */
bool ttt_read_step(scanner *in, ttt_rules rules, proof_step *step);

/** Writes a step's line. */
void ttt_write_step(writer *out, ttt_rules rules, proof_step step);

#endif
