/* A host's door. Callers wait here, in bounded time and memory, until one gives the code. */
#ifndef TTT_APP_PEER_LOBBY_H
#define TTT_APP_PEER_LOBBY_H

#include "app/os/message.h"
#include "app/os/system.h"
#include "app/peer/wire.h"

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

#endif
