#include "engine/write/draft.h"

#include "rules/allocate.h"

#include <ttt/notation.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { CLAIM_BYTES = 2 * TTT_MAX_CELLS };
enum { MOST_ENTRIES = 1 << 19, ENTRY_BYTES = sizeof "0123456789abcdef 0123456789abcdef" };

/* A key is mixed with this, so an entry that is damaged, or of another version, is lost. */
static uint64_t seal_of(uint64_t data) {
    for (const char *letter = TTT_VERSION; *letter; letter++)
        data = scramble(data ^ (uint8_t)*letter);
    return data;
}

static void write_entry(void *out, uint64_t key, uint64_t data) {
    char line[ENTRY_BYTES + 1];
    snprintf(line, sizeof line, "%" PRIx64 " %" PRIx64 "\n", key ^ seal_of(data), data);
    write_text(out, line);
}

static void read_entries(scanner in, proof_table *table) {
    while (!at_end(&in)) {
        const scanner line = ttt_take_line(&in);
        char text[ENTRY_BYTES];
        char *rest = NULL;
        ttt_printable(text, sizeof text, line.at, (size_t)(line.end - line.at));
        const uint64_t sealed = strtoull(text, &rest, 16);
        const uint64_t data = strtoull(rest, NULL, 16);
        ttt_proof_table_import(table, sealed ^ seal_of(data), data);
    }
}

static bool same_start(const ttt_game *a, const ttt_game *b) {
    char texts[2][CLAIM_BYTES];
    writer out[2] = {writer_on(texts[0], sizeof texts[0]), writer_on(texts[1], sizeof texts[1])};
    ttt_write_claim(&out[0], a, TTT_EMPTY);
    ttt_write_claim(&out[1], b, TTT_EMPTY);
    return strcmp(texts[0], texts[1]) == 0;
}

/* Reads the header, which must be about this game. */
static ttt_status take_claim(draft *self, scanner *in, ttt_problem *problem) {
    ttt_game *game = NULL;
    const ttt_status status = ttt_read_claim(in, &game, &self->winner, problem);
    const bool fits = game && same_start(game, self->start);
    ttt_game_free(game);
    /* No header tells of a pass, after which the side to move can draw by another. */
    const bool can_draw =
        follows_pass(self->start) && self->winner == ttt_opponent(ttt_game_turn(self->start));
    return status != TTT_OK || (fits && !can_draw)
               ? status
               : ttt_complain(problem, 0, "it is about another position or game");
}

/* Whether the text is nothing but the work of an earlier call, which may then be replaced. */
static ttt_status take_work(draft *self, scanner whole, scanner in, ttt_problem *problem) {
    if (!ttt_scan_bytes(&whole, FIRST_LINE "\n") && !ttt_scan_bytes(&whole, FIRST_LINE "\r"))
        return ttt_complain(problem, 1,
                            "it is no whole proof, and has more in it than work on one");
    for (proof_step step = {0}; step.depth != END_OF_STEPS;) {
        const int line = in.line;
        if (!ttt_read_step(&in, self->start->rules, &step))
            return ttt_complain(problem, line, "this is no step of a proof");
    }
    ttt_take_line(&in);
    read_entries(in, &self->solver->table);
    return TTT_OK;
}

bool ttt_draft_resume(draft *self, const char *text, size_t length) {
    ttt_problem *problem = &self->solver->work.report->problem;
    self->earlier = scanner_on(text, length);
    if ((self->trouble = take_claim(self, &self->earlier, problem)) != TTT_OK)
        return false;
    const scanner steps = self->earlier;
    ttt_read_step(&self->earlier, self->start->rules, &self->taken_up);
    ttt_game *game = NULL;
    const bool is_whole =
        ttt_proof_check(text, length, self->solver->memory, &game, &self->winner, NULL) == TTT_OK;
    ttt_game_free(game);
    if (!is_whole)
        self->trouble = take_work(self, scanner_on(text, length), steps, problem);
    return is_whole;
}

/* Gives the steps their labels as it goes. */
static void write_draft(draft *self, bool is_whole, writer *out) {
    ttt_write_claim(out, self->start, self->winner);
    int32_t labels = 0;
    for (drafted_step *each = self->steps; each < self->steps + self->count; each++) {
        if (each->step.repeats || each->is_repeated)
            each->step.label = each->is_repeated ? ++labels : self->steps[each->same_as].step.label;
        ttt_write_step(out, self->start->rules, each->step);
    }
    if (is_whole)
        return;
    write_text(out, UNFINISHED "\n");
    const size_t fitting = self->solver->memory / 16 / ENTRY_BYTES;
    ttt_proof_table_export(&self->solver->table, fitting < MOST_ENTRIES ? fitting : MOST_ENTRIES,
                           write_entry, out);
}

void ttt_draft_save(draft *self, bool is_whole) {
    if (!is_whole && self->taken_up.depth != END_OF_STEPS) /* the earlier text holds more */
        return;
    /* Room for the longest lines; what is not touched costs nothing. */
    const size_t room = CLAIM_BYTES + STEP_BYTES * self->count + (size_t)MOST_ENTRIES * ENTRY_BYTES;
    char *text = ttt_allocate(room);
    writer out = writer_on(text, text ? room : 0);
    write_draft(self, is_whole, &out);
    if (!text || !self->keep(self->solver->work.request->context, text, out.length))
        self->trouble = text ? TTT_FAILED : TTT_NO_MEMORY;
    ttt_release(text);
}

/* Saves the draft if that is due. Returns the nodes that are left until it is again. */
static uint64_t nodes_until_save(draft *self) {
    const uint64_t nodes = self->solver->work.nodes;
    if (nodes >= self->save_due) {
        ttt_draft_save(self, false);
        self->save_due = nodes + (nodes < LONGEST_UNSAVED_NODES ? nodes : LONGEST_UNSAVED_NODES);
    }
    return self->save_due - nodes;
}

bool ttt_draft_goes_on(draft *self) {
    if (!budget_spend(&self->solver->work) && self->trouble == TTT_OK)
        nodes_until_save(self);
    return !self->solver->work.stopped && !self->solver->out_of_memory && self->trouble == TTT_OK;
}

void ttt_draft_prove(draft *self, knowledge *known) {
    do
        ttt_solver_prove(self->solver, nodes_until_save(self), known);
    while (verdict_of(known) == TTT_VERDICT_UNKNOWN && self->solver->work.nodes >= self->save_due &&
           ttt_draft_goes_on(self));
}
