#include "app/modes/puzzle.h"

#include "app/jobs/coach.h"
#include "app/os/line_reader.h"
#include "app/os/words.h"
#include "app/progress/progress.h"
#include "app/storage/saving.h"

#include <stdlib.h>
#include <string.h>

enum {
    HARDEST = 5,
    POINTS_A_MOVE = 200,
    POINTS_FOR_DEFENCE = 50,
    PUZZLES_TO_A_DEFENCE = 3,
    PATIENCE_MS = 1500, /* with a puzzle that has an easier one to fall back on */
    PATIENCE_FOR_DEFENCE_MS = 3000
};

typedef struct {
    ttt_puzzle_kind kind;
    int moves;
    bool is_missed_win;
} puzzle;

typedef struct {
    task_mode task;
    puzzle_wish wish;
    puzzle sought;
    message person; /* whose missed wins are sought */
    ttt_game *start, *found;
    int asked_count, first_streak;
    int rating; /* of the puzzle that is set; 0 once it has been counted */
    record_file file;
    int file_games;   /* `file.choice` names the next of them */
    message troubles; /* with its positions, since one was last set */
} puzzle_mode;

static void release(part *base) {
    puzzle_mode *self = (puzzle_mode *)base;
    ttt_game_free(self->start);
    ttt_game_free(self->found);
    free(self->file.text);
}

static const part_kind PUZZLE = {
    .name = "puzzle", .size = sizeof(puzzle_mode), TASK_OPERATIONS, .release = release};

/* A win whose length is not known is among the hardest. */
static int rating_of(puzzle it) {
    const int moves = it.moves > 0 ? clamp(it.moves, 1, 2 * HARDEST) : HARDEST + 1;
    return FIRST_RATING + (moves - EASIEST_PUZZLE) * POINTS_A_MOVE +
           (it.kind == TTT_PUZZLE_DEFEND) * POINTS_FOR_DEFENCE;
}

/* Only the first try counts. */
static void count(task_mode *task) {
    puzzle_mode *self = (puzzle_mode *)task;
    session *app = task->base.app;
    const snapshot *now = referee_look(task->base.judge);
    const bool is_solved = task->base.result == TASK_SOLVED;
    const bool counts = self->rating > 0 && !(is_solved && now->open.is_helped);
    if (counts)
        progress_note_puzzle(app, now->game, self->rating, is_solved);
    if (is_solved && self->rating > 0)
        task->remark =
            counts ? say("Puzzle rating %d, streak %d.", progress_puzzle_rating(app, now->game),
                         progress_puzzle_streak(app, now->game))
                   : say("With help it does not count.");
    self->rating = 0;
}

static bool set_found(puzzle_mode *self, task_plan plan) {
    plan.goal = goal_of_kind(self->sought.kind);
    plan.moves = self->sought.moves;
    if (!task_set(&self->task, self->found, &plan))
        return false;
    self->rating = rating_of(self->sought);
    self->task.ended = count;
    self->task.go_on = puzzle_start;
    return true;
}

static puzzle suitable(puzzle_mode *self) {
    session *app = self->task.base.app;
    const puzzle_wish *wish = &self->wish;
    if (wish->moves > 0)
        return (puzzle){wish->kind, wish->moves, false};
    /* With the streak, a person who solves one puzzle a day meets defence too. */
    if (self->asked_count == 1)
        self->first_streak = progress_puzzle_streak(app, self->start);
    const bool defends = wish->has_kind
                             ? wish->kind == TTT_PUZZLE_DEFEND
                             : (self->first_streak + self->asked_count) % PUZZLES_TO_A_DEFENCE == 0;
    puzzle it = {defends ? TTT_PUZZLE_DEFEND : TTT_PUZZLE_WIN, EASIEST_PUZZLE,
                 !defends && saving_is_on(app)};
    const int rating = progress_puzzle_rating(app, self->start);
    while (it.moves < HARDEST && rating_of(it) + POINTS_A_MOVE / 2 < rating)
        it.moves++;
    return it;
}

static bool prepare(job *task) {
    puzzle_mode *self = task->owner;
    ttt_game_free(self->found);
    self->found = NULL;
    return coach_prepare(task, PUZZLE_MS);
}

static bool prepare_search(job *task) {
    puzzle_mode *self = task->owner;
    self->sought = suitable(self);
    if (self->sought.is_missed_win)
        saving_settle(self->task.base.app);
    self->person = say("%s", progress_person(self->task.base.app));
    task->game = self->start;
    task->ply = ttt_game_ply(self->start);
    const bool is_ready = prepare(task);
    task->request.seed = self->task.base.app->allowed.seed + (uint64_t)self->asked_count - 1;
    return is_ready;
}

/* What was not asked for gives way to a shorter puzzle, and a defence at last to a win. */
static ttt_status search(job *task) {
    puzzle_mode *self = task->owner;
    puzzle *it = &self->sought;
    ttt_solver *solver = ttt_coach_solver(task->tool);
    const int64_t end = milliseconds() + PUZZLE_MS;
    if (it->is_missed_win && (self->found = find_missed_win(solver, task->game, self->person.text,
                                                            &task->request, &it->moves)))
        return TTT_OK;
    it->is_missed_win = false;
    for (ttt_problem problem = {.text = "out of memory"};;) {
        const bool is_easiest = it->moves == EASIEST_PUZZLE;
        const bool is_last = self->wish.moves > 0 ||
                             (is_easiest && (self->wish.has_kind || it->kind == TTT_PUZZLE_WIN));
        ttt_request request = task->request;
        request.time_ms = is_last      ? clamp((int)(end - milliseconds()), PATIENCE_MS, PUZZLE_MS)
                          : is_easiest ? PATIENCE_FOR_DEFENCE_MS
                                       : PATIENCE_MS;
        const ttt_status status = ttt_puzzle_make_kind(solver, task->game, it->kind, it->moves,
                                                       &request, &self->found, &problem);
        task->why = say("%s", problem.text);
        if (status != TTT_FAILED || is_last)
            return status;
        *it = is_easiest ? (puzzle){TTT_PUZZLE_WIN, EASIEST_PUZZLE, false}
                         : (puzzle){it->kind, it->moves - 1, false};
    }
}

static void take_search(const job *task) {
    puzzle_mode *self = task->owner;
    const message title = say(self->sought.is_missed_win ? "A win that you missed" : "Puzzle");
    if (task->status != TTT_OK || !set_found(self, (task_plan){.title = title, .is_last = true}))
        session_tell(
            self->task.base.app, NEWS_TROUBLE,
            say("No puzzle: %s.", task->status == TTT_OK ? "out of memory" : task->why.text));
}

/* A position is a win if it can be, unless the wish or its comment says that it is a defence. */
static ttt_status measure(job *task, const ttt_tree *tree) {
    puzzle_mode *self = task->owner;
    const char *comment = ttt_tree_text(tree, ttt_tree_current(tree), TTT_TEXT_COMMENT);
    const bool has_kind = self->wish.has_kind || strstr(comment, "to defend");
    puzzle *it = &self->sought;
    *it = (puzzle){.kind = self->wish.has_kind ? self->wish.kind
                           : has_kind          ? TTT_PUZZLE_DEFEND
                                               : TTT_PUZZLE_WIN};
    task->why = say("in position %d of %s, ", self->file.choice.index + 1,
                    file_label(self->file.path.text));
    for (ttt_problem problem = {.text = "out of memory"};; it->kind = TTT_PUZZLE_DEFEND) {
        ttt_request request = task->request;
        request.time_ms /= 2;
        const ttt_status status =
            ttt_puzzle_measure(ttt_coach_solver(task->tool), ttt_tree_standing(tree), it->kind,
                               &request, &it->moves, &problem);
        say_more(&task->why, "%s", problem.text);
        if (status != TTT_FAILED || has_kind || it->kind == TTT_PUZZLE_DEFEND)
            return status == TTT_OK ? ttt_game_copy(&self->found, ttt_tree_standing(tree)) : status;
        say_more(&task->why, ", and ");
    }
}

static ttt_status read_position(job *task) {
    puzzle_mode *self = task->owner;
    record position;
    ttt_status status =
        record_file_game(&self->file, self->file.choice.index, &position, &task->why);
    if (status != TTT_OK)
        return status;
    if (position.warning.text[0] && self->file_games > 0) /* the first was told at the start */
        say_more(&self->troubles, "%sWarning: %s.", said(&self->troubles) ? " " : "",
                 record_problem(self->file.path.text, &position.warning).text);
    self->file_games = position.games;
    status = measure(task, position.tree);
    ttt_tree_free(position.tree);
    return status;
}

static void take_position(const job *task) {
    puzzle_mode *self = task->owner;
    session *app = self->task.base.app;
    const int number = ++self->file.choice.index;
    const bool is_last = number >= self->file_games;
    const task_plan plan = {.title = self->file_games > 1
                                         ? say("Puzzle %d of %d", number, self->file_games)
                                         : say("Puzzle"),
                            .next = is_last ? NULL : "puzzle",
                            .is_last = is_last};
    if (task->status != TTT_OK || !set_found(self, plan)) {
        say_more(&self->troubles, "%sNo puzzle: %s.", said(&self->troubles) ? " " : "",
                 task->status == TTT_OK ? "out of memory" : task->why.text);
        if (!is_last) {
            session_ask(&self->task.base, task->kind);
            return;
        }
        self->task.plan.next = NULL;
        self->task.plan.is_last = true;
    }
    if (said(&self->troubles))
        session_tell(app, NEWS_TROUBLE, self->troubles);
    self->troubles = (message){0};
}

static const job_kind READING = {.doing = "searching",
                                 .notice = "Working out the puzzle...",
                                 .prepare = prepare,
                                 .run = read_position,
                                 .take = take_position};

static bool ask(session *app, puzzle_wish wish, bool grows_from_game, message *why) {
    static const job_kind SEARCH = {.doing = "searching",
                                    .notice = "Looking for a puzzle...",
                                    .prepare = prepare_search,
                                    .run = search,
                                    .take = take_search};
    const open_game *game = &referee_look(app->judge)->open;
    /* After a lesson or a file, the board that the player sees is not the game's. */
    const game_setup *board = &session_look(app)->open.setup;
    puzzle_mode *self = session_part(app, &PUZZLE, why);
    ttt_game *start = NULL;
    if (!self || (grows_from_game ? ttt_game_copy(&start, ttt_tree_standing(game->tree))
                                  : setup_empty_game(board, &start)) != TTT_OK)
        return fail(why, "No puzzle: out of memory.");
    session_ask(&self->task.base, &SEARCH);
    ttt_game_free(self->start);
    self->start = start;
    self->wish = wish;
    self->asked_count++;
    return true;
}

bool puzzle_ask(session *app, puzzle_wish wish, message *why) {
    return ask(app, wish, true, why);
}

bool puzzle_ask_file(session *app, record_file *file, puzzle_wish wish, message *why) {
    puzzle_mode *self = session_part(app, &PUZZLE, why);
    if (!self)
        return false;
    session_ask(&self->task.base, &READING);
    free(self->file.text);
    self->file = *file;
    file->text = NULL;
    self->wish = wish;
    return true;
}

outcome_kind puzzle_start(session *app, const command *asked, message *reply) {
    puzzle_mode *self = session_find(app, &PUZZLE);
    puzzle_wish wish = self ? self->wish : (puzzle_wish){0};
    wish.moves = asked->text[0] ? number_up_to(asked->text, TTT_MAX_CELLS) : 0;
    if (asked->text[0] && wish.moves < EASIEST_PUZZLE)
        return fail(reply, "A puzzle is a win in %d or more.", EASIEST_PUZZLE);
    if (wish.moves > 0 || !self || session_mode(app) != &self->task.base || !self->task.plan.next)
        return ask(app, wish, false, reply);
    session_ask(&self->task.base, &READING);
    return DONE;
}
