/* The handlers that choose the game: its board, its players and the settings. */
#ifndef TTT_UI_GAME_ACTIONS_H
#define TTT_UI_GAME_ACTIONS_H

#include "app/command.h"

/** Starts the game that the command's words describe, or asks a friend for a rematch. */
handler new_game;

/** Moves the opponent's level by the command's value; with 0, to the level in its text. */
handler change_level;

/** Makes the opponent `easy`. */
handler choose_easy;

/** Changes a setting, or a player. */
handler set_option;

/** Shows the numbers of the moves, or hides them. */
handler toggle_numbers;

/** Says the times that are left; or starts a game with the clock in the command's text. */
handler set_clock;

/** Waits for a friend, on an empty board. */
handler host_game;

/** Calls a friend. */
handler join_game;

/** Starts a game on an empty board, and closes whatever was open. */
bool start_new_game(session *app, const game_setup *setup, bool changes_sides, message *reply);

/** Changes the players of the game that is kept. */
bool change_players(session *app, const player_id players[SIDES], message *reply);

/** Changes a setting, applies it to the game, and remembers it. */
bool change_setting(session *app, setting_id id, const char *value, message *reply);

/** Seats a second person, or renames the one who is there. A remembered one is renamed for good. */
bool name_second_person(session *app, const char *name, message *reply);

/** The side of the opponent in the kept game; of two people, the one who is not the user. */
side_id second_side(const session *app);

/** The players and board of the game that is kept, whatever is on show. */
static inline const game_setup *setup_of(const session *app) {
    return &referee_look(app->judge)->open.setup;
}

/** The side of the opponent: a computer's, or else O's. */
static inline side_id opponent_side(const game_setup *setup) {
    return is_computer(&setup->players[SIDE_X]) && !is_computer(&setup->players[SIDE_O]) ? SIDE_X
                                                                                         : SIDE_O;
}

#endif
