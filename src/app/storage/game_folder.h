/*
 * The folders of kept games. A game there is a slot: a path to which ".sgf" is added for the copy
 * that has reached the disk, and ".draft" for a newer one that is on its way there.
 */
#ifndef TTT_APP_STORAGE_GAME_FOLDER_H
#define TTT_APP_STORAGE_GAME_FOLDER_H

#include "app/storage/files.h"
#include "app/storage/records.h"

#include <ttt/solver.h>

typedef enum { UNFINISHED, FINISHED } folder_kind;

typedef struct {
    char name[64];
    folder_kind folder;
    int64_t changed;
} listed_game;

/** Slots, newest first. The caller frees `games`. */
typedef struct {
    listed_game *games;
    int count;
} game_list;

/** A folder, which need not exist yet; empty if the environment names no home. */
path_name game_folder(folder_kind kind);

/** The slot with this name. */
path_name game_slot(folder_kind kind, const char *name);

/** A slot's copy that has reached the disk. */
path_name slot_synced(const path_name *slot);

/** A slot's newer copy. */
path_name slot_draft(const path_name *slot);

/** Whichever of the two is the newest that exists; empty if neither does. */
path_name slot_file(const path_name *slot);

/** Reads the newest sound copy in a slot, as record_load reads a file. */
ttt_status slot_load(const path_name *slot, const record_choice *choice, record *out, message *why);

/** Reads a listed game, even one that has ended and been filed away since. */
ttt_status listed_load(const listed_game *listed, record *out, message *why);

/** Deletes a slot. */
void slot_remove(const path_name *slot);

/** Whether there is an unfinished game. It opens no file, so the start screen can ask. */
bool has_unfinished_games(void);

/** Lists both folders. */
game_list list_kept_games(void);

/** Finds the latest unfinished game, of `variant` unless that is 0. `skipped` names any newer file
 * that is damaged. */
bool find_unfinished_game(int variant, path_name *slot, message *skipped);

/** The date for a game that is being saved, so that it is the newest whatever the clock says. */
int64_t newest_time(folder_kind kind);

/** Deletes the oldest games of a full folder, but none that is open. */
void prune_folder(folder_kind kind);

/**
 * A game on `like`'s board that stands before a win in `moves` which `person`, or somebody with no
 * name, let slip; or NULL.
 */
ttt_game *find_missed_win(ttt_solver *solver, const ttt_game *like, const char *person,
                          const ttt_request *request, int *moves);

#endif
