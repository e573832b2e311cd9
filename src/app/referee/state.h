/* The referee from inside. Only the files of this folder include it. */
#ifndef TTT_APP_REFEREE_STATE_H
#define TTT_APP_REFEREE_STATE_H

#include "app/referee/referee.h"

enum { MOST_LISTENERS = 8 };

struct referee {
    snapshot now;
    ttt_game *shown;
    ttt_node nodes[TTT_MAX_CELLS + 1]; /* of the line on show, by ply */
    open_game before;                  /* its tree is NULL until a new game is begun */
    bool just_begun;                   /* no person has done anything since */
    int games_begun;
    struct {
        listener *hear;
        void *context;
    } listeners[MOST_LISTENERS];
    int listener_count;
};

/** The ply that a move, undo or redo acts on. */
static inline int acting_ply(const referee *self) {
    return self->now.play == PLAY_IS_HELD ? self->now.played : ttt_game_ply(self->shown);
}

/** Whether play may go on only from where it stands. */
static inline bool is_bound(const referee *self) {
    return self->now.open.is_bound || self->now.open.stage != SWAP2_OVER;
}

/** The score, with the game as it stands. */
score current_score(const open_game *game);

/** Keeps the game's result in the score, though play is about to leave it. */
void keep_result(open_game *game);

/** Makes `game` the referee's, and shows where play stands in it. False if memory is short. */
bool put_on_show(referee *self, const open_game *game);

/** Shows a node, and the line that was last played from it. */
void show_node(referee *self, ttt_node node);

/** Makes play stand at a node, and go on from there. */
void stand_at(referee *self, ttt_node node);

/** Brings the snapshot up to date, and tells the listeners. */
void announce(referee *self, change what);

#endif
