/* A list of openings for a match, checked against the game that they start from. */
#ifndef TTT_APP_MATCH_OPENINGS_H
#define TTT_APP_MATCH_OPENINGS_H

#include "app/os/message.h"

#include <ttt/strategy.h>

/** Zeroed, it is empty. */
typedef struct {
    char **lines;
    int count;
} opening_list;

/** Reads a file with an opening on each line. Every one must be legal, and leave a game to play. */
bool openings_load(opening_list *out, const char *path, const ttt_game *start, message *why);

/** Plays opening `number`, cycling through the list; with no list, a random one from `seed`. */
void openings_play(const opening_list *list, int number, uint64_t seed, ttt_game *game);

/** Frees a list, even after a failure to load it. */
void openings_free(opening_list *list);

#endif
