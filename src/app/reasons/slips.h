/* The kinds of mistake that the board alone shows, with no search. */
#ifndef TTT_APP_REASONS_SLIPS_H
#define TTT_APP_REASONS_SLIPS_H

#include <ttt/game.h>

/** In each, another move would have avoided it. */
typedef enum {
    SLIP_MISSED_WIN,
    SLIP_ALLOWED_WIN,
    SLIP_MISSED_FORK,
    SLIP_ALLOWED_FORK,
    SLIP_GAVE_BOARD,
    SLIPS
} slip_kind;

typedef struct {
    const char *key;   /* in the log */
    const char *words; /* for people */
} slip_info;

/** Every kind. */
extern const slip_info SLIP_TABLE[SLIPS];

/** Adds to `counts` the slips of one side's moves, from index `first` to where the game stands. */
void count_slips(const ttt_game *game, ttt_mark side, int first, int counts[SLIPS]);

#endif
