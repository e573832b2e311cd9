/*
 * The swap2 opening. The opener, who starts as X, places three marks. The other then takes
 * X, takes O, or places two more and leaves the choice to the opener. O moves next either way.
 */
#ifndef TTT_APP_PLAYERS_SWAP2_H
#define TTT_APP_PLAYERS_SWAP2_H

#include "app/game_facts.h"

#include <ttt/swap2.h>

typedef enum {
    SWAP2_OVER,
    SWAP2_PLACE_THREE,
    SWAP2_FIRST_CHOICE,
    SWAP2_PLACE_TWO,
    SWAP2_LAST_CHOICE,
    SWAP2_STAGES
} swap2_stage;

typedef enum { PLACES_MARKS, TAKES_X, TAKES_O, SWAP2_CHOICES } swap2_choice;

/** A computer's part: a choice if one is due, and then any marks. */
typedef struct {
    swap2_choice choice;
    int count;
    ttt_cell cells[3];
} swap2_answer;

/** What each stage is called in files and between machines. */
extern const char *const SWAP2_NAMES[SWAP2_STAGES];

/** The stage with this name, if it fits a game of `ply` moves; else SWAP2_OVER. */
swap2_stage swap2_stage_named(const char *name, int ply);

/** Whether a game can open with swap2. */
bool swap2_fits(const ttt_game *game);

/** The side that acts next. */
side_id swap2_actor(swap2_stage stage, const ttt_game *game);

/** Whether a side is to be chosen now. */
bool swap2_is_choosing(swap2_stage stage);

/** Whether a choice can be made now. */
bool swap2_offers(swap2_stage stage, swap2_choice choice);

/** How many marks are still to be placed before the next choice. */
int swap2_marks_due(swap2_stage stage, const ttt_game *game);

/** The stage once there are `ply` moves. */
swap2_stage swap2_after_move(swap2_stage stage, int ply);

/** Makes a choice that the stage allows. Returns whether the players change sides. */
bool swap2_choose(swap2_stage *stage, swap2_choice choice);

/** Whether an answer is one that the stage allows, with marks that can be played. */
bool swap2_allows(swap2_stage stage, const ttt_game *game, const swap2_answer *answer);

/** Our own computer's answer. */
ttt_status swap2_think(swap2_stage stage, const ttt_game *game, const ttt_request *request,
                       swap2_answer *answer);

/** Whether a stage takes moves of this kind: an opening has no pass. */
bool swap2_takes(swap2_stage stage, const ttt_cell *moves, int count);

#endif
