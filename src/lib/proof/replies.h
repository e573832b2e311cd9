/*
 * Which of the loser's replies a proof may leave out: those that lose at once, and those that
 * cannot touch a win which follows a pass. tictactoe(5) has the argument.
 */
#ifndef TTT_PROOF_REPLIES_H
#define TTT_PROOF_REPLIES_H

#include "rules/game.h"

#include <stdint.h>

enum {
    MOST_LINES = DIRECTIONS * TTT_MAX_CELLS,
    MOST_LINES_A_CELL = DIRECTIONS * TTT_MAX_SIDE / 2,
    ZONE_CELLS = (TTT_MAX_CELLS + 15) / 16 * 16 /* so that loops over them run on whole vectors */
};

/**
 * For each empty cell, how few extra marks of the loser could spoil a win with its help. The win
 * stands if, for every n, fewer than n extra marks are in cells whose number is n or less.
 */
typedef struct {
    uint8_t of[ZONE_CELLS];
} relevance;

/** A number as high as any, and below every mark. */
enum { IRRELEVANT = TTT_MAX_SIDE };
_Static_assert(IRRELEVANT < (int)TTT_O && IRRELEVANT < (int)TTT_X,
               "a cell holds a number or a mark");

/** K cells in a row, and how many marks the winner and the loser have there. */
typedef struct {
    open_line cells;
    int own, theirs;
} tally;

/** A game that a proof is played through. */
typedef struct {
    ttt_game *game;
    ttt_mark winner;
    bool has_zones; /* a mark only fills its cell, and so may be beside the point */
    int line_count;
    tally lines[MOST_LINES];
    int16_t through[TTT_MAX_CELLS][MOST_LINES_A_CELL + 1]; /* each line's index + 1, and then 0 */
    char counted[TTT_MAX_CELLS];                           /* the cells as the tallies have them */
} proof_board;

/** Sets up a zeroed `board` on a game, which it borrows. */
void ttt_proof_board_init(proof_board *board, ttt_game *game, ttt_mark winner);

/** The same number in every cell: K for a win that needs nothing yet, 1 for one that needs all. */
relevance ttt_relevance_of_all(int number);

/** Adds `part` to `zone`. After a pass each number is one less: a reply takes its place. */
void ttt_relevance_join(relevance *zone, const relevance *part, bool after_pass);

/** Gives the turn to the other side, as if it had passed; or gives it back. */
static inline void give_turn(ttt_game *game) {
    game->first_mover = ttt_opponent(game->first_mover);
}

/** Plays the winner's move, if the rules let it, and adds what that needs to `zone`. */
bool ttt_play_answer(proof_board *board, int cell, relevance *zone);

/** Whether the winner, who is to move, wins with one move. If so, adds what that needs. */
bool ttt_wins_at_once(proof_board *board, relevance *zone);

/**
 * The next reply, from cell `from` on, that needs a step: it has the number 1 in `passed`, and does
 * not lose at once. Adds to `zone` what it needs against those that do. Returns -1 at the end.
 */
int ttt_next_reply(proof_board *board, const relevance *passed, int from, relevance *zone);

#endif
