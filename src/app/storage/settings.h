/* What is remembered from game to game: lines of `key = value` in the user's own file. */
#ifndef TTT_APP_STORAGE_SETTINGS_H
#define TTT_APP_STORAGE_SETTINGS_H

#include "app/players/players.h"

typedef enum {
    SETTING_OPPONENT,
    SETTING_NAME,
    SETTING_STYLE,
    SETTING_ROWS_FROM,
    SETTING_ALTERNATE,
    SETTING_NUMBERS,
    SETTING_SPOKEN,
    SETTINGS
} setting_id;

typedef enum { STYLE_CLASSIC, STYLE_SMOOTH, STYLE_STONES, STYLES } board_style;

typedef struct {
    player_id opponent;
    char opponent_text[sizeof "human:" + NAME_CAPACITY]; /* if it is a person with a name */
    player_id person;                                    /* for the name */
    int choices[SETTINGS]; /* for the rest: which of its words, the first being the default */
    bool remembers;        /* changes are written to the file */
} settings;

typedef struct {
    const char *key;
    const char *words[STYLES + 1]; /* that it may be, up to a NULL; none for a player or a name */
} setting_info;

/** Every setting. */
extern const setting_info SETTING_TABLE[SETTINGS];

/** The settings of a first game. */
settings default_settings(void);

/** The setting with this key, or SETTINGS. */
setting_id setting_named(const char *key);

/** A setting's value, as the file has it. */
const char *setting_text(const settings *self, setting_id id);

/** Sets one for this run, or says what it may be. */
bool setting_set(settings *self, setting_id id, const char *value, message *why);

/** Reads the file, if any, and remembers from now on. `notice` names the bad lines, if any. */
void settings_load(settings *self, message *notice);

/** Writes one setting to the file, if they are remembered, and keeps every other line. */
bool setting_store(const settings *self, setting_id id, message *why);

#endif
