/*
 * Engines differ on every way of changing the board, and none can be told to stop thinking. So a
 * process only ever sees one game go forward: after an undo or a cancel, a fresh one takes over.
 */
#include "app/gomocup/external.h"

#include "app/gomocup/plugin.h"
#include "app/os/words.h"

#include <ttt/notation.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_START_MS = 2000 };

static bool start(external *self, uint64_t seed, message *why) {
    command_line command;
    message variable = say("TICTACTOE_SEED=%" PRIu32, ttt_random_below(&seed, INT32_MAX));
    return (self->plan.is_plugin ? plugin_command : command_line_split)(&command,
                                                                        self->plan.command, why) &&
           child_start(
               &self->process,
               &(child_plan){command.words, variable.text, self->plan.log, self->plan.label}, why);
}

/* Some engines never answer ABOUT, so START follows at once and its OK ends the wait. */
static bool greet(external *self, const ttt_game *game, uint64_t seed, message *why) {
    const ttt_rules rules = ttt_game_rules(game);
    dismiss(self, FAREWELL_MS);
    if (!start(self, seed, why))
        return false;
    self->rules = rules;
    self->rule = ttt_game_rule(game);
    self->variant = ttt_game_variant(game);
    if (self->plan.is_plugin)
        return true;
    if (self->plan.asks_name || self->variant > 0 || rules.k != GOMOKU_K ||
        rules.k != ttt_gomoku_k(rules.rows, rules.columns))
        tell(self, say("ABOUT"));
    tell(self, rules.rows == rules.columns ? say("START %d", rules.rows)
                                           : say("RECTSTART %d,%d", rules.columns, rules.rows));
    return true;
}

/* Whether the engine's ABOUT, or the lack of one, allows the game that it was greeted with. */
static bool knows_game(const external *self, message *why) {
    const char *name = ttt_variant_name(self->variant);
    const int usual_k = self->variant > 0 ? usual_rules(self->variant, self->rules).k : GOMOKU_K;
    if (self->plan.is_plugin)
        return true;
    if (self->variant > 0 && !self->has_variant)
        return fail(why, "does not play %s: its ABOUT does not list it, as in " VARIANTS_KEY "%s\"",
                    name, name);
    return self->rules.k == usual_k || self->any_k ||
           fail(why, "plays only %d in a row, not %d: its ABOUT does not say %s", usual_k,
                self->rules.k, ANY_WIN_LENGTH);
}

static bool await_ready(external *self, const ttt_request *request, message *why) {
    const int limit_ms =
        self->plan.grace_ms > LEAST_START_MS ? self->plan.grace_ms : LEAST_START_MS;
    self->ready = await(self, WANTS_OK, limit_ms, request, &(protocol_line){0}, why);
    const bool answered = self->ready || (said(why) && self->process.pid != 0 && !self->timed_out);
    return answered && knows_game(self, why) && self->ready;
}

static void send_stone(const external *self, const ttt_game *game, ttt_cell cell, ttt_mark side) {
    tell(self, say("%s,%d", protocol_text(cell).text, side == ttt_game_turn(game) ? 1 : 2));
}

/* The marks of the start position have no order, so they go in turns, as engines expect. */
static void send_start_position(const external *self, const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    short numbers[TTT_MAX_SIDE][TTT_MAX_SIDE] = {{0}};
    number_moves(game, numbers);
    ttt_cell stones[2][TTT_MAX_CELLS];
    int counts[2] = {0, 0};
    for (int index = 0; index < rules.rows * rules.columns; index++) {
        const ttt_cell cell = {index / rules.columns, index % rules.columns};
        const int side = ttt_game_at(game, cell) == TTT_O;
        if (ttt_game_at(game, cell) != TTT_EMPTY && numbers[cell.row][cell.column] == 0)
            stones[side][counts[side]++] = cell;
    }
    for (int i = 0; i < counts[0] || i < counts[1]; i++)
        for (int side = 0; side < 2; side++)
            if (i < counts[side])
                send_stone(self, game, stones[side][i], mark_of((side_id)side));
}

static void send_position(const external *self, const ttt_game *game) {
    if (self->known) {
        tell(self, say("TURN %s", protocol_text(last_move(game)).text));
    } else if (!has_marks(game) && ttt_game_ply(game) == 0) {
        tell(self, say("BEGIN"));
    } else {
        tell(self, say("BOARD"));
        send_start_position(self, game);
        for (int i = 0; i < ttt_game_ply(game); i++)
            send_stone(self, game, ttt_game_move(game, i), ttt_game_mover(game, i));
        tell(self, say("DONE"));
    }
}

static bool lacks_playing_order(const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    return ttt_game_variant(game) > 0 &&
           ttt_game_empty_cells(game, NULL) + ttt_game_ply(game) < rules.rows * rules.columns;
}

static void send_limits(external *self, int time_ms) {
    if (!self->has_limits) {
        if (self->variant > 0)
            tell(self, say("INFO variant %s", ttt_variant_name(self->variant)));
        tell(self, say("INFO rule %d", ttt_rule_number(self->rule)));
        if (self->any_k) /* some engines take the value of a key they lack for a bad command */
            tell(self, say("INFO win_length %d", self->rules.k));
        tell(self, say("INFO timeout_match 0"));
    }
    if (!self->has_limits || time_ms != self->time_ms) /* as it is under a clock */
        tell(self, say("INFO timeout_turn %d", time_ms));
    self->time_ms = time_ms;
    tell(self, say("INFO time_left 2147483647"));
    self->has_limits = true;
}

/* Brings `known` up to `game`, if the process can follow that with one TURN or is still fresh. */
static bool can_follow(external *self, const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    if (self->process.pid == 0 || !same_rules(rules, self->rules) ||
        ttt_game_rule(game) != self->rule || ttt_game_variant(game) != self->variant)
        return false;
    if (!self->known)
        return true;
    if (ttt_game_play(self->known, last_move(game)) != TTT_OK)
        return false;
    char ours[TTT_POSITION_CAPACITY];
    char theirs[TTT_POSITION_CAPACITY];
    ttt_position_to_string(game, ours, sizeof ours);
    ttt_position_to_string(self->known, theirs, sizeof theirs);
    return strcmp(ours, theirs) == 0 && ttt_game_turn(self->known) == ttt_game_turn(game);
}

static bool make_ready(external *self, const ttt_game *game, bool goes_on,
                       const ttt_request *request, message *why) {
    return (goes_on || greet(self, game, request->seed, why)) &&
           (self->ready || await_ready(self, request, why));
}

static bool ask_engine(external *self, const ttt_game *game, int time_ms, message *why) {
    ttt_game *ordered = NULL;
    if (!self->known && lacks_playing_order(game) && !(ordered = played_from_empty(game, why)))
        return false;
    send_limits(self, time_ms);
    send_position(self, ordered ? ordered : game);
    ttt_game_free(ordered);
    return true;
}

static bool ask_move(external *self, const ttt_game *game, const ttt_request *request,
                     ttt_cell *move, message *why) {
    protocol_line line = {0};
    if (!make_ready(self, game, can_follow(self, game), request, why))
        return false;
    if (self->plan.is_plugin)
        child_tell(&self->process, plugin_question(game, request).text);
    else if (!ask_engine(self, game, request->time_ms, why))
        return false;
    if (!await(self, WANTS_MOVE, (int64_t)request->time_ms + self->plan.grace_ms, request, &line,
               why))
        return false;
    *move = protocol_move(&line, ttt_game_rule(game) == TTT_RENJU);
    if (!self->known && ttt_game_copy(&self->known, game) != TTT_OK)
        return fail(why, "cannot move: out of memory");
    const ttt_status status = ttt_game_play(self->known, *move);
    ttt_problem reason = {0};
    if (status == TTT_ILLEGAL_MOVE)
        ttt_game_is_legal(game, *move, "it", &reason);
    return status == TTT_OK || fail(why, "made an illegal move, %d,%d: %s", move->column, move->row,
                                    reason.text[0] ? reason.text : ttt_status_message(status));
}

/* Ends a process that gave no answer: at once if it failed, and in its own time after a cancel. */
static ttt_status give_up(external *self, const message *why, ttt_report *report) {
    ttt_printable(report->problem.text, sizeof report->problem.text, why->text, strlen(why->text));
    dismiss(self, said(why) ? 0 : FAREWELL_MS);
    return said(why) ? TTT_FAILED : TTT_CANCELLED;
}

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    message why = {0};
    return ask_move(self, game, request, &report->move, &why) ? TTT_OK
                                                              : give_up(self, &why, report);
}

ttt_status external_swap2(const ttt_strategy *strategy, const ttt_game *game,
                          const ttt_request *request, swap2_answer *answer, ttt_report *report) {
    external *self = strategy->self;
    protocol_line line = {0};
    message why = {0};
    if (!make_ready(self, game, !self->known && can_follow(self, game), request, &why))
        return give_up(self, &why, report);
    send_limits(self, request->time_ms);
    tell(self, say("SWAP2BOARD"));
    for (int i = 0; i < ttt_game_ply(game); i++)
        tell(self, protocol_text(ttt_game_move(game, i)));
    tell(self, say("DONE"));
    if (!await(self, WANTS_SWAP2, (int64_t)request->time_ms + self->plan.grace_ms, request, &line,
               &why))
        return give_up(self, &why, report);
    *answer = (swap2_answer){.count = says(&line, "SWAP") ? 0 : line.count / 2};
    answer->choice = answer->count == 0 ? TAKES_X : answer->count == 1 ? TAKES_O : PLACES_MARKS;
    for (int i = 0; i < answer->count; i++)
        answer->cells[i] = protocol_cell(&line, i);
    return TTT_OK;
}

static void destroy(void *self) {
    dismiss(self, FAREWELL_MS);
    free(self);
}

ttt_status external_open(ttt_strategy *out, const external_plan *plan) {
    external *self = malloc(sizeof *self);
    if (!self)
        return TTT_NO_MEMORY;
    *self = (external){.plan = *plan};
    *out = (ttt_strategy){choose, destroy, self};
    return TTT_OK;
}

bool external_admit(const ttt_strategy *strategy, const ttt_game *game, message *why) {
    external *self = strategy->self;
    const bool is_plugin = self->plan.is_plugin;
    message fault = {0};
    ttt_game *ordered = NULL;
    if (!is_plugin && lacks_playing_order(game) && !(ordered = played_from_empty(game, why)))
        return false;
    ttt_game_free(ordered);
    if (!greet(self, game, self->plan.seed, why))
        return false;
    const bool must_wait = is_plugin || self->plan.asks_name || !knows_game(self, &(message){0});
    if (!must_wait || await_ready(self, &(ttt_request){0}, &fault))
        return true;
    const bool is_unfit = is_plugin || (self->process.pid != 0 && !knows_game(self, &(message){0}));
    dismiss(self, 0);
    return !is_unfit || fail(why, "%s", fault.text);
}

const char *external_name(const ttt_strategy *strategy) {
    return ((const external *)strategy->self)->name.text;
}

bool external_prints_unseen(const ttt_strategy *strategy) {
    const external *self = strategy->self;
    return self->plan.is_plugin && self->has_printed && !self->plan.log;
}
