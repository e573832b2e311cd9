#include "engine/write/draft.h"

#include "rules/allocate.h"

#include <ttt/notation.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ENTRIES = 1 << 19, ENTRY_BYTES = sizeof "0123456789abcdef 0123456789abcdef" };

/* An entry's key is kept mixed with this, so one that is damaged, or of another version, is lost.
 */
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
    char texts[2][2 * TTT_MAX_CELLS];
    writer out[2] = {writer_on(texts[0], sizeof texts[0]), writer_on(texts[1], sizeof texts[1])};
    ttt_write_claim(&out[0], a, TTT_EMPTY);
    ttt_write_claim(&out[1], b, TTT_EMPTY);
    return strcmp(texts[0], texts[1]) == 0;
}

void ttt_draft_resume(draft *self, const char *text, size_t length) {
    ttt_problem *problem = &self->solver->work.report->problem;
    scanner in = scanner_on(text, length);
    ttt_game *game = NULL;
    self->trouble = ttt_read_claim(&in, &game, &self->winner, problem);
    if (self->trouble == TTT_OK && !same_start(game, self->start))
        self->trouble = ttt_complain(problem, 0, "it is about another position or game");
    ttt_game_free(game);
    self->earlier = in;
    for (proof_step step = {0}; self->trouble == TTT_OK && step.depth != END_OF_STEPS;) {
        const int line = in.line;
        if (!ttt_read_step(&in, self->start->rules, &step))
            self->trouble = ttt_complain(problem, line, "this is no step of a proof");
    }
    if (self->trouble != TTT_OK)
        return;
    ttt_read_step(&self->earlier, self->start->rules, &self->taken_up);
    ttt_take_line(&in);
    read_entries(in, &self->solver->table);
}

static void write_draft(const draft *self, bool is_whole, writer *out) {
    ttt_write_claim(out, self->start, self->winner);
    int32_t labels = 0;
    for (proof_step *step = self->steps; step < self->steps + self->count; step++) {
        proof_step shown = *step;
        if (step->repeats)
            shown.label = self->steps[step->label].label;
        else if (step->label > 0)
            shown.label = step->label = ++labels;
        ttt_write_step(out, self->start->rules, shown);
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
    const size_t room =
        2 * TTT_MAX_CELLS + 2 * STEP_BYTES * self->count + MOST_ENTRIES * ENTRY_BYTES;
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
