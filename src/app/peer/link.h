/* The connection to a person on another machine. It never blocks, and mends itself after a drop. */
#ifndef TTT_APP_PEER_LINK_H
#define TTT_APP_PEER_LINK_H

#include "app/os/message.h"
#include "app/os/system.h"
#include "app/peer/wire.h"

typedef struct remote_link remote_link;

typedef enum {
    LINK_QUIET,
    LINK_UP, /* the line's `rest` is the other's name */
    LINK_LINE,
    LINK_DOWN,   /* for now; `rest` says why */
    LINK_LEFT,   /* likewise, because the other has said goodbye */
    LINK_REFUSED /* for good; `rest` says why */
} link_event;

/** Listens for a guest. `code` is that of a game to go on with, or empty. NULL on failure. */
remote_link *link_host(const char *address, const char *code, const char *name, message *why);

/** Starts to call a host. NULL on failure. */
remote_link *link_join(const char *address, const char *code, const char *name, message *why);

/** A host's address: as a `guest` would call it, or as it would listen again. */
message link_address(const remote_link *self, bool guest);

/** The code. */
const char *link_code(const remote_link *self);

/** Adds what it waits for. */
void link_watch(const remote_link *self, watch_list *list);

/** Takes the next thing that has happened. `line` lasts until the next call. */
link_event link_next(remote_link *self, wire_line *line);

/** Sends a line, if the link is up. One that the other does not take drops the link. */
__attribute__((format(printf, 2, 3))) void link_send(remote_link *self, const char *format, ...);

/** Hangs up on a peer who has broken the rules. A host waits on; a guest gives up. */
void link_reject(remote_link *self, const char *why);

/** Says goodbye, and frees the link. NULL is allowed. */
void link_close(remote_link *self);

#endif
