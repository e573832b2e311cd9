/* Proofs as text. The checker is held to one that leaves nothing out, and plays every reply. */
#include "support/games.h"

#include "engine/general/general.h"
#include "proof/format.h"
#include "proof/replies.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_STEPS = 120, TEXT_BYTES = 1 << 22, PROOFS = 10, CHANGES = 12 };

static char kept[TEXT_BYTES];

static bool keep(void *context, const char *text, size_t length) {
    (void)context;
    CHECK(length < sizeof kept);
    memcpy(kept, text, length);
    kept[length] = '\0';
    return true;
}

/* With a new solver, and whatever was kept before. */
static ttt_status solve(const ttt_game *game, uint64_t nodes, ttt_report *report) {
    char *earlier = strdup(kept);
    ttt_solver *solver = NULL;
    CHECK(earlier && ttt_solver_new(&solver) == TTT_OK);
    const ttt_request request = {.nodes = nodes, .memory = 4 << 20};
    const ttt_status status =
        ttt_solve_with_proof(solver, game, &request, report, earlier, strlen(earlier), keep);
    ttt_solver_free(solver);
    free(earlier);
    return status;
}

/* The winner's mark, or the first gap. */
static const char *checked(const char *text) {
    ttt_game *game = NULL;
    ttt_mark winner = TTT_EMPTY;
    ttt_problem problem = {0};
    const ttt_status status =
        ttt_proof_check(text, strlen(text), 1 << 24, &game, &winner, &problem);
    ttt_game_free(game);
    return status == TTT_OK ? text_of("%c", winner) : text_of("%d: %s", problem.line, problem.text);
}

typedef struct {
    ttt_game *game;
    ttt_mark winner;
    proof_step steps[MOST_STEPS + 1];
    int count;
    ttt_solver *solver;
    long moves_left; /* after which the replay gives the benefit of the doubt */
} listed_proof;

static bool is_refuted_by_minimax(listed_proof *self) {
    const ttt_request request = {.nodes = 3000, .memory = 1 << 20};
    CHECK_EQUAL(ttt_solver_begin(self->solver, self->game, &request, NULL), TTT_OK);
    const question asked = question_of(self->solver, self->winner, ANY_NUMBER);
    self->moves_left -= 300;
    return ttt_prove_plainly(self->solver, &asked).found == NO;
}

static bool survives_replies(listed_proof *self, int first, int depth);

/* The winner is to move, and `step` is the proof's for that; -1 if it has none. */
static bool wins_by_step(listed_proof *self, int step) {
    ttt_game *game = self->game;
    if (game->state != TTT_CONTINUE)
        return game->winner == self->winner;
    if (--self->moves_left < 0 || ttt_game_winning_cells(game, self->winner, NULL) > 0)
        return true;
    if (step >= 0 && self->steps[step].repeats)
        return !is_refuted_by_minimax(self);
    if (step < 0 || ttt_game_play(game, cell_at(game->rules, self->steps[step].answer)) != TTT_OK)
        return false;
    const bool wins = survives_replies(self, step + 1, self->steps[step].depth + 1);
    ttt_game_undo(game);
    return wins;
}

static bool survives_replies(listed_proof *self, int first, int depth) {
    ttt_game *game = self->game;
    if (game->state != TTT_CONTINUE)
        return game->winner == self->winner;
    bool wins = true;
    for (int cell = ANY_OTHER; cell < area_of(game->rules) && wins; cell++) {
        int step = -1;
        for (int i = first; i < self->count && self->steps[i].depth >= depth; i++)
            if (self->steps[i].depth == depth &&
                (self->steps[i].reply == cell || self->steps[i].reply == ANY_OTHER))
                step = i;
        if (ttt_game_play(game, cell == ANY_OTHER ? ttt_pass() : cell_at(game->rules, cell)) !=
            TTT_OK)
            continue;
        wins = wins_by_step(self, step);
        ttt_game_undo(game);
    }
    return wins;
}

/* Returns whether the checker accepts the claim, which it may only if the replay does. */
static bool is_accepted(listed_proof *self) {
    static char text[TEXT_BYTES];
    writer out = writer_on(text, sizeof text);
    ttt_write_claim(&out, self->game, self->winner);
    for (int i = 0; i < self->count; i++)
        ttt_write_step(&out, self->game->rules, self->steps[i]);
    if (strlen(checked(text)) > 1)
        return false;
    self->moves_left = 4000;
    const bool moves_first = ttt_game_turn(self->game) == self->winner;
    if (!(moves_first ? wins_by_step(self, 0) : survives_replies(self, 0, 1)))
        FAIL("the checker accepts what does not win:\n%s", text);
    return true;
}

static void restart(listed_proof *self, int stone, ttt_rule rule) {
    ttt_game *game = self->game;
    if (stone >= 0 && game->cells[stone] == TTT_EMPTY)
        game->cells[stone] = (char)ttt_opponent(self->winner);
    ttt_board_set_rule(&game->board, is_plain(game) ? rule : TTT_FREESTYLE);
    ttt_game *fresh = NULL;
    if (ttt_game_new_from(&fresh, &game->board, ttt_game_turn(game)) == TTT_OK)
        ttt_game_assign(game, fresh);
    ttt_game_free(fresh);
}

typedef enum {
    MOVE_CHANGED,
    REPLY_REMOVED,
    STONE_ADDED,
    RULE_CHANGED,
    KINDS_OF_CHANGE
} change_kind;

static void change_claim(listed_proof *self, change_kind kind, uint64_t *seed) {
    const int at = random_between(seed, 0, self->count - 1);
    const int cell = random_between(seed, 0, area_of(self->game->rules) - 1);
    int end = at + 1;
    while (end < self->count && self->steps[end].depth > self->steps[at].depth)
        end++;
    if (kind == MOVE_CHANGED) {
        self->steps[at].answer = (int16_t)cell;
    } else if (kind == REPLY_REMOVED) {
        memmove(&self->steps[at], &self->steps[end],
                (size_t)(self->count - end) * sizeof(proof_step));
        self->count -= end - at;
    } else {
        restart(self, kind == STONE_ADDED ? cell : -1,
                kind == RULE_CHANGED ? (ttt_rule)random_between(seed, 0, TTT_CARO_EXACT)
                                     : ttt_game_rule(self->game));
    }
}

typedef struct {
    int proofs, refused[KINDS_OF_CHANGE], accepted;
} totals;

static void try_changes(ttt_solver *solver, uint64_t *seed, totals *seen) {
    listed_proof whole = {.solver = solver};
    scanner in = scanner_on(kept, strlen(kept));
    CHECK_EQUAL(ttt_read_claim(&in, &whole.game, &whole.winner, NULL), TTT_OK);
    while (whole.count <= MOST_STEPS &&
           ttt_read_step(&in, whole.game->rules, &whole.steps[whole.count]) &&
           whole.steps[whole.count].depth != END_OF_STEPS)
        whole.count++;
    const bool is_usable = whole.count > 1 && whole.count <= MOST_STEPS;
    CHECK(!is_usable || is_accepted(&whole));
    seen->proofs += is_usable;
    for (int i = 0; i < CHANGES && is_usable; i++) {
        listed_proof changed = whole;
        CHECK_EQUAL(ttt_game_copy(&changed.game, whole.game), TTT_OK);
        change_claim(&changed, (change_kind)(i % KINDS_OF_CHANGE), seed);
        ++*(is_accepted(&changed) ? &seen->accepted : &seen->refused[i % KINDS_OF_CHANGE]);
        ttt_game_free(changed.game);
    }
    ttt_game_free(whole.game);
}

/* Random marks, but none that threatens to win: so both sides have many fours and threes to make.
 */
static void crowd(ttt_game *game, int marks, uint64_t *seed) {
    marks = random_between(seed, marks / 2, marks);
    for (int tries = 0; tries < 4 * marks && ttt_game_ply(game) < marks; tries++) {
        const ttt_mark mover = ttt_game_turn(game);
        ttt_cell cells[TTT_MAX_CELLS];
        ttt_game_play(game, cells[random_between(seed, 0, ttt_game_legal_moves(game, cells) - 1)]);
        if (game->state != TTT_CONTINUE || ttt_game_winning_cells(game, mover, NULL) > 0)
            ttt_game_undo(game);
    }
}

/* Proves random positions with up to so many marks, and tampers with the proofs. */
static totals prove_and_tamper(ttt_game *game, int marks) {
    totals seen = {0};
    uint64_t seed = 21;
    ttt_solver *solver = NULL;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    while (seen.proofs < repetitions(PROOFS)) {
        ttt_game_seek(game, 0);
        crowd(game, marks, &seed);
        ttt_report report;
        kept[0] = '\0';
        CHECK_EQUAL(solve(game, 6000, &report), TTT_OK);
        if (report.verdict != TTT_VERDICT_WIN && report.verdict != TTT_VERDICT_LOSS)
            continue;
        const ttt_mark mover = ttt_game_turn(game);
        CHECK_TEXT(checked(kept),
                   text_of("%c", report.verdict == TTT_VERDICT_WIN ? mover : ttt_opponent(mover)));
        try_changes(solver, &seed, &seen);
    }
    ttt_solver_free(solver);
    ttt_game_free(game);
    CHECK(seen.refused[MOVE_CHANGED] > 0 && seen.refused[REPLY_REMOVED] > 0);
    CHECK(seen.refused[STONE_ADDED] > 0 && seen.accepted > 0);
    return seen;
}

TEST(a_changed_proof_passes_only_if_it_still_wins_under_every_rule) {
    int refused_under_another_rule = 0;
    for (ttt_rule rule = 0; ttt_rule_name(rule); rule++)
        refused_under_another_rule +=
            prove_and_tamper(game_under(rule, (ttt_rules){11, 11, 5}, ""), 60)
                .refused[RULE_CHANGED];
    CHECK(refused_under_another_rule > 10);
    prove_and_tamper(game_after((ttt_rules){5, 6, 4}, ""), 12);
    prove_and_tamper(game_under(TTT_EXACT, (ttt_rules){4, 5, 3}, ""), 6);
}

TEST(a_changed_proof_passes_only_if_it_still_wins_in_every_game) {
    prove_and_tamper(variant_after("gravity", (ttt_rules){0}, ""), 34);
    prove_and_tamper(variant_after("ultimate", (ttt_rules){0}, ""), 70);
    prove_and_tamper(variant_after("cube", (ttt_rules){0}, ""), 20);
    prove_and_tamper(variant_after("misere", (ttt_rules){4, 4, 3}, ""), 11);
}

/* Counts the marks of `side` that would change whether X may play in `cell`. All must be in `zone`.
 */
static int marks_that_change_foul(ttt_game *game, int cell, ttt_mark side, const relevance *zone) {
    const ttt_cell move = cell_at(game->rules, cell);
    const bool was_foul = ttt_game_foul(game, move) != TTT_NO_FOUL;
    int count = 0;
    for (int extra = 0; extra < area_of(game->rules); extra++) {
        if (extra == cell || game->cells[extra] != TTT_EMPTY)
            continue;
        game->cells[extra] = (char)side;
        const bool changes = (ttt_game_foul(game, move) != TTT_NO_FOUL) != was_foul;
        game->cells[extra] = TTT_EMPTY;
        CHECK(!changes || zone->of[extra] == 1);
        count += changes;
    }
    return count;
}

TEST(a_mark_that_would_make_or_lift_a_foul_is_in_the_zone) {
    static proof_board board;
    ttt_game *game = game_under(TTT_RENJU, (ttt_rules){9, 9, 5}, "");
    uint64_t seed = 3;
    int made = 0;
    int lifted = 0;
    while (made == 0 || lifted == 0) {
        for (int cell = 0; cell < area_of(game->rules); cell++)
            game->cells[cell] = (char)(random_between(&seed, 0, 3) == 0 ? TTT_X : TTT_EMPTY);
        const int cell = random_between(&seed, 0, area_of(game->rules) - 1);
        const bool is_foul = ttt_game_foul(game, cell_at(game->rules, cell)) != TTT_NO_FOUL;
        relevance zone = ttt_relevance_of_all(game->rules.k);
        relevance only = zone;
        only.of[cell] = 1;
        board.game = game;
        board.winner = is_foul ? TTT_O : TTT_X;
        if (is_foul && ttt_next_reply(&board, &only, 0, &zone) < 0)
            lifted += marks_that_change_foul(game, cell, TTT_X, &zone);
        else if (ttt_play_answer(&board, cell, &zone) && ttt_game_undo(game) == TTT_OK)
            made += marks_that_change_foul(game, cell, TTT_O, &zone);
    }
    ttt_game_free(game);
}

static const char *with_steps(const char *position, const char *steps) {
    return checked(
        text_of("tictactoe proof 1\nrule: freestyle\nk: 3\nposition: %s\nturn: X\nwinner: X\n%s",
                position, steps));
}

TEST(the_checker_names_the_first_gap) {
    const char *const start = "XO./.../...";
    CHECK_TEXT(with_steps(start, "0 - b2\n1 c3 a3\n"), "X");
    CHECK_TEXT(with_steps(start, "0 - b2\n1 * c3\n1 c3 a3\n"), "X");
    CHECK_TEXT(with_steps(start, "0 - b2\n"), "7: O's reply c3 has no answer");
    CHECK_TEXT(with_steps(start, "0 - b2\n1 c3 c1\n"), "8: O's reply a3 has no answer");
    CHECK_TEXT(with_steps(start, "0 - b1\n"), "7: X's answer b1 is no legal move");
    CHECK_TEXT(with_steps(start, "0 - b2\n1 b2 a3\n"), "8: O's reply b2 is no legal move");
    CHECK_HAS(with_steps(start, "0 - b2\n2 c3 a3\n"), "8: this step is too deep");
    CHECK_HAS(with_steps(start, "0 - b2\n1 c3 a3\n1 * c3\n"), "9: * must be the first");
    CHECK_HAS(with_steps(start, "0 - b2\n1 c3 a3\n0 - b2\n"), "9: this step answers no move");
    CHECK_HAS(with_steps(start, "0 - b2\n1 c3 a4\n"), "8: this is no step");
    CHECK_HAS(with_steps(start, "0 - b2 #1\n1 c3 =1\n"), "8: no finished step");
    CHECK_HAS(with_steps(start, "0 - b2 #2\n"), "7: labels must count up");
    CHECK_HAS(with_steps(start, "0 - b2\n1 c3 a3 #1\n1 c2 =1\n"),
              "9: the step with this label is about another");
    CHECK_HAS(with_steps(start, ""), "the winner's first move");
    CHECK_HAS(with_steps("OOO/XX./X..", ""), "lost by the side that is to win");
    /* A line of O's own counts as a reply, though it touches none of X's. */
    CHECK_TEXT(with_steps(".X../..../..../OO..", "0 - c1\n"), "7: O's reply c4 has no answer");
}

/* The zone of a repeat depends on the mirror, where a position is its own image. */
TEST(the_writer_and_the_checker_agree_on_boards_full_of_mirror_images) {
    const ttt_rules boards[] = {{4, 4, 3}, {5, 5, 3}, {5, 6, 4}, {6, 6, 4}, {7, 7, 4}};
    for (int i = 0; i < COUNT(boards); i++)
        for (int first = 0; first < area_of(boards[i]) / 2; first += 2) {
            ttt_game *game = game_after(boards[i], ttt_cell_name(cell_at(boards[i], first)).text);
            ttt_report report;
            kept[0] = '\0';
            CHECK_EQUAL(solve(game, 40000, &report), TTT_OK);
            if (report.verdict == TTT_VERDICT_WIN || report.verdict == TTT_VERDICT_LOSS)
                CHECK_TEXT(checked(kept), report.verdict == TTT_VERDICT_WIN ? "O" : "X");
            ttt_game_free(game);
        }
}

TEST(work_that_is_cut_short_goes_on_in_new_solvers_until_the_proof_is_whole) {
    ttt_game *const games[] = {game_after((ttt_rules){15, 15, 5}, "h8 a1 i9 a15"),
                               game_after((ttt_rules){6, 6, 4}, "a1 f6"),
                               variant_after("cube", (ttt_rules){0}, "a1 b1 d4 c1 a4 d1"),
                               variant_after("misere", (ttt_rules){3, 4, 3}, ""), NULL};
    for (int i = 0; games[i]; i++) {
        ttt_report report = {0};
        int calls = 0;
        for (kept[0] = '\0'; report.verdict == TTT_VERDICT_UNKNOWN; calls++) {
            CHECK(calls < 100 && (calls == 0 || strstr(checked(kept), "unfinished")));
            CHECK_EQUAL(solve(games[i], 8000, &report), TTT_OK);
        }
        if (calls < 2 || strlen(checked(kept)) > 1)
            FAIL("game %d, after %d calls: %s", i, calls, checked(kept));
        ttt_game_free(games[i]);
    }
}

TEST(a_false_claim_in_earlier_work_never_becomes_a_verdict) {
    ttt_game *game = game_at("X../.O./...", 3);
    ttt_report report;
    snprintf(kept, sizeof kept,
             "tictactoe proof 1\nrule: freestyle\nk: 3\nposition: X../.O./...\nturn: X\nwinner: "
             "X\n0 - c3\n");
    CHECK_EQUAL(solve(game, 10000, &report), TTT_BAD_FORMAT);
    CHECK_TEXT(report.problem.text, "it claims a win that is not there");
    CHECK_EQUAL(report.verdict, TTT_VERDICT_UNKNOWN);
    ttt_game_free(game);
}
