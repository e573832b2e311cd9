/* The best few moves of a position. Rounds of search and of proof take turns, each longer than the
 * last. */
#include "coach/opinion.h"

#include <string.h>

enum { FIRST_NODES = 4096, NODES_GRANTED = 64 * FIRST_NODES, NODES_BEFORE_EVERY_CELL = 200000 };

typedef struct {
    ttt_coach *coach;
    ttt_solver *solver;
    knowledge known;
    cellset legal;
    int wanted;
    estimate estimates[TTT_MAX_LINES]; /* of the last round of search that finished */
    int estimate_count;
    bool has_open_moves;
    /* Until they are whole, as progress may be shown at any time. One more may fall off the end. */
    ttt_line lines[TTT_MAX_LINES + 1];
    int line_count;
} study;

const ttt_line *ttt_coach_assessment(const ttt_coach *coach) {
    return &coach->assessment;
}

const ttt_line *ttt_coach_line(const ttt_coach *coach, int index) {
    return index >= 0 && index < coach->line_count ? &coach->lines[index] : NULL;
}

const ttt_analysis *ttt_coach_outcomes(const ttt_coach *coach) {
    return &coach->outcomes;
}

static ttt_outcome *outcome_of(const study *self, int index) {
    const ttt_cell cell = cell_at(self->solver->rules, index);
    return &self->coach->outcomes.at[cell.row][cell.column];
}

/* Searches the best moves that are not proved, each with those before it left out. */
static void search_round(study *self, int depth, uint64_t nodes) {
    const ttt_rules rules = self->solver->rules;
    search_goal goal = {.needs_score = true, .depth = depth};
    int open = 0;
    int wanted = self->wanted;
    for (int cell = 0; cell < rules.rows * rules.columns; cell++) {
        const ttt_verdict verdict = outcome_of(self, cell)->verdict;
        wanted -= verdict == TTT_VERDICT_WIN;
        if (verdict != TTT_VERDICT_UNKNOWN)
            set_add(&goal.skipped, cell);
        else
            open += set_has(&self->legal, cell);
    }
    estimate found[TTT_MAX_LINES];
    int count = 0;
    for (; count < min_of(open, wanted); count++) {
        found[count] = ttt_solver_search(self->solver, &goal, nodes);
        if (found[count].move == NO_CELL)
            break;
        set_add(&goal.skipped, found[count].move);
        if (self->solver->work.stopped && self->estimate_count > 0)
            return;
    }
    memcpy(self->estimates, found, (size_t)count * sizeof *found);
    self->estimate_count = count;
    if (count > 0)
        self->solver->work.report->depth = found[0].depth;
}

/* Proves the position and the moves on show; and every move, where that is cheap or long overdue.
 */
static void proof_round(study *self, uint64_t nodes, bool every_cell) {
    ttt_solver *solver = self->solver;
    const uint64_t nodes_a_cell = has_few_cells(solver) ? nodes / 8 : nodes / 256;
    self->has_open_moves = ttt_solver_round(solver, nodes, every_cell ? nodes_a_cell : 0,
                                            &self->known, &self->coach->outcomes);
    for (int i = 0; i < self->estimate_count; i++) {
        const int cell = self->estimates[i].move;
        if (is_decided(self->estimates[i].score) &&
            outcome_of(self, cell)->verdict == TTT_VERDICT_UNKNOWN)
            *outcome_of(self, cell) =
                ttt_solver_outcome(solver, cell_at(solver->rules, cell), nodes / 2);
    }
    ttt_solver_round(solver, 0, 0, &self->known, &self->coach->outcomes);
}

/* Larger is better. At equal chances a proof comes first, then a sooner win or a later loss. */
static int merit(const ttt_line *line) {
    const ttt_outcome outcome = line->outcome;
    const int length = outcome.moves > 0 ? outcome.moves : ANY_NUMBER - 1;
    const int by_length = outcome.verdict == TTT_VERDICT_WIN ? ANY_NUMBER - length : length;
    return line->chance * ANY_NUMBER + (outcome.verdict == TTT_VERDICT_UNKNOWN ? 0 : by_length);
}

/* Gives a legal move its place among the lines, once. `score` counts only if it is not proved. */
static void consider(study *self, int cell, int score, cellset *unseen) {
    if (!set_has(unseen, cell))
        return;
    set_remove(unseen, cell);
    const ttt_outcome outcome = *outcome_of(self, cell);
    ttt_line line = outcome.verdict != TTT_VERDICT_UNKNOWN
                        ? ttt_proved_line(outcome)
                        : ttt_estimated_line(&self->solver->game, score, &self->known);
    line.moves[0] = cell_at(self->solver->rules, cell);
    int at = self->line_count;
    self->line_count = min_of(at + 1, self->wanted);
    for (; at > 0 && merit(&line) > merit(&self->lines[at - 1]); at--)
        self->lines[at] = self->lines[at - 1];
    self->lines[at] = line;
}

static void publish(study *self) {
    ttt_coach *coach = self->coach;
    const ttt_rules rules = coach->solver->rules;
    self->line_count = 0;
    /* The search's moves go first, so that they stay on show among proved ones that are as good. */
    cellset unseen = self->legal;
    for (int i = 0; i < self->estimate_count; i++)
        consider(self, self->estimates[i].move, self->estimates[i].score, &unseen);
    const ttt_game *game = &self->solver->game;
    for (int pass = 0; pass < 2; pass++) /* where all is lost, a block still comes first */
        for (int cell = 0; cell < rules.rows * rules.columns; cell++)
            if (outcome_of(self, cell)->verdict != TTT_VERDICT_UNKNOWN &&
                (pass > 0 ||
                 wins_at(game, ttt_opponent(ttt_game_turn(game)), cell_at(rules, cell))))
                consider(self, cell, 0, &unseen);
    for (int i = 0; i < self->line_count; i++)
        ttt_follow_line(self->solver, cell_index(rules, self->lines[i].moves[0]), &self->lines[i]);
    memcpy(coach->lines, self->lines, sizeof coach->lines);
    coach->line_count = self->line_count;
    const ttt_report *proved = self->solver->work.report;
    coach->assessment = coach->lines[0];
    coach->assessment.outcome = (ttt_outcome){proved->verdict, proved->moves};
    if (proved->verdict != TTT_VERDICT_UNKNOWN)
        coach->assessment.chance = ttt_proved_line(coach->assessment.outcome).chance;
    else /* moves that are not on show may yet hold */
        coach->assessment.chance =
            max_of(coach->assessment.chance, self->known.loses.found == NO ? 50 : 1);
    ttt_budget_report(&self->solver->work);
}

static void analyse(study *self) {
    budget *work = &self->solver->work;
    const bool is_small = has_few_cells(self->solver);
    ttt_cell moves[TTT_MAX_CELLS];
    for (int i = ttt_game_legal_moves(&self->solver->game, moves) - 1; i >= 0; i--)
        set_add(&self->legal, cell_index(self->solver->rules, moves[i]));
    uint64_t every_cell_at = NODES_BEFORE_EVERY_CELL;
    uint64_t nodes = FIRST_NODES;
    bool searches = false; /* whether a deeper search could still tell anything */
    for (int depth = 1; depth == 1 || (self->has_open_moves && has_round_left(work, nodes) &&
                                       !self->solver->out_of_memory);
         depth++) {
        const bool every_cell =
            is_small || work->nodes >= every_cell_at || (depth > 1 && !searches);
        every_cell_at = every_cell ? 4 * work->nodes : every_cell_at;
        /* The first round is small, and is done however short the time. */
        const limit whole = depth == 1 ? ttt_budget_grant(work, NODES_GRANTED) : work->stop;
        proof_round(self, is_small ? 8 * nodes : nodes, every_cell);
        if (depth == 1) /* the proof may have spent it all */
            ttt_budget_grant(work, NODES_GRANTED);
        const uint64_t before = work->nodes;
        /* On a small board the proof sets the pace, and elsewhere the search's depth. */
        search_round(self, is_small ? MAX_DEPTH : min_of(depth, MAX_DEPTH),
                     is_small ? nodes : ALL_NODES);
        ttt_budget_restore(work, whole);
        publish(self);
        searches = !is_small && self->estimate_count > 0 && !is_decided(self->estimates[0].score) &&
                   depth < MAX_DEPTH;
        nodes = searches ? FIRST_NODES / 4 + (work->nodes - before) / 6 : 2 * nodes;
    }
}

ttt_status ttt_coach_analyse(ttt_coach *coach, const ttt_game *game, const ttt_request *request,
                             int lines) {
    if (lines < 1 || lines > TTT_MAX_LINES)
        return TTT_BAD_ARGUMENT;
    memset(&coach->outcomes, 0, sizeof coach->outcomes);
    coach->line_count = 0;
    if (ttt_game_state(game) != TTT_CONTINUE) {
        coach->assessment = ttt_proved_line(final_outcome(game));
        return TTT_OK;
    }
    coach->assessment = (ttt_line){.chance = 50};
    const ttt_status begun = ttt_solver_begin(coach->solver, game, request, NULL);
    if (begun != TTT_OK)
        return begun;
    coach->solver->reads_book = true;
    analyse(&(study){.coach = coach, .solver = coach->solver, .wanted = lines});
    return ttt_solver_end(coach->solver);
}
