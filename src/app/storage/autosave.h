/*
 * Keeps the game on the shelf after every move. A draft is written at once, which outlives a kill
 * and waits for no disk; a thread then makes the copy that outlives a power cut.
 */
#ifndef TTT_APP_STORAGE_AUTOSAVE_H
#define TTT_APP_STORAGE_AUTOSAVE_H

#include "app/storage/game_folder.h"

#include <pthread.h>

/** One state of one game. */
typedef struct {
    path_name slot;
    path_name replaces; /* the slot that the game was resumed from, if any */
    bool wanted;        /* if not, the slot is to be deleted */
    size_t length;
    char text[TTT_SGF_CAPACITY];
} snapshot;

/** Zeroed, it is switched off. */
typedef struct {
    path_name folder;
    char run[40];      /* tells this run's slots from those of every other */
    path_name resumed; /* the slot that game 0 came from */
    bool running;
    pthread_t thread;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    snapshot latest;
    bool pending, closing;
} autosave;

/** Switches it on. `resumed`, unless empty, is deleted once the first game has a slot of its own.
 */
void autosave_open(autosave *self, const path_name *resumed);

/** Saves game `number`, or clears its slot if it is over or has no move. Failure is silent. */
void autosave_write(autosave *self, int number, const ttt_game *game, const ttt_record_info *info);

/** Waits for the last write to reach the disk. */
void autosave_close(autosave *self);

#endif
