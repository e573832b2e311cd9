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

typedef struct {
    command_line command;
    int grace_ms;
    child process;
    ttt_rules rules; /* that the process was greeted with */
    ttt_rule rule;
    bool ready;      /* it has said OK */
    bool has_limits; /* it has been told the rule and the time */
    bool any_k;      /* its ABOUT said so */
    bool timed_out;
    ttt_game *known; /* the game as the process has it; NULL before its first move */
    message why;     /* of the latest failure */
} external;

static void dismiss(external *self, int patience_ms) {
    if (self->process.pid != 0)
        child_send(&self->process, say("END"));
    child_dismiss(&self->process, patience_ms);
    ttt_game_free(self->known);
    self->known = NULL;
    self->ready = self->has_limits = self->any_k = self->timed_out = false;
}

static ttt_status give_up(external *self, message why) {
    self->why = why;
    return TTT_FAILED;
}

static ttt_status report_death(external *self) {
    message why = child_stop(&self->process, DYING_MS);
    if (said(&self->process.last_error))
        say_more(&why, ": %s", self->process.last_error.text);
    return give_up(self, why);
}

/* An answer stuck in the engine's buffer looks like none, and is the usual first mistake. */
static ttt_status report_silence(external *self, protocol_word wanted, int64_t limit_ms,
                                 const message *stray) {
    self->timed_out = true;
    return give_up(self,
                   say("timed out: no %s within %lld ms%s",
                       wanted == SAYS_OK ? "answer to START" : "move", (long long)limit_ms,
                       said(stray) ? stray->text : "; its output must be flushed after each line"));
}

static bool answers(const protocol_line *line, protocol_word wanted) {
    if (wanted == SAYS_SWAP && line->word == SAYS_NUMBERS)
        return line->count % 2 == 0;
    return line->word == wanted &&
           (wanted != SAYS_NUMBERS || (line->count == 2 && !line->is_spaced));
}

/* Reads until OK, a move or a swap2 answer, as `wanted`. Real engines chatter, so the rest is
 * skipped. */
static ttt_status await(external *self, protocol_word wanted, int64_t limit_ms,
                        const ttt_request *request, protocol_line *answer) {
    const int64_t began = milliseconds();
    int64_t last_progress = began;
    int overdue = 0;
    message stray = {0};
    message refusal = {0};
    int64_t refused_at = 0;
    self->process.bytes_read = 0;
    while (!request->cancelled || !request->cancelled(request->context)) {
        text_line text;
        const child_event event = child_listen(&self->process, CANCEL_POLL_MS, &text);
        const protocol_line line = protocol_parse(event == CHILD_SPOKE ? text.text : "");
        if (event == CHILD_GONE)
            return report_death(self);
        if (answers(&line, wanted)) {
            *answer = line;
            return TTT_OK;
        }
        if (line.word == SAYS_SUGGEST && line.count == 2 && wanted == SAYS_NUMBERS)
            child_send(&self->process,
                       say("PLAY %d,%d", protocol_number(&line, 0), protocol_number(&line, 1)));
        /* UNKNOWN may be for ABOUT or an INFO, so the real answer has a moment to follow it. */
        if (line.word == SAYS_UNKNOWN) {
            refusal = say("answered \"%.160s\"", text.text);
            refused_at = milliseconds();
        }
        if (said(&refusal) && event == CHILD_SILENT &&
            milliseconds() - refused_at > AFTER_UNKNOWN_MS)
            return give_up(self, refusal);
        /* One that is asked again just as it has moved may garble the INFO, and still answer. */
        if (line.word == SAYS_ERROR && !(self->known && strstr(line.rest, "Unknown command")))
            return give_up(self, say("answered \"%.160s\"", text.text));
        if (line.word != SAYS_NOTHING && line.word != SAYS_REMARK) {
            self->any_k |= strstr(text.text, ANY_WIN_LENGTH) != NULL;
            stray = say("; it last said \"%.80s\"", text.text);
        }
        if (self->process.bytes_read > FLOOD_BYTES)
            return give_up(self, say("flooded its output: over 4 MB without an answer"));
        const int64_t now = milliseconds();
        /* After Ctrl-Z the time is up, but the answer may be waiting behind some chatter. */
        if (now - began > limit_ms && (event == CHILD_SILENT || ++overdue > OVERDUE_LINES))
            return report_silence(self, wanted, limit_ms, &stray);
        if (request->progress && now - last_progress >= PROGRESS_MS) {
            last_progress = now;
            request->progress(request->context, &(ttt_report){0});
        }
    }
    return TTT_CANCELLED;
}

/* Some engines never answer ABOUT, so START follows at once and its OK ends the wait. */
static ttt_status greet(external *self, const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    dismiss(self, FAREWELL_MS);
    if (!child_start(&self->process, &self->command, &self->why))
        return TTT_FAILED;
    self->rules = rules;
    self->rule = ttt_game_rule(game);
    if (rules.k != GOMOKU_K || rules.k != ttt_gomoku_k(rules.rows, rules.columns))
        child_send(&self->process, say("ABOUT"));
    child_send(&self->process, rules.rows == rules.columns
                                   ? say("START %d", rules.rows)
                                   : say("RECTSTART %d,%d", rules.columns, rules.rows));
    return TTT_OK;
}

static ttt_status await_ready(external *self, const ttt_request *request) {
    const int limit_ms = self->grace_ms > LEAST_START_MS ? self->grace_ms : LEAST_START_MS;
    protocol_line unused;
    const ttt_status status = await(self, SAYS_OK, limit_ms, request, &unused);
    const bool answered = status != TTT_CANCELLED && self->process.pid != 0 && !self->timed_out;
    if (answered && self->rules.k != GOMOKU_K && !self->any_k)
        return give_up(self, say("plays only 5 in a row, not %d: its ABOUT does not say %s",
                                 self->rules.k, ANY_WIN_LENGTH));
    self->ready = status == TTT_OK;
    return status;
}

static void send_stone(const external *self, const ttt_game *game, ttt_cell cell) {
    const int field = ttt_game_at(game, cell) == ttt_game_turn(game) ? 1 : 2;
    child_send(&self->process, say("%d,%d,%d", cell.column, cell.row, field));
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
        child_send(&self->process, say("TURN %d,%d", last.column, last.row));
    } else if (!has_marks(game)) {
        child_send(&self->process, say("BEGIN"));
    } else {
        child_send(&self->process, say("BOARD"));
        send_start_position(self, game);
        for (int i = 0; i < ttt_game_ply(game); i++)
            send_stone(self, game, ttt_game_move(game, i));
        child_send(&self->process, say("DONE"));
    }
}

static void send_limits(external *self, int time_ms) {
    if (!self->has_limits) {
        child_send(&self->process, say("INFO rule %d", ttt_rule_number(self->rule)));
        if (self->any_k) /* some engines take the value of a key they lack for a bad command */
            child_send(&self->process, say("INFO win_length %d", self->rules.k));
        child_send(&self->process, say("INFO timeout_match 0"));
        child_send(&self->process, say("INFO timeout_turn %d", time_ms));
    }
    child_send(&self->process, say("INFO time_left 2147483647"));
    self->has_limits = true;
}

/* Brings `known` up to `game`, if the process can follow that with one TURN or is still fresh. */
static bool can_follow(external *self, const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    if (self->process.pid == 0 || !same_rules(rules, self->rules) ||
        ttt_game_rule(game) != self->rule)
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

static ttt_status make_ready(external *self, const ttt_game *game, bool goes_on,
                             const ttt_request *request) {
    ttt_status status = goes_on ? TTT_OK : greet(self, game);
    if (status == TTT_OK && !self->ready)
        status = await_ready(self, request);
    if (status == TTT_OK)
        send_limits(self, request->time_ms);
    return status;
}

static ttt_status ask(external *self, const ttt_game *game, const ttt_request *request,
                      ttt_cell *move) {
    ttt_status status = make_ready(self, game, can_follow(self, game), request);
    if (status != TTT_OK)
        return status;
    send_position(self, game);
    protocol_line answer = {0};
    status =
        await(self, SAYS_NUMBERS, (int64_t)request->time_ms + self->grace_ms, request, &answer);
    *move = protocol_cell(&answer, 0);
    if (status == TTT_OK && !self->known)
        status = ttt_game_copy(&self->known, game);
    if (status != TTT_OK)
        return status;
    status = ttt_game_play(self->known, *move);
    if (status != TTT_OK)
        return give_up(self, say("made an illegal move, %d,%d: %s", move->column, move->row,
                                 ttt_status_message(status)));
    return TTT_OK;
}

static ttt_status conclude(external *self, ttt_status status, ttt_report *report) {
    if (status == TTT_FAILED)
        ttt_printable(report->problem.text, sizeof report->problem.text, self->why.text,
                      strlen(self->why.text));
    if (status != TTT_OK)
        dismiss(self, status == TTT_CANCELLED ? FAREWELL_MS : 0);
    return status;
}

static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    return conclude(self, ask(self, game, request, &report->move), report);
}

ttt_status external_swap2(const ttt_strategy *strategy, const ttt_game *game,
                          const ttt_request *request, swap2_answer *answer, ttt_report *report) {
    external *self = strategy->self;
    ttt_status status = make_ready(self, game, !self->known && can_follow(self, game), request);
    if (status != TTT_OK)
        return conclude(self, status, report);
    child_send(&self->process, say("SWAP2BOARD"));
    for (int i = 0; i < ttt_game_ply(game); i++)
        child_send(&self->process,
                   say("%d,%d", ttt_game_move(game, i).column, ttt_game_move(game, i).row));
    child_send(&self->process, say("DONE"));
    protocol_line line = {0};
    status = await(self, SAYS_SWAP, (int64_t)request->time_ms + self->grace_ms, request, &line);
    *answer = (swap2_answer){.count = line.word == SAYS_SWAP ? 0 : line.count / 2};
    answer->choice = answer->count == 0 ? TAKES_X : answer->count == 1 ? TAKES_O : PLACES_MARKS;
    for (int i = 0; i < answer->count; i++)
        answer->cells[i] = protocol_cell(&line, i);
    return conclude(self, status, report);
}

static void destroy(void *self) {
    dismiss(self, FAREWELL_MS);
    free(self);
}

bool external_open(ttt_strategy *out, const char *command, int grace_ms, message *why) {
    external *self = calloc(1, sizeof *self);
    if (!self)
        return fail(why, "out of memory");
    if (!command_line_split(&self->command, command, why)) {
        free(self);
        return false;
    }
    self->grace_ms = grace_ms;
    *out = (ttt_strategy){choose, destroy, self};
    return true;
}

bool external_admit(const ttt_strategy *strategy, const ttt_game *game, message *why) {
    external *self = strategy->self;
    ttt_status status = greet(self, game);
    if (status == TTT_OK && self->rules.k != GOMOKU_K &&
        await_ready(self, &(ttt_request){0}) != TTT_OK) {
        status = self->process.pid != 0 && !self->any_k ? TTT_FAILED : TTT_OK;
        dismiss(self, 0);
    }
    if (status != TTT_OK)
        *why = self->why;
    return status == TTT_OK;
}
