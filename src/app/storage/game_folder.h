/*
 * The folder of unfinished games. A game there is a slot: a path to which ".sgf" is added for the
 * copy that has reached the disk, and ".draft" for a newer one that is on its way there.
 */
#ifndef TTT_APP_STORAGE_GAME_FOLDER_H
#define TTT_APP_STORAGE_GAME_FOLDER_H

#include "app/os/message.h"

#include <ttt/record.h>

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} path_name;

/** The folder, which need not exist yet; empty if the environment names no home. */
path_name shelf_folder(void);

/** Makes the folder, and any above it that are missing. */
void shelf_make(const path_name *folder);

/** The slot of game `number` in the run of the program that `run` stands for. */
path_name shelf_slot(const path_name *folder, const char *run, int number);

/** A slot's copy that has reached the disk. */
path_name shelf_synced(const path_name *slot);

/** A slot's newer copy. */
path_name shelf_draft(const path_name *slot);

/** Whether a game is worth keeping: it has a move and is not over. */
bool shelf_wants(const ttt_game *game);

/** Whether there is a slot. It opens no file, so it is quick enough for the start screen. */
bool shelf_has_games(void);

/** Finds the slot of the latest game worth keeping. */
bool shelf_latest(path_name *slot);

/** Reads the newest copy in a slot, as record_load reads a file. */
ttt_status shelf_load(const path_name *slot, ttt_record_choice choice, ttt_record *out,
                      message *why);

/** Deletes a slot. */
void shelf_remove(const path_name *slot);

/** Deletes all but the latest 20 slots. */
void shelf_prune(const path_name *folder);

#endif
