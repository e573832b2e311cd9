/*
 * Engines differ on every way of changing the board, and none can be told to stop thinking. So a
 * process only ever sees one game go forward: after an undo or a cancel, a fresh one takes over.
 */
#include "app/gomocup/external.h"

#include "app/game_facts.h"
#include "app/gomocup/protocol.h"
#include "app/os/child.h"
#include "app/os/system.h"

#include <ttt/notation.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_START_MS = 2000,
    CANCEL_POLL_MS = 5,
    PROGRESS_MS = 200,
    FAREWELL_MS = 1000,
    DYING_MS = 1000, /* from the end of its output to its exit status */
    AFTER_UNKNOWN_MS = 250,
    OVERDUE_LINES = 100,
    FLOOD_BYTES = 4 << 20
};

typedef enum { WANTS_OK, WANTS_MOVE, WANTS_SWAP2 } wanted_answer;

typedef struct {
    const char *command; /* not owned */
    int grace_ms;
    child process;
    ttt_rules rules; /* that the process was greeted with */
    ttt_rule rule;
    int variant;
    bool ready;              /* it has said OK */
    bool has_limits;         /* it has been told the rule and the time */
    bool any_k, has_variant; /* its ABOUT said so */
    bool timed_out;
    ttt_game *known; /* the game as the process has it; NULL before its first move */
} external;

/* A line that the engine does not take is dropped: its silence will tell. */
static void tell(const external *self, message line) {
    dprintf(self->process.input, "%s\n", line.text);
}

static void dismiss(external *self, int patience_ms) {
    if (self->process.pid != 0)
        tell(self, say("END"));
    child_dismiss(&self->process, patience_ms);
    ttt_game_free(self->known);
    self->known = NULL;
    self->ready = self->has_limits = self->any_k = self->has_variant = self->timed_out = false;
}

static bool report_death(external *self, message *why) {
    const message *last_words = &self->process.last_error;
    const message how = child_stop(&self->process, DYING_MS);
    return fail(why, "%s%s%s", how.text, said(last_words) ? ": " : "", last_words->text);
}

static bool answers(const protocol_line *line, wanted_answer wanted) {
    const int numbers = said(&line->word) ? 0 : line->count;
    if (wanted == WANTS_SWAP2)
        return says(line, "SWAP") || (numbers > 0 && numbers % 2 == 0);
    return wanted == WANTS_MOVE ? numbers == 2 && !line->is_spaced : says(line, "OK");
}

static bool lists_variant(const char *about, int variant) {
    const char *list = strstr(about, VARIANTS_KEY);
    for (const char *name = list ? list + strlen(VARIANTS_KEY) : ""; *name && *name != '"';) {
        const size_t length = strcspn(name, ", \"");
        if (ttt_variant_find(say("%.*s", (int)length, name).text) == variant)
            return true;
        name += length + strspn(name + length, ", ");
    }
    return false;
}

/* Real engines chatter, so all but the answer is skipped. A cancel is false with no `why`. */
static bool await(external *self, wanted_answer wanted, int64_t limit_ms,
                  const ttt_request *request, protocol_line *answer, message *why) {
    const int64_t began = milliseconds();
    int64_t last_progress = began;
    int overdue = 0;
    /* An answer stuck in the engine's buffer looks like none, and is the usual first mistake. */
    message clue = say("its output must be flushed after each line");
    message refusal = {0};
    int64_t refused_at = 0;
    self->process.bytes_read = 0;
    while (!request->cancelled || !request->cancelled(request->context)) {
        text_line text;
        const child_event event = child_listen(&self->process, CANCEL_POLL_MS, &text);
        const protocol_line line = protocol_parse(event == CHILD_SPOKE ? text.text : "");
        const int64_t now = milliseconds();
        if (event == CHILD_GONE)
            return report_death(self, why);
        if (answers(&line, wanted)) {
            *answer = line;
            return true;
        }
        if (says(&line, "SUGGEST") && line.count == 2 && wanted == WANTS_MOVE)
            tell(self, say("PLAY %d,%d", protocol_number(&line, 0), protocol_number(&line, 1)));
        /* UNKNOWN may be for ABOUT or an INFO, so the real answer has a moment to follow it. */
        if (says(&line, "UNKNOWN")) {
            refusal = say("answered \"%.160s\"", text.text);
            refused_at = now;
        }
        if (said(&refusal) && event == CHILD_SILENT && now - refused_at > AFTER_UNKNOWN_MS)
            return fail(why, "%s", refusal.text);
        /* One that is asked again just as it has moved may garble the INFO, and still answer. */
        if (says(&line, "ERROR") && !(self->known && strstr(line.rest, "Unknown command")))
            return fail(why, "answered \"%.160s\"", text.text);
        if (!says_nothing(&line) && !says(&line, "MESSAGE") && !says(&line, "DEBUG")) {
            self->any_k |= strstr(text.text, ANY_WIN_LENGTH) != NULL;
            self->has_variant |= lists_variant(text.text, self->variant);
            clue = say("it last said \"%.80s\"", text.text);
        }
        if (self->process.bytes_read > FLOOD_BYTES)
            return fail(why, "flooded its output: over 4 MB without an answer");
        /* After Ctrl-Z the time is up, but the answer may be waiting behind some chatter. */
        self->timed_out =
            now - began > limit_ms && (event == CHILD_SILENT || ++overdue > OVERDUE_LINES);
        if (self->timed_out)
            return fail(why, "timed out: no %s within %lld ms; %s",
                        wanted == WANTS_OK ? "answer to START" : "move", (long long)limit_ms,
                        clue.text);
        if (request->progress && now - last_progress >= PROGRESS_MS) {
            last_progress = now;
            request->progress(request->context, &(ttt_report){0});
        }
    }
    return false;
}

/* Some engines never answer ABOUT, so START follows at once and its OK ends the wait. */
static bool greet(external *self, const ttt_game *game, message *why) {
    const ttt_rules rules = ttt_game_rules(game);
    dismiss(self, FAREWELL_MS);
    if (!child_start(&self->process, self->command, why))
        return false;
    self->rules = rules;
    self->rule = ttt_game_rule(game);
    self->variant = ttt_game_variant(game);
    if (self->variant > 0 || rules.k != GOMOKU_K ||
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
    if (self->variant > 0 && !self->has_variant)
        return fail(why, "does not play %s: its ABOUT does not list it, as in " VARIANTS_KEY "%s\"",
                    name, name);
    return self->rules.k == usual_k || self->any_k ||
           fail(why, "plays only %d in a row, not %d: its ABOUT does not say %s", usual_k,
                self->rules.k, ANY_WIN_LENGTH);
}

static bool await_ready(external *self, const ttt_request *request, message *why) {
    const int limit_ms = self->grace_ms > LEAST_START_MS ? self->grace_ms : LEAST_START_MS;
    self->ready = await(self, WANTS_OK, limit_ms, request, &(protocol_line){0}, why);
    const bool answered = self->ready || (said(why) && self->process.pid != 0 && !self->timed_out);
    return answered && knows_game(self, why) && self->ready;
}

static void send_stone(const external *self, const ttt_game *game, ttt_cell cell) {
    const int field = ttt_game_at(game, cell) == ttt_game_turn(game) ? 1 : 2;
    tell(self, say("%d,%d,%d", cell.column, cell.row, field));
}

/* The marks of the start position have no order, so they go in turns, as engines expect. */
static void send_start_position(const external *self, const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    bool played[TTT_MAX_SIDE][TTT_MAX_SIDE] = {{false}};
    for (int i = 0; i < ttt_game_ply(game); i++)
        played[ttt_game_move(game, i).row][ttt_game_move(game, i).column] = true;
    ttt_cell stones[2][TTT_MAX_CELLS];
    int counts[2] = {0, 0};
    for (int index = 0; index < rules.rows * rules.columns; index++) {
        const ttt_cell cell = {index / rules.columns, index % rules.columns};
        const int side = ttt_game_at(game, cell) == TTT_O;
        if (ttt_game_at(game, cell) != TTT_EMPTY && !played[cell.row][cell.column])
            stones[side][counts[side]++] = cell;
    }
    for (int i = 0; i < counts[0] || i < counts[1]; i++)
        for (int side = 0; side < 2; side++)
            if (i < counts[side])
                send_stone(self, game, stones[side][i]);
}

static void send_position(const external *self, const ttt_game *game) {
    if (self->known) {
        const ttt_cell last = last_move(game);
        tell(self, say("TURN %d,%d", last.column, last.row));
    } else if (!has_marks(game)) {
        tell(self, say("BEGIN"));
    } else {
        tell(self, say("BOARD"));
        send_start_position(self, game);
        for (int i = 0; i < ttt_game_ply(game); i++)
            send_stone(self, game, ttt_game_move(game, i));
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
        tell(self, say("INFO timeout_turn %d", time_ms));
    }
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
    if (!(goes_on || greet(self, game, why)) || !(self->ready || await_ready(self, request, why)))
        return false;
    send_limits(self, request->time_ms);
    return true;
}

static bool ask_move(external *self, const ttt_game *game, const ttt_request *request,
                     ttt_cell *move, message *why) {
    protocol_line line = {0};
    if (!make_ready(self, game, can_follow(self, game), request, why))
        return false;
    ttt_game *ordered = NULL;
    if (!self->known && lacks_playing_order(game) && !(ordered = played_from_empty(game, why)))
        return false;
    send_position(self, ordered ? ordered : game);
    ttt_game_free(ordered);
    if (!await(self, WANTS_MOVE, (int64_t)request->time_ms + self->grace_ms, request, &line, why))
        return false;
    *move = protocol_cell(&line, 0);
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
    tell(self, say("SWAP2BOARD"));
    for (int i = 0; i < ttt_game_ply(game); i++)
        tell(self, say("%d,%d", ttt_game_move(game, i).column, ttt_game_move(game, i).row));
    tell(self, say("DONE"));
    if (!await(self, WANTS_SWAP2, (int64_t)request->time_ms + self->grace_ms, request, &line, &why))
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

ttt_status external_open(ttt_strategy *out, const char *command, int grace_ms) {
    external *self = malloc(sizeof *self);
    if (!self)
        return TTT_NO_MEMORY;
    *self = (external){.command = command, .grace_ms = grace_ms};
    *out = (ttt_strategy){choose, destroy, self};
    return TTT_OK;
}

bool external_admit(const ttt_strategy *strategy, const ttt_game *game, message *why) {
    external *self = strategy->self;
    message fault = {0};
    ttt_game *ordered = NULL;
    if (lacks_playing_order(game) && !(ordered = played_from_empty(game, why)))
        return false;
    ttt_game_free(ordered);
    if (!greet(self, game, why))
        return false;
    if (knows_game(self, &(message){0}) || await_ready(self, &(ttt_request){0}, &fault))
        return true;
    const bool is_unfit = self->process.pid != 0 && !knows_game(self, &(message){0});
    dismiss(self, 0);
    return !is_unfit || fail(why, "%s", fault.text);
}
