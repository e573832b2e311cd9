/*
 * A friend on another machine, as a service. It sends what the person here does, checks each line
 * that comes against its own game, and carries questions both ways. It does no I/O of its own.
 */
#ifndef TTT_APP_PEER_PEER_H
#define TTT_APP_PEER_PEER_H

#include "app/command.h"
#include "app/os/line_reader.h"
#include "app/peer/wire.h"

typedef enum {
    LINK_NONE,
    LINK_CALLING,
    LINK_WAITING,
    LINK_CONNECTED,
    LINK_LOST,
    LINK_GONE
} link_state;

typedef enum { ASKS_NOTHING, ASKS_UNDO, ASKS_REMATCH } request_kind;

/** A person on another machine, and how things stand between the two. */
typedef struct {
    part base;
    link_state state;
    bool is_host;
    request_kind asked, question; /* of the other side, and by it */
    message join_command;
    player_id person, friend;
    int number;           /* of the game between these two; -1 until a guest has one */
    bool awaits_game;     /* from the host; until then nothing is sent */
    bool may_have_undone; /* so a move that the host lacks is not one that was lost */
    bool knows_passes;    /* the friend's version does, as it has said */
    int64_t version_due;  /* by when a guest that does will have said so */
    ttt_node crossed;     /* the move that came after our resignation */
    void (*send)(void *context, const char *line);
    void *context;
} peer;

/** The game that is shared. */
static inline const open_game *shared_game(const peer *self) {
    return &referee_look(self->base.judge)->open;
}

/** Where play stands in it. */
static inline const ttt_game *standing(const peer *self) {
    return ttt_tree_standing(shared_game(self)->tree);
}

/** The side of the person here. */
static inline side_id own_side(const peer *self) {
    return shared_game(self)->setup.players[SIDE_X].kind == PLAYER_REMOTE ? SIDE_O : SIDE_X;
}

/** The friend. With none, its state is LINK_NONE. */
const peer *peer_of(const session *app);

/** Whether there is one. */
static inline bool is_linked(const session *app) {
    return peer_of(app)->state != LINK_NONE;
}

/** Whether a guest that has just come may yet say that it knows passes. */
bool peer_awaits_version(const peer *self);

/** Starts to wait for a friend, or to call one. The caller sets `send` and its context. */
peer *peer_start(session *app, bool is_host, const player_id *person, message *why);

/** Stops. The game stays, for two people at this keyboard. */
void peer_stop(peer *self);

/** The link has come up. */
void peer_greet(peer *self, const char *name);

/** It has gone down; with no `cause`, because the friend has left. */
void peer_drop(peer *self, const char *cause);

/** Takes a line. False if the game does not allow it. */
bool peer_hear(peer *self, const wire_line *line);

/** Asks the friend for an undo or a rematch. */
bool peer_ask(session *app, request_kind request, message *why);

/** Answers the friend's question: yes, if the command's value is not 0. */
handler peer_answer;

/* agreement.c keeps the two games the same. Where lines crossed or were lost, the host decides. */

/** The `game` line that says how things stand. */
text_line game_line(const peer *self);

/** The moves of such a line; NULL if it is unsound. */
ttt_tree *tree_of_line(const wire_line *line);

/** Binds a game to a line's numbers: its sides, score, and any claim where play stands. */
open_game on_terms(const peer *self, open_game game, const int numbers[GAME_NUMBERS]);

/** Takes the host's game, and sends again whatever of ours it lacks. False if it is unsound. */
bool agree_on_game(peer *self, const wire_line *line);

/** Takes the other side's move or choice. False if the game does not allow it. */
bool agree_on_turn(peer *self, const wire_line *line);

/** Takes its resignation, which it made with `ply` moves on the board. */
void agree_on_resignation(peer *self, int ply);

/** Makes play stand so many moves earlier. */
void take_back(const peer *self, int count);

#endif
