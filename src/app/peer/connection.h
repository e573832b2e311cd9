/* Ties the friend to a real link, and keeps the note by which a side goes on after a restart. */
#ifndef TTT_APP_PEER_CONNECTION_H
#define TTT_APP_PEER_CONNECTION_H

#include "app/peer/peer.h"
#include "app/storage/files.h"

/* note.c has the file with what that takes, beyond the saved game. */

typedef struct {
    char slot[64];     /* the game's name; "-" while there is nothing to keep */
    char address[256]; /* "-" for a guest */
    char code[CODE_CAPACITY];
    bool may_have_undone;
    text_line game;           /* as it is sent */
    char name[NAME_CAPACITY]; /* of the person here */
} peer_note;

/** Finds a guest's note by its code; or the newest of a host that has stopped, at any address. */
bool note_find(bool is_host, const char *code_or_address, peer_note *out);

/** The slot that has the note's game; empty if there is none. */
path_name note_slot(const peer_note *note);

/** Writes a note that only its user can read, and holds it as `replacement` says. */
void note_store(bool is_host, const peer_note *note, int *held);

/** Deletes a host's note. */
void note_remove(const peer_note *note);

/* connection.c */

/** How to wait for a guest. */
typedef struct {
    const char *address;
    side_id own;
    player_id person;
    bool clears_board;        /* once it is listening */
    const peer_note *resumed; /* or NULL */
} invitation;

/** Waits for a guest. */
bool connection_host(session *app, const invitation *plan, message *why);

/** Calls a host, whose game will take this one's place. */
bool connection_join(session *app, const char *address, const char *code, message *why);

/** Hangs up. */
handler connection_leave;

#endif
