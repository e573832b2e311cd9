/* What a task says of how it stands. Only a proof says that a move wins, draws or loses. */
#include "app/modes/task.h"

#include "app/cell_names.h"
#include "app/lessons/lessons.h"
#include "app/reasons/reasons.h"

enum { MISSES_BEFORE_THE_ANSWER = 2 };

static const open_game *game_of_task(const task_mode *self) {
    return &referee_look(self->base.judge)->open;
}

static const ttt_game *standing(const task_mode *self) {
    return ttt_tree_standing(game_of_task(self)->tree);
}

message goal_of_puzzle(task_goal goal, ttt_mark side, int moves) {
    return goal == GOAL_DEFEND ? say("%c to defend.", side)
           : moves > 0         ? say("%c to win in %d.", side, moves)
                               : say("%c to win.", side);
}

/* The comments on the player's latest move in the script, and on its reply if that was played. */
static message comments_on(const task_mode *self, ttt_node move) {
    const ttt_tree *script = self->plan.script;
    if (!script || move == TTT_NO_NODE)
        return (message){0};
    message words = script_words(script, move);
    const ttt_node reply = ttt_tree_child(script, move);
    if (reply != TTT_NO_NODE && ttt_tree_text(script, reply, TTT_TEXT_COMMENT)[0])
        say_more(&words, "%s%s", said(&words) ? " " : "", script_words(script, reply).text);
    return words;
}

static message question(const task_mode *self) {
    const task_plan *plan = &self->plan;
    const ttt_mark side = task_side(self);
    const int ply = ttt_game_ply(standing(self));
    const int played = ply - game_of_task(self)->settled;
    const int moves_left = plan->moves > 0 ? plan->moves - (played + 1) / 2 : 0;
    if (plan->script && played < SIDES)
        return say("%s: %s", plan->title.text, script_words(plan->script, plan->question).text);
    if (plan->script) {
        const message words = comments_on(
            self, script_node(plan->script, plan->question, standing(self), ply - 1 - played % 2));
        return say("Right so far. %s", said(&words) ? words.text : "Go on.");
    }
    if (played == 0 || plan->goal == GOAL_DEFEND)
        return say("%s: %s", plan->title.text, goal_of_puzzle(plan->goal, side, plan->moves).text);
    if (plan->moves > 0 && moves_left == 0) /* where a line loses, the loser's move ends the game */
        return say("That was your last move; can %c answer it?", ttt_opponent(side));
    return say("Right so far: %s", goal_of_puzzle(GOAL_WIN, side, moves_left).text);
}

static message refutation(const task_mode *self) {
    const attempt *tried = &self->tried;
    const ttt_game *game = standing(self);
    const ttt_mark other = ttt_opponent(task_side(self));
    const move_name last = name_of(game, last_move(game));
    message words = comments_on(self, tried->listed);
    if (said(&words))
        return words;
    if (ttt_game_turn(game) == other) /* the move has ended the game, so there was no reply */
        return say("%s %s the game.", last.text,
                   ttt_game_state(game) == TTT_DRAW ? "draws" : "loses");
    if (ttt_game_winner(game) == other)
        return say("%c replies %s, and wins.", other, last.text);
    if (self->plan.goal == GOAL_WIN && self->plan.moves > 0)
        return say("%c replies %s, and the win in %d has gone.", other, last.text,
                   self->plan.moves);
    if (tried->value == TTT_VERDICT_LOSS)
        return say("%c replies %s, and is proved to win.", other, last.text);
    if (self->plan.goal != GOAL_WIN && tried->wanted != TTT_VERDICT_WIN)
        return say("no loss is found, but the lesson has another move in mind.");
    return say("%c replies %s, and %s.", other, last.text,
               tried->value == TTT_VERDICT_DRAW ? "it is only a draw" : "no win is found");
}

static message praise(const task_mode *self) {
    const attempt *tried = &self->tried;
    const ttt_tree *script = self->plan.script;
    if (!script)
        return say("Solved!");
    message words = say(self->plan.is_last ? "Lesson over!" : "Right!");
    const message comments = comments_on(self, tried->listed);
    if (said(&comments))
        say_more(&words, " %s", comments.text);
    else if (tried->listed == TTT_NO_NODE)
        say_more(&words, " That %s too; the lesson's move was %s.",
                 tried->value != TTT_VERDICT_WIN                  ? "holds"
                 : ttt_game_state(standing(self)) == TTT_CONTINUE ? "leads to a win"
                                                                  : "wins",
                 script_answer(script, tried->before).text);
    return words;
}

message task_caption(const part *base) {
    const task_mode *self = (const task_mode *)base;
    if (base->result != TASK_FAILED)
        return base->result == TASK_OPEN ? question(self) : praise(self);
    const message comments = comments_on(self, self->tried.listed);
    message words = say("Not that one%c %s", said(&comments) ? '.' : ':', refutation(self).text);
    if (self->plan.script && self->misses >= MISSES_BEFORE_THE_ANSWER)
        say_more(&words, " Play %s in its place.",
                 script_answer(self->plan.script, self->tried.before).text);
    return words;
}

message task_reason(const session *app) {
    const task_mode *self = task_in_charge(app);
    if (!self || self->base.result == TASK_OPEN)
        return (message){0};
    const message comments = comments_on(self, self->tried.listed);
    if (said(&comments))
        return (message){0};
    const ttt_game *game = standing(self);
    const bool is_solved = self->base.result == TASK_SOLVED;
    /* A puzzle's point is its first move. */
    const int index = is_solved && !self->plan.script ? game_of_task(self)->settled
                      : is_solved && ttt_game_turn(game) == task_side(self)
                          ? ttt_game_ply(game) - 2
                          : ttt_game_ply(game) - 1;
    message words =
        say("%c's %s %s.", ttt_game_mover(game, index),
            name_of(game, ttt_game_move(game, index)).text, reason_of_move(game, index).text);
    if (is_solved && self->plan.goal == GOAL_DEFEND)
        say_more(&words, self->tried.value == TTT_VERDICT_UNKNOWN ? " No loss is found after it."
                                                                  : " It is proved to hold.");
    if (said(&self->remark))
        say_more(&words, " %s", self->remark.text);
    return words;
}
