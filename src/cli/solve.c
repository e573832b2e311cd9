/* tictactoe solve */
#include "cli/commands.h"

#include "app/cell_names.h"
#include "app/os/line_reader.h"
#include "app/os/system.h"
#include "ui/coach_words.h"
#include "ui/line/output.h"
#include "ui/line/reports.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_SOLVE_MS = 60000 };

typedef struct {
    start_point *start;
    bool wants_length;
    int64_t began;
    ttt_report report;
    int length; /* of the win, in the winner's moves; -1 if not known */
} inquiry;

static void show_progress(void *context, const ttt_report *report) {
    print_progress(say(
        "%" PRId64 " s, %s; Ctrl-C stops", (milliseconds() - ((inquiry *)context)->began) / 1000,
        report->problem.text[0] ? report->problem.text
                                : say("%" PRIu64 " positions so far", report->nodes).text));
}

static ttt_status prove(inquiry *self, const ttt_game *game) {
    ttt_solver *solver = ttt_coach_solver(self->start->coach);
    const ttt_request *request = &self->start->request;
    self->began = milliseconds();
    return self->wants_length
               ? ttt_solve_shortest(solver, game, request, &self->report, &self->length)
               : ttt_solve(solver, game, request, &self->report);
}

/* The moves share what time the length has left, and leave it its best move. */
static ttt_status prove_moves(inquiry *self, const ttt_game *game, ttt_analysis *outcomes) {
    ttt_request rest = self->start->request;
    ttt_report report = {0};
    rest.time_ms = clamp(rest.time_ms - (int)(milliseconds() - self->began), 0, rest.time_ms);
    const ttt_status status =
        ttt_solve_all(ttt_coach_solver(self->start->coach), game, &rest, &report, outcomes);
    const uint64_t nodes = self->report.nodes + report.nodes;
    if (self->report.verdict == TTT_VERDICT_UNKNOWN)
        self->report = report;
    self->report.nodes = nodes;
    return status;
}

static bool is_decided(const inquiry *self) {
    return self->report.verdict == TTT_VERDICT_WIN || self->report.verdict == TTT_VERDICT_LOSS;
}

static message value_in_words(const inquiry *self, ttt_mark mover) {
    if (!is_decided(self))
        return say("%s", verdict_in_words(self->report.verdict));
    return say("%c wins", self->report.verdict == TTT_VERDICT_WIN ? mover : ttt_opponent(mover));
}

static message length_in_words(const inquiry *self) {
    return self->length >= 0 ? say("%d", self->length) : say(is_decided(self) ? "unknown" : "-");
}

static void print_verdict(const inquiry *self, const ttt_game *game) {
    printf("value: %s\n", value_in_words(self, ttt_game_turn(game)).text);
    if (ttt_game_state(game) == TTT_CONTINUE)
        printf("best: %s\n", name_of(game, self->report.move).text);
    printf("nodes: %" PRIu64 "\n", self->report.nodes);
}

static bool solve_one(inquiry *self, bool wants_all, message *why) {
    const ttt_game *game = ttt_tree_standing(self->start->record.tree);
    ttt_analysis outcomes;
    ttt_status status = self->wants_length || !wants_all ? prove(self, game) : TTT_OK;
    if (wants_all && (status == TTT_OK || status == TTT_CANCELLED))
        status = prove_moves(self, game, &outcomes);
    if (!coach_went_well(status, why))
        return false;
    print_verdict(self, game);
    if (self->wants_length && is_decided(self))
        printf("in: %s\n", length_in_words(self).text);
    if (wants_all)
        print_outcomes(game, &outcomes);
    return true;
}

static bool solve_line(void *context, const char *line, message *why) {
    inquiry *self = context;
    if (line[strspn(line, " \t")] == '\0')
        return true;
    ttt_tree *tree = NULL;
    bool is_solved = (ttt_tree_new(&tree, ttt_tree_standing(self->start->record.tree)) == TTT_OK ||
                      fail(why, "out of memory")) &&
                     play_moves(tree, line, why) &&
                     coach_went_well(prove(self, ttt_tree_standing(tree)), why);
    if (is_solved) {
        for (; *line; line++) /* a tab of its own would shift the columns */
            putchar((unsigned char)*line < ' ' ? ' ' : *line);
        printf("\t%s%s%s\n", value_in_words(self, ttt_game_turn(ttt_tree_standing(tree))).text,
               self->wants_length ? "\t" : "",
               self->wants_length ? length_in_words(self).text : "");
        is_solved = flush_output();
    }
    ttt_tree_free(tree);
    return is_solved;
}

bool run_solve(const arguments *asked, start_point *start, message *why) {
    if (!start_coach(start, asked, DEFAULT_SOLVE_MS, why))
        return false;
    inquiry self = {start, asked->given[OPTION_SHORTEST], milliseconds(), .length = -1};
    start->request.progress = show_progress;
    start->request.context = &self;
    if (asked->given[OPTION_PROOF]) {
        const bool went_well = solve_with_proof(asked, start, &self.report, why);
        if (went_well)
            print_verdict(&self, ttt_tree_standing(start->record.tree));
        return went_well;
    }
    if (!asked->given[OPTION_EACH])
        return solve_one(&self, asked->given[OPTION_ALL], why);
    signal(SIGINT, SIG_DFL); /* all that is known has been printed */
    return each_line_of(asked->given[OPTION_EACH], solve_line, &self, why);
}
