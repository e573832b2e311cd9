/* Saving as a service: it hears each change of the game, and brings the files up to date. */
#ifndef TTT_APP_STORAGE_SAVING_H
#define TTT_APP_STORAGE_SAVING_H

#include "app/session.h"
#include "app/storage/game_folder.h"

/** Where the first game came from, and where the games go. A path may be NULL. */
typedef struct {
    const char *loaded;
    bool loaded_whole;   /* the game holds all of that file */
    const char *resumed; /* or its slot */
    const char *save_to;
    bool autosaves;
} saving_plan;

typedef enum { SAVE_DONE, SAVE_NEEDS_CONSENT, SAVE_FAILED } save_outcome;

/** Starts the service, which the rest of this file needs. A file with other content is refused. */
bool saving_start(session *app, const saving_plan *plan, message *why);

/** Waits for the disk. False if the file that was to be kept is not up to date. */
bool saving_finish(session *app, message *why);

/** Autosaves from now on. */
void saving_switch_on(session *app);

/** Whether it autosaves. */
bool saving_is_on(const session *app);

/** Whether the autosave has failed. */
bool saving_is_behind(const session *app);

/** The name of the slot that has the game; empty while there is nothing to keep. */
message saving_slot(const session *app);

/** The file that the game on show came from or was last saved to; or "". */
const char *saving_file(const session *app);

/** Saves the game on show once. A file that holds anything else is replaced only with `consent`. */
save_outcome saving_save_as(session *app, const char *typed, bool consent, message *why);

/** Notes that the game is all that a file holds, so that it may be saved there again unasked. */
void saving_note_source(session *app, const char *typed);

/** Begins a game out of a slot, which the game's own autosave then replaces. */
bool saving_resume(session *app, open_game game, const path_name *slot, message *why);

/** Waits until none of this run's games is on its way to another folder. */
void saving_settle(const session *app);

/** Does that, and lists the kept games. */
game_list saving_kept_games(const session *app);

/** Opens a kept game, as a new game that undo can take back. */
bool saving_open_kept(session *app, const listed_game *listed, message *why);

#endif
