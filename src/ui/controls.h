/* Carries out the actions that are the same on screen and in line mode. */
#ifndef TTT_UI_CONTROLS_H
#define TTT_UI_CONTROLS_H

#include "app/referee/referee.h"
#include "app/storage/settings.h"
#include "ui/actions.h"

typedef struct {
    referee *judge;
    settings prefs;
} controls;

typedef enum {
    REFUSED,
    CHANGED, /* the position on show is another */
    DONE,
    NOT_HANDLED /* it is the front end's own */
} outcome_kind;

/** Carries out a command. `reply` gets a sentence, which a refusal always has. */
outcome_kind perform(controls *self, command asked, message *reply);

/** Starts a game, or asks a friend for one. */
bool start_new_game(controls *self, const game_setup *setup, bool changes_seats, message *reply);

/** Changes a setting, applies it to the game, and remembers it. */
bool change_setting(controls *self, setting_id id, const char *value, message *reply);

/** The seat of the opponent: a computer's, or else O's. */
seat opponent_seat(const game_setup *setup);

/** A typed file name without the quotes that a shell would have taken off. */
message unquoted(const char *typed);

#endif
