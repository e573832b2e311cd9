/*
 * What puzzles and lessons share: a position with a goal, the judge of each move, and the reply
 * that refutes a wrong one. A task has a referee of its own, so the game is out of its reach.
 */
#ifndef TTT_APP_MODES_TASK_H
#define TTT_APP_MODES_TASK_H

#include "app/command.h"

typedef enum {
    GOAL_WIN,
    GOAL_DEFEND,
    GOAL_ANSWER /* a move of the script, or one that is proved as good */
} task_goal;

/** What the player is asked to do. */
typedef struct {
    task_goal goal;
    int moves;              /* that a win may take; 0 for any number */
    const ttt_tree *script; /* of GOAL_ANSWER; it must outlast the task */
    ttt_node question;      /* where in the script the task begins */
    message title;
    const char *next; /* what follows it, such as "step"; or NULL */
    bool is_last;     /* of its lesson or file */
} task_plan;

/** The player's latest move, and what the judge made of it. */
typedef struct {
    task_plan plan;
    int moves_left;
    ttt_node before, listed; /* in the script; the second is the move's, or TTT_NO_NODE */
    bool is_right;
    ttt_verdict value, wanted; /* of the move and of the script's answer, for the player */
    ttt_cell reply;
} attempt;

/** The start of such a mode's state. */
typedef struct task_mode {
    part base;
    task_plan plan;
    attempt tried;
    int misses;
    message remark;                        /* on the result, from `ended` */
    void (*ended)(struct task_mode *self); /* called each time that it is solved or failed */
    handler *go_on;                        /* sets the next one */
} task_mode;

/** Whether a move may be made. */
bool task_permits(const part *base, deed what, message *why);

/** IN_SOLVED_TASK, or none. */
unsigned task_contexts(const part *base);

/** The judging of the player's move, if one waits for that. */
const job_kind *task_due(const part *base);

/** Opens the task again after an undo. */
void task_changed(part *base, const change *what);

/** The question, or the verdict. */
message task_caption(const part *base);

/** Those five, for a part_kind. */
#define TASK_OPERATIONS                                                                            \
    .context = IN_TASK, .permits = task_permits, .contexts = task_contexts, .due = task_due,       \
    .changed = task_changed, .caption = task_caption

/** Puts the mode in charge, with `position` on show. False, with no change, if memory is short. */
bool task_set(task_mode *self, ttt_game *position, const task_plan *plan);

/** The mode in charge, if it is a task; else NULL. */
const task_mode *task_in_charge(const session *app);

/** Goes on to the task that follows the one in charge. */
handler task_next;

/** Why the task in charge was solved or failed, where the caption does not say; or nothing. */
message task_reason(const session *app);

/** A goal of a puzzle, such as "X to win in 2." */
message goal_of_puzzle(task_goal goal, ttt_mark side, int moves);

/** The side that the player has. */
static inline ttt_mark task_side(const task_mode *self) {
    const snapshot *now = referee_look(self->base.judge);
    return ttt_game_mover(now->game, now->open.settled);
}

#endif
