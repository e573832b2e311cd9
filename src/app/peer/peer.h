/*
 * A friend on another machine, as a service. It sends what the person here does, checks each line
 * that comes against its own game, and carries questions both ways. It does no I/O of its own.
 */
#ifndef TTT_APP_PEER_PEER_H
#define TTT_APP_PEER_PEER_H

#include "app/command.h"
#include "app/peer/agreement.h"

/** The friend. With none, its state is LINK_NONE. */
const peer *peer_of(const session *table);

/** Whether there is one. */
static inline bool is_linked(const session *table) {
    return peer_of(table)->state != LINK_NONE;
}

/** Starts to wait for a friend, or to call one. The caller sets `send` and its context. */
peer *peer_start(session *table, bool is_host, const player_id *person, message *why);

/** Stops. The game stays, for two people at this keyboard. */
void peer_stop(peer *self);

/** The link has come up. */
void peer_greet(peer *self, const char *name);

/** It has gone down; with no `cause`, because the friend has left. */
void peer_drop(peer *self, const char *cause);

/** Takes a line. False if the game does not allow it. */
bool peer_hear(peer *self, const wire_line *line);

/** Asks the friend for an undo or a rematch. */
bool peer_ask(session *table, request_kind request, message *why);

/** Answers the friend's question: yes, if the command's value is not 0. */
handler peer_answer;

#endif
