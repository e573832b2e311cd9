/* Keeping two machines' games the same. Where lines have crossed or were lost, the host decides. */
#ifndef TTT_APP_PEER_AGREEMENT_H
#define TTT_APP_PEER_AGREEMENT_H

#include "app/os/line_reader.h"
#include "app/peer/wire.h"
#include "app/session.h"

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

/** The `game` line that says how things stand. */
text_line game_line(const peer *self);

/** The moves of such a line; NULL if it is unsound. */
ttt_tree *tree_of_line(const wire_line *line);

/** Binds a game to a line's numbers: its sides, its score, and any resignation where play stands.
 */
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
