/* The connection to a person on another machine. It never blocks, and mends itself after a drop. */
#ifndef TTT_APP_PEER_LINK_H
#define TTT_APP_PEER_LINK_H

#include "app/os/line_reader.h"
#include "app/os/system.h"
#include "app/peer/address.h"
#include "app/peer/wire.h"

/* lobby.c is a host's door. Callers wait, in bounded time and memory, until one gives the code. */

enum { MOST_CALLERS = 32, GREETING_CAPACITY = 256 };

typedef enum { CALLER_NONE, CALLER_SILENT, CALLER_QUEUED, CALLER_REFUSED } caller_state;

typedef struct {
    caller_state state;
    int fd;
    int64_t since; /* it called, or was refused */
    size_t length;
    char greeting[GREETING_CAPACITY];
} caller;

/** Start it as `{.listener = fd}`. */
typedef struct {
    int listener;
    int64_t next_check;  /* a wrong code delays the look at the next, whoever's that is */
    int64_t next_accept; /* after the system has refused us a socket */
    caller callers[MOST_CALLERS];
} lobby;

/** Adds what it waits for. */
void lobby_watch(const lobby *self, watch_list *list);

/** Serves the callers. Returns the socket of one who gave `code`, with its name; else -1. */
int lobby_admit(lobby *self, const char *code, message *name);

/** Hangs up on everybody. */
void lobby_close(lobby *self);

/* link.c */

typedef enum {
    LINK_QUIET,
    LINK_UP, /* the line's `rest` is the other's name */
    LINK_LINE,
    LINK_DOWN,   /* for now; `rest` says why */
    LINK_LEFT,   /* likewise, because the other has said goodbye */
    LINK_REFUSED /* for good; `rest` says why */
} link_event;

/** Only a guest dials and greets. */
typedef enum { IDLE, DIALLING, GREETING, CONNECTED, GIVEN_UP } link_phase;

typedef struct {
    bool is_host;
    lobby door;
    struct addrinfo *addresses, *address; /* the host's, and the one being tried */
    char code[CODE_CAPACITY];
    message name, called;
    link_phase now;
    bool was_up;
    line_reader reader;
    text_line text;
    int64_t heard_at, spoke_at; /* or when the phase began */
    link_event pending;
    message reason;
    const char *in_doubt; /* a variant that the guest has yet to show it knows; or NULL */
} remote_link;

/** Listens for a guest. `code` is that of a game to go on with, or empty. */
bool link_host(remote_link *self, const char *address, const char *code, const char *name,
               message *why);

/** Starts to call a host. */
bool link_join(remote_link *self, const char *address, const char *code, const char *name,
               message *why);

/** Adds what it waits for. */
void link_watch(const remote_link *self, watch_list *list);

/** Takes the next thing that has happened. `line` lasts until the next call. */
link_event link_next(remote_link *self, wire_line *line);

/** Sends a line, if the link is up. One that the other does not take drops the link. */
void link_send(remote_link *self, const char *line);

/**
 * Turns away a guest that does not know a variant, clocks or passes. Release 1.1.0 can only be told
 * so by a refusal, so every guest gets one, and a guest that knows the name overlooks it.
 */
void link_require(remote_link *self, const char *variant);

/** Hangs up on a peer who has broken the rules. A host waits on; a guest gives up. */
void link_reject(remote_link *self, const char *why);

/** Says goodbye, and frees what the link holds. */
void link_close(remote_link *self);

#endif
