#include "app/modes/puzzle.h"

#include "app/cell_names.h"
#include "app/jobs/coach.h"
#include "app/os/words.h"
#include "app/storage/saving.h"

#include <ttt/puzzle.h>

enum { HARDEST = 5, SOLVED_FOR_HARDER = 2, PATIENCE_FOR_HARDER_MS = 1500, DEFENCE_MS = 30000 };

typedef struct {
    int moves;
    bool is_missed_win;
} puzzle;

typedef struct {
    part base;
    puzzle set, sought;
    int asked_moves, asked_count, solved_count;
    ttt_game *start, *found;
    ttt_mark side;
    ttt_report defence;
    int moves_left;
} puzzle_mode;

static bool prepare_search(job *task) {
    puzzle_mode *self = task->owner;
    const int suitable = EASIEST_PUZZLE + (self->solved_count + 1) / SOLVED_FOR_HARDER;
    self->sought = self->asked_moves > 0 ? (puzzle){self->asked_moves, false}
                                         : (puzzle){clamp(suitable, EASIEST_PUZZLE, HARDEST),
                                                    saving_is_on(self->base.app)};
    ttt_game_free(self->found);
    self->found = NULL;
    task->game = self->start;
    task->ply = ttt_game_ply(self->start);
    const bool is_ready = coach_prepare(task, PUZZLE_MS);
    task->request.seed = self->base.app->allowed.seed + (uint64_t)self->asked_count - 1;
    return is_ready;
}

static ttt_status search(job *task) {
    puzzle_mode *self = task->owner;
    ttt_solver *solver = ttt_coach_solver(task->tool);
    int moves = self->sought.moves;
    if (self->sought.is_missed_win &&
        (self->found = find_missed_win(solver, task->game, &task->request, &self->sought.moves)))
        return TTT_OK;
    for (ttt_problem problem = {.text = "out of memory"};; moves--) {
        const bool is_last = self->asked_moves > 0 || moves == EASIEST_PUZZLE;
        ttt_request request = task->request;
        request.time_ms = is_last ? request.time_ms : PATIENCE_FOR_HARDER_MS;
        const ttt_status status =
            ttt_puzzle_make(solver, task->game, moves, &request, &self->found, &problem);
        self->sought = (puzzle){moves, false};
        task->why = say("%s", problem.text);
        if (status != TTT_FAILED || is_last)
            return status;
    }
}

static referee *open_puzzle(const puzzle_mode *self) {
    const snapshot *game = referee_look(self->base.app->judge);
    const player_id *own = game->open.setup.players;
    const side_id solver = side_of(ttt_game_turn(self->found));
    const ttt_cell last = last_move(self->found);
    player_id players[SIDES];
    own += own->kind != PLAYER_HUMAN;
    players[solver] = own->kind == PLAYER_HUMAN ? *own : NAMELESS_HUMAN;
    players[other_side(solver)] = player_at_level(TTT_LEVELS);
    ttt_game_undo(self->found); /* to forget the moves that came next, which may give it away */
    ttt_game_play(self->found, last);
    ttt_tree *tree = NULL;
    if (ttt_tree_new(&tree, self->found) != TTT_OK)
        return NULL;
    open_game next = game_of(tree, players);
    next.number = -self->asked_count;
    next.settled = ttt_game_ply(self->found);
    next.is_bound = next.is_scored = true;
    next.scored = game->score;
    return referee_open(next);
}

static void set_puzzle(const job *task) {
    puzzle_mode *self = task->owner;
    session *app = self->base.app;
    referee *judge = task->status == TTT_OK ? open_puzzle(self) : NULL;
    if (!judge) {
        session_tell(
            app, NEWS_TROUBLE,
            say("No puzzle: %s.", task->status == TTT_OK ? "out of memory" : task->why.text));
        return;
    }
    coach_follow(app, false, &(message){0});
    self->set = self->sought;
    self->side = ttt_game_turn(self->found);
    self->base.result = TASK_OPEN;
    session_push(&self->base, judge);
    session_tell(app, NEWS_TASK, (message){0});
}

static void finish(puzzle_mode *self, task_result result) {
    self->base.result = result;
    self->solved_count += result == TASK_SOLVED;
    session_tell(self->base.app, NEWS_TASK, (message){0});
}

static int moves_left(const puzzle_mode *self) {
    const snapshot *now = referee_look(self->base.judge);
    return self->set.moves - (now->played - now->open.settled + 1) / 2;
}

static bool prepare_defence(job *task) {
    puzzle_mode *self = task->owner;
    self->moves_left = moves_left(self);
    return coach_prepare(task, DEFENCE_MS);
}

/* The computer holds out as long as it can, or plays the move that refutes a wrong one. */
static ttt_status defend(job *task) {
    puzzle_mode *self = task->owner;
    return ttt_solve_within(ttt_coach_solver(task->tool), task->game, self->side, self->moves_left,
                            &task->request, &self->defence);
}

static void take_defence(const job *task) {
    puzzle_mode *self = task->owner;
    const swap2_answer turn = {PLACES_MARKS, 1, {self->defence.move}};
    message why;
    if (task->status != TTT_OK || !referee_take_turn(self->base.judge, &turn, &why)) {
        referee_undo(self->base.judge, &why);
        session_tell(self->base.app, NEWS_POSITION,
                     say("That move could not be judged in time, so it is taken back."));
    } else if (self->defence.verdict != TTT_VERDICT_LOSS && self->base.result == TASK_OPEN) {
        finish(self, TASK_FAILED);
    }
}

static const job_kind *due(const part *self) {
    static const job_kind DEFENCE = {
        .doing = "thinking", .prepare = prepare_defence, .run = defend, .take = take_defence};
    return computer_is_due(referee_look(self->judge)) ? &DEFENCE : NULL;
}

static bool permits(const part *self, deed what, message *why) {
    return what != DEED_MOVE || self->result != TASK_FAILED ||
           fail(why, "The win has gone. Undo to try again.");
}

static void changed(part *base, const change *what) {
    puzzle_mode *self = (puzzle_mode *)base;
    const snapshot *now = referee_look(base->judge);
    if (what->kind == CHANGE_PLAY)
        base->result = TASK_OPEN;
    if (what->kind == CHANGE_MOVES && now->is_over)
        finish(self, ttt_game_winner(now->game) == self->side ? TASK_SOLVED : TASK_FAILED);
}

static message caption(const part *base) {
    const puzzle_mode *self = (const puzzle_mode *)base;
    const snapshot *now = referee_look(base->judge);
    if (base->result == TASK_SOLVED)
        return say("Solved!");
    if (base->result == TASK_FAILED)
        return say("Not that one: after %s there is no win in time.",
                   name_of(now->game, ttt_game_move(now->game, now->played - 1)).text);
    if (moves_left(self) == 0) /* where a line loses, the loser's move ends the game */
        return say("That was your last move; can %c answer it?", ttt_opponent(self->side));
    if (moves_left(self) < self->set.moves)
        return say("Right so far: %c to win in %d.", self->side, moves_left(self));
    return say("%s: %c to win in %d.", self->set.is_missed_win ? "A win that you missed" : "Puzzle",
               self->side, self->set.moves);
}

static void release(part *self) {
    ttt_game_free(((puzzle_mode *)self)->start);
    ttt_game_free(((puzzle_mode *)self)->found);
}

bool puzzle_ask(session *app, int moves, bool grows_from_game, message *why) {
    static const part_kind PUZZLE = {.name = "puzzle",
                                     .size = sizeof(puzzle_mode),
                                     .context = IN_TASK,
                                     .permits = permits,
                                     .due = due,
                                     .changed = changed,
                                     .caption = caption,
                                     .release = release};
    static const job_kind SEARCH = {.doing = "searching",
                                    .notice = "Looking for a puzzle...",
                                    .prepare = prepare_search,
                                    .run = search,
                                    .take = set_puzzle};
    const open_game *game = &referee_look(app->judge)->open;
    puzzle_mode *self = session_part(app, &PUZZLE, why);
    ttt_game *start = NULL;
    if (!self || (grows_from_game ? ttt_game_copy(&start, ttt_tree_standing(game->tree))
                                  : setup_empty_game(&game->setup, &start)) != TTT_OK)
        return fail(why, "No puzzle: out of memory.");
    session_ask(&self->base, &SEARCH);
    ttt_game_free(self->start);
    self->start = start;
    self->asked_moves = moves;
    self->asked_count++;
    return true;
}

outcome_kind puzzle_start(session *app, const command *asked, message *reply) {
    const int moves = asked->text[0] ? number_up_to(asked->text, TTT_MAX_CELLS) : 0;
    if (asked->text[0] && moves < EASIEST_PUZZLE)
        return fail(reply, "A puzzle is a win in %d or more.", EASIEST_PUZZLE);
    return puzzle_ask(app, moves, false, reply);
}
