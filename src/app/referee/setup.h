/* From choices to a game. Flags, the options and `new` all come this way, so they cannot disagree.
 */
#ifndef TTT_APP_REFEREE_SETUP_H
#define TTT_APP_REFEREE_SETUP_H

#include "app/clocks/time_control.h"
#include "app/players/players.h"

/** What a game is to be. A size or K of 0 has not been chosen. */
typedef struct {
    ttt_rules rules;
    ttt_rule rule;
    int variant;    /* as ttt_variant_name counts them */
    bool is_gomoku; /* what is not chosen is as in gomoku */
    bool is_solid;  /* the size was given with three sides */
    bool swap2;
    time_control clock;
    player_id players[SIDES];
} game_setup;

/** Reads a size such as 4, 4x6 or 4x4x4. */
bool setup_read_size(game_setup *self, const char *text, message *why);

/** Reads the name of a variant; false if it is none. */
bool setup_read_variant(game_setup *self, const char *name);

/** The names of all variants, each after `prefix`, with `between` them. */
message variant_names(const char *prefix, const char *between);

/** The board, rule and variant of a game. */
game_setup setup_of_game(const ttt_game *game);

/** "6x7"; or "4x4x4" for a board in layers. */
message size_in_words(const ttt_game *game);

/** Tells a game from every other: "3x3", "6x6 (4 in a row)", "renju 15x15". Files hold these. */
message label_of(const ttt_game *game);

/** The size and K, with the usual ones for those that are not chosen. */
ttt_rules setup_rules(const game_setup *self);

/** Makes the position that a sound setup starts from. */
ttt_status setup_empty_game(const game_setup *self, ttt_game **out);

/** Makes the game. TTT_BAD_ARGUMENT, with the reason, if there is no such game. */
ttt_status setup_make(const game_setup *self, ttt_tree **out, message *why);

/** Makes a game open with swap2, if it can. */
bool setup_swap2(ttt_tree *tree, message *why);

/** Whether two are the same game, on the same board and under the same rule. */
static inline bool same_board(const game_setup *a, const game_setup *b) {
    return same_rules(a->rules, b->rules) && a->rule == b->rule && a->variant == b->variant;
}

/** Whether two have the same players on the same sides. Two people here go by their names, if any.
 */
bool same_players(const game_setup *a, const game_setup *b);

/** How many of the players are people at this keyboard. */
static inline int people_here(const game_setup *self) {
    return (self->players[SIDE_X].kind == PLAYER_HUMAN) +
           (self->players[SIDE_O].kind == PLAYER_HUMAN);
}

#endif
