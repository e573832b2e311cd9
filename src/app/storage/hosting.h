/* What a host needs, beyond the saved game, so that the same join command works after a restart. */
#ifndef TTT_APP_STORAGE_HOSTING_H
#define TTT_APP_STORAGE_HOSTING_H

#include "app/game_facts.h"
#include "app/storage/files.h"

typedef struct {
    char game[64]; /* the name of its slot */
    char address[256];
    char code[64];
    seat own_seat;
    int number; /* of the game between these two */
    int wins[SEATS], draws;
} hosting;

/** Notes the game that is being hosted, in place of any before it. Only its user can read the code.
 */
void hosting_store(const hosting *note);

/** Reads that note; false if there is none. */
bool hosting_load(hosting *note);

#endif
