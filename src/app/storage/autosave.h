/*
 * Keeps the game after every move. A draft is written at once, which outlives a kill and waits for
 * no disk; a thread then makes the copy that outlives a power cut, and files a finished game away.
 */
#ifndef TTT_APP_STORAGE_AUTOSAVE_H
#define TTT_APP_STORAGE_AUTOSAVE_H

#include "app/storage/game_folder.h"

/** One state of one game. */
typedef struct {
    char name[64];
    char *text; /* NULL if the game is to be deleted */
    bool is_finished;
    int64_t dated;
} game_state;

/** Zeroed, it is switched off. */
typedef struct {
    char run[40]; /* tells this run's slots from those of every other; empty if it is off */
    bool running;
    pthread_t thread;
    int held_draft, held_copy; /* they keep other runs from pruning the open game */
    pthread_mutex_t lock;      /* guards the rest */
    pthread_cond_t changed;
    game_state latest;
    bool pending, writing, closing;
    int error; /* an errno value from the thread's latest write, or 0 */
} autosave;

/** Switches it on. */
void autosave_open(autosave *self);

/** The name of the slot of this run's game `number`. */
message autosave_name(const autosave *self, int number);

/**
 * Saves a game, with an SGF `property` added to its first node; with no `tree`, deletes it. It
 * takes over, and clears, the slot `resumed`.
 */
bool autosave_write(autosave *self, int number, const ttt_tree *tree, const char *property,
                    path_name *resumed, message *why);

/** Waits until every game that it was given lies in its right folder. */
void autosave_settle(autosave *self);

/** Waits for the last write to reach the disk, says whether it did, and switches it off. */
bool autosave_close(autosave *self, message *why);

#endif
