/* A file with what a host or a guest needs, beyond the saved game, to go on after a restart. */
#ifndef TTT_APP_PEER_NOTE_H
#define TTT_APP_PEER_NOTE_H

#include "app/os/line_reader.h"
#include "app/peer/wire.h"
#include "app/storage/files.h"

typedef struct {
    char slot[64];     /* the game's name; "-" while there is nothing to keep */
    char address[256]; /* "-" for a guest */
    char code[CODE_CAPACITY];
    bool may_have_undone;
    text_line game; /* as it is sent */
} peer_note;

/** Finds a guest's note by its code; or the newest of a host that has stopped, at any address. */
bool note_find(bool is_host, const char *code_or_address, peer_note *out);

/** The slot that has the note's game; empty if there is none. */
path_name note_slot(const peer_note *note);

/** Writes a note that only its user can read, and holds it as `replacement` says. */
void note_store(bool is_host, const peer_note *note, int *held);

/** Deletes a host's note. */
void note_remove(const peer_note *note);

#endif
