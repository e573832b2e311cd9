/* Ties the friend to a real link, and keeps the note by which a side goes on after a restart. */
#ifndef TTT_APP_PEER_CONNECTION_H
#define TTT_APP_PEER_CONNECTION_H

#include "app/command.h"
#include "app/peer/note.h"

/** How to wait for a guest. */
typedef struct {
    const char *address;
    side_id own;
    player_id person;
    bool clears_board;        /* once it is listening */
    const peer_note *resumed; /* or NULL */
} invitation;

/** Waits for a guest. */
bool connection_host(session *table, const invitation *plan, message *why);

/** Calls a host, whose game will take this one's place. */
bool connection_join(session *table, const char *address, const char *code, message *why);

/** Hangs up. */
handler connection_leave;

#endif
