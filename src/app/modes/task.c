#include "app/modes/task.h"

#include "app/jobs/coach.h"
#include "app/lessons/lessons.h"

#include <ttt/puzzle.h>

enum { JUDGING_MS = 30000 };

static const ttt_game *standing(const part *base) {
    return ttt_tree_standing(referee_look(base->judge)->open.tree);
}

static referee *open_referee(const session *app, ttt_game *position) {
    static int opened; /* a number tells one game from another, and those of play count up */
    const snapshot *game = referee_look(app->judge);
    const player_id *own = game->open.setup.players;
    const side_id solver = side_of(ttt_game_turn(position));
    const ttt_cell last = last_move(position);
    player_id players[SIDES];
    own += own->kind != PLAYER_HUMAN;
    players[solver] = own->kind == PLAYER_HUMAN ? *own : NAMELESS_HUMAN;
    players[other_side(solver)] = player_at_level(TTT_LEVELS);
    ttt_game *start = NULL; /* without the moves that came next, which may give it away */
    ttt_tree *tree = NULL;
    if (ttt_game_ply(position) == 0) {
        ttt_game_new_from(&start, ttt_game_board(position), ttt_game_turn(position));
    } else {
        ttt_game_undo(position);
        ttt_game_play(position, last);
    }
    if (start || ttt_game_ply(position) > 0)
        ttt_tree_new(&tree, start ? start : position);
    ttt_game_free(start);
    if (!tree)
        return NULL;
    open_game next = game_of(tree, players);
    next.number = -++opened;
    next.settled = ttt_game_ply(position);
    next.is_bound = next.is_scored = true;
    next.scored = game->score;
    return referee_open(next);
}

bool task_set(task_mode *self, ttt_game *position, const task_plan *plan) {
    session *app = self->base.app;
    referee *judge = open_referee(app, position);
    if (!judge)
        return false;
    coach_follow(app, false, &(message){0});
    self->plan = *plan;
    self->misses = 0;
    self->base.result = TASK_OPEN;
    session_push(&self->base, judge);
    session_tell(app, NEWS_TASK, (message){0});
    return true;
}

/* The worker gets a copy of all that it needs, since the plan may change before it is stopped. */
static bool prepare(job *task) {
    task_mode *self = task->owner;
    const task_plan *plan = &self->plan;
    const int first = referee_look(self->base.judge)->open.settled;
    self->tried = (attempt){.plan = *plan, .moves_left = plan->moves - (task->ply - first + 1) / 2};
    if (plan->script) {
        self->tried.before = script_node(plan->script, plan->question, task->game, task->ply - 1);
        self->tried.listed = script_node(plan->script, plan->question, task->game, task->ply);
    }
    const bool is_ready = coach_prepare(task, JUDGING_MS);
    task->request.nodes = plan->script ? self->base.app->allowed.nodes : 0;
    return is_ready;
}

static ttt_verdict for_the_other_side(ttt_verdict verdict) {
    return verdict == TTT_VERDICT_WIN    ? TTT_VERDICT_LOSS
           : verdict == TTT_VERDICT_LOSS ? TTT_VERDICT_WIN
                                         : verdict;
}

static ttt_status compare_with_answer(job *task, attempt *tried) {
    const ttt_tree *script = tried->plan.script;
    ttt_game *game = NULL;
    ttt_report report = {0};
    ttt_status status = ttt_tree_game(script, ttt_tree_child(script, tried->before), &game);
    if (status == TTT_OK)
        status = ttt_puzzle_judge(ttt_coach_solver(task->tool), game, &task->request, &report);
    ttt_game_free(game);
    tried->wanted = for_the_other_side(report.verdict);
    tried->is_right = tried->value == TTT_VERDICT_DRAW &&
                      (tried->wanted == TTT_VERDICT_DRAW || tried->wanted == TTT_VERDICT_LOSS);
    return status;
}

/* The reply holds out as long as it can, or refutes a wrong move. */
static ttt_status judge(job *task) {
    attempt *tried = &((task_mode *)task->owner)->tried;
    const task_plan *plan = &tried->plan;
    ttt_solver *solver = ttt_coach_solver(task->tool);
    const ttt_mark side = ttt_game_mover(task->game, task->ply - 1);
    ttt_report report = {0};
    if ((tried->is_right = plan->script && script_approves(plan->script, tried->listed)))
        return TTT_OK;
    const ttt_status status =
        plan->goal == GOAL_WIN && plan->moves > 0 && ttt_game_state(task->game) == TTT_CONTINUE
            ? ttt_solve_within(solver, task->game, side, tried->moves_left, &task->request, &report)
            : ttt_puzzle_judge(solver, task->game, &task->request, &report);
    tried->reply = report.move;
    tried->value = for_the_other_side(report.verdict);
    tried->is_right = plan->goal == GOAL_DEFEND ? tried->value != TTT_VERDICT_LOSS
                                                : tried->value == TTT_VERDICT_WIN;
    return status == TTT_OK && plan->script && !tried->is_right && tried->value != TTT_VERDICT_LOSS
               ? compare_with_answer(task, tried)
               : status;
}

static void finish(task_mode *self, task_result result) {
    self->base.result = result;
    self->misses += result == TASK_FAILED;
    self->remark = (message){0};
    self->ended(self);
    session_tell(self->base.app, NEWS_TASK, (message){0});
}

static void take_verdict(const job *task) {
    task_mode *self = task->owner;
    attempt *tried = &self->tried;
    const ttt_tree *script = self->plan.script;
    message why;
    /* The script's words and reply are for a move that is what the script takes it for. */
    if (script && tried->is_right != script_approves(script, tried->listed))
        tried->listed = TTT_NO_NODE;
    const ttt_node scripted = script && tried->listed != TTT_NO_NODE
                                  ? ttt_tree_child(script, tried->listed)
                                  : TTT_NO_NODE;
    const bool replies =
        ttt_game_state(standing(&self->base)) == TTT_CONTINUE &&
        (scripted != TTT_NO_NODE || !tried->is_right || self->plan.goal == GOAL_WIN);
    const swap2_answer turn = {
        PLACES_MARKS,
        1,
        {scripted != TTT_NO_NODE ? ttt_tree_move(script, scripted) : tried->reply}};
    if (task->status != TTT_OK || (replies && !referee_take_turn(self->base.judge, &turn, &why))) {
        referee_undo(self->base.judge, &why);
        session_tell(self->base.app, NEWS_POSITION,
                     say("That move could not be judged in time, so it is taken back."));
    } else if (!tried->is_right) {
        finish(self, TASK_FAILED);
    } else if (!replies || ttt_game_state(standing(&self->base)) != TTT_CONTINUE ||
               (script && ttt_tree_child(script, scripted) == TTT_NO_NODE)) {
        finish(self, TASK_SOLVED);
    } else if (script) {
        session_tell(self->base.app, NEWS_NOTE, task_caption(&self->base));
    }
}

const job_kind *task_due(const part *base) {
    static const job_kind JUDGING = {
        .doing = "thinking", .prepare = prepare, .run = judge, .take = take_verdict};
    const snapshot *now = referee_look(base->judge);
    return base->result == TASK_OPEN && now->play == PLAY_GOES_ON &&
                   ttt_game_turn(now->game) != task_side((const task_mode *)base)
               ? &JUDGING
               : NULL;
}

bool task_permits(const part *base, deed what, message *why) {
    const bool is_win = ((const task_mode *)base)->plan.goal == GOAL_WIN;
    if (what == DEED_MOVE && base->result == TASK_SOLVED && !referee_look(base->judge)->is_over)
        return fail(why, "This one is solved.");
    return what != DEED_MOVE || base->result != TASK_FAILED ||
           fail(why, "%sUndo to try again.", is_win ? "The win has gone. " : "");
}

unsigned task_contexts(const part *base) {
    return base->result == TASK_SOLVED && ((const task_mode *)base)->plan.next ? IN_SOLVED_TASK : 0;
}

void task_changed(part *base, const change *what) {
    if (what->kind == CHANGE_PLAY)
        base->result = TASK_OPEN;
}

const task_mode *task_in_charge(const session *app) {
    const part *mode = session_mode(app);
    return mode->kind->due == task_due ? (const task_mode *)mode : NULL;
}

outcome_kind task_next(session *app, const command *asked, message *reply) {
    const task_mode *self = task_in_charge(app);
    return self && self->plan.next
               ? self->go_on(app, asked, reply)
               : fail(reply, "Nothing comes next here; learn lists the lessons.");
}
