/* Every fact that a reason can state, checked by playing on the board. */
#include "support/games.h"

#include "app/game_facts.h"
#include "app/reasons/reasons.h"
#include "app/reasons/slips.h"

#include <string.h>

static const struct {
    const char *variant;
    ttt_rules rules;
    ttt_rule rule;
} BOARDS[] = {{"", {3, 3, 3}, TTT_FREESTYLE},     {"", {5, 6, 4}, TTT_FREESTYLE},
              {"", {8, 8, 5}, TTT_FREESTYLE},     {"", {8, 8, 5}, TTT_RENJU},
              {"", {7, 7, 5}, TTT_CARO},          {"", {5, 5, 3}, TTT_EXACT},
              {"gravity", {0}, TTT_FREESTYLE},    {"ultimate", {0}, TTT_FREESTYLE},
              {"cube", {4, 4, 0}, TTT_FREESTYLE}, {"misere", {4, 4, 3}, TTT_FREESTYLE}};

static ttt_game *start_of(int board) {
    return BOARDS[board].variant[0] ? variant_after(BOARDS[board].variant, BOARDS[board].rules, "")
                                    : game_under(BOARDS[board].rule, BOARDS[board].rules, "");
}

static bool is_among(ttt_cell cell, const ttt_cell *cells, int count) {
    while (count > 0 && !is_cell(cells[count - 1], cell))
        count--;
    return count > 0;
}

static bool wins_there(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    ttt_cell cells[TTT_MAX_CELLS];
    return is_among(cell, cells, ttt_game_winning_cells(game, side, cells));
}

/* Whether `side` wins in `cell`; where marks fall, once it can be played. */
static bool wins_in_time(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    return ttt_game_marks_fall(game)
               ? cell.row >= 0 &&
                     ttt_board_makes_line(ttt_game_board(game), cell.row, cell.column, (char)side)
               : wins_there(game, side, cell);
}

static bool forks_there(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    ttt_game *trial = NULL;
    ttt_cell cells[TTT_MAX_CELLS];
    CHECK_EQUAL(ttt_game_new_from(&trial, ttt_game_board(game), side), TTT_OK);
    int ways = 0;
    if (ttt_game_play(trial, cell) == TTT_OK && ttt_game_state(trial) == TTT_CONTINUE)
        for (int i = ttt_game_winning_cells(trial, side, cells); i-- > 0;) {
            const ttt_cell above = {cells[i].row - 1, cells[i].column};
            if (!wins_there(game, side, cells[i]))
                ways += 1 + (ttt_game_marks_fall(game) && wins_in_time(trial, side, above));
        }
    ttt_game_free(trial);
    return ways > 1;
}

static int open_four_cells(const ttt_game *game, ttt_mark side) {
    ttt_cell cells[TTT_MAX_CELLS];
    int count = 0;
    for (int i = ttt_game_empty_cells(game, cells); i-- > 0;)
        count += ttt_game_threat(game, side, cells[i], NULL) >= TTT_THREAT_OPEN_FOUR;
    return count;
}

static bool shares_open_line(const ttt_game *game, ttt_mark side, ttt_cell one, ttt_cell other) {
    const int k = ttt_game_rules(game).k;
    ttt_cell line[TTT_MAX_SIDE];
    for (int index = 0; ttt_game_line_through(game, one, index, line); index++) {
        bool is_open = is_among(other, line, k);
        for (int i = 0; i < k; i++)
            is_open &= ttt_game_at(game, line[i]) != ttt_opponent(side);
        if (is_open)
            return true;
    }
    return false;
}

static bool cell_bears_out(ttt_fact fact, const ttt_game *before, ttt_game *after, ttt_cell cell) {
    const ttt_mark side = ttt_game_turn(before);
    const ttt_mark other = ttt_opponent(side);
    const ttt_mark mark = ttt_game_at(before, cell);
    const ttt_cell move = last_move(after);
    switch (fact) {
    case TTT_FACT_FORKS:
    case TTT_FACT_THREATENS:
        return mark == side || (mark == TTT_EMPTY && wins_in_time(after, side, cell));
    case TTT_FACT_WAITS:
        return mark == side || (mark == TTT_EMPTY && !wins_there(after, side, cell) &&
                                (has_small_boards(after) || wins_in_time(after, side, cell)));
    case TTT_FACT_STOPS_FORK:
        return forks_there(before, other, cell) &&
               (ttt_game_state(after) != TTT_CONTINUE || !forks_there(after, other, cell));
    case TTT_FACT_PREPARES_FORK:
        return forks_there(after, side, cell) && !forks_there(before, side, cell);
    case TTT_FACT_LEAVES_SAFE: {
        const bool is_safe = ttt_game_play(after, cell) == TTT_OK && ttt_game_winner(after) != side;
        return ttt_game_undo(after) == TTT_OK && is_safe;
    }
    case TTT_FACT_SENDS:
    case TTT_FACT_FREES:
        return ttt_game_is_legal(after, cell, NULL, NULL);
    case TTT_FACT_BLOCKS_OPEN_THREE:
        return mark == other;
    case TTT_FACT_BLOCKS_WIN:
    case TTT_FACT_SAVES_BOARD:
    case TTT_FACT_CUTS:
        return mark == other && shares_open_line(before, other, move, cell);
    default:
        return mark == side && shares_open_line(before, side, move, cell);
    }
}

static bool move_bears_out(ttt_fact fact, const ttt_game *before, const ttt_game *after,
                           int count) {
    const ttt_mark side = ttt_game_turn(before);
    const ttt_mark other = ttt_opponent(side);
    const ttt_cell move = last_move(after);
    const bool goes_on = ttt_game_state(after) == TTT_CONTINUE;
    const bool is_freestyle = ttt_game_rule(before) == TTT_FREESTYLE;
    const bool holds = count > 0;
    const int three = ttt_game_rules(before).k - 2;
    switch (fact) {
    case TTT_FACT_WINS:
        return holds == (ttt_game_winner(after) == side);
    case TTT_FACT_LOSES:
        return holds == (ttt_game_winner(after) == other);
    case TTT_FACT_BLOCKS_WIN:
        return holds == wins_there(before, other, move);
    case TTT_FACT_FORKS:
        return has_small_boards(before) ? !holds : holds == forks_there(before, side, move);
    case TTT_FACT_WINS_BOARD:
        return holds == (ttt_game_group_winner(after, move) == side) && (!holds || count >= 3);
    case TTT_FACT_STOPS_FORK:
        return count != 1 || forks_there(before, other, move);
    case TTT_FACT_BLOCKS_OPEN_THREE:
        return !holds ||
               ((count - 1) % three == 0 && (!is_freestyle || open_four_cells(before, other) > 0));
    case TTT_FACT_OPEN_THREE:
        return !holds || ((count - 1) % (three - 1) == 0 &&
                          (!goes_on || !is_freestyle || open_four_cells(after, side) > 0));
    case TTT_FACT_SENDS:
        return !holds || (count == 1 + ttt_game_legal_moves(after, NULL) && count <= 10);
    default:
        return true;
    }
}

static void check_move(const ttt_game *game, ttt_cell move, int met[]) {
    ttt_game *after = NULL;
    CHECK(ttt_game_copy(&after, game) == TTT_OK && ttt_game_play(after, move) == TTT_OK);
    for (ttt_fact fact = TTT_FACT_WINS; fact <= TTT_FACT_FREES; fact++) {
        ttt_cell cells[TTT_MAX_CELLS];
        const int count = ttt_game_fact(game, ttt_game_turn(game), move, fact, cells);
        bool is_true = move_bears_out(fact, game, after, count);
        for (int i = 1; i < count; i++)
            is_true &= cell_bears_out(fact, game, after, cells[i]);
        if (!is_true)
            FAIL("fact %d of %s in %s %s %s", fact, ttt_cell_name(move).text, variant_of(game),
                 ttt_rule_name(ttt_game_rule(game)), position_of(game));
        met[fact] += count > 0;
    }
    CHECK(strpbrk(reason_for(game, move).text, "0123456789")); /* it names a cell */
    ttt_game_free(after);
}

TEST(every_fact_is_borne_out_by_the_board_in_every_game) {
    int met[TTT_FACT_FREES + 1] = {0};
    uint64_t seed = 19;
    for (int round = 0; round < repetitions(6) * COUNT(BOARDS); round++) {
        ttt_game *game = start_of(round % COUNT(BOARDS));
        while (ttt_game_state(game) == TTT_CONTINUE) {
            ttt_cell cells[TTT_MAX_CELLS];
            const int count = ttt_game_legal_moves(game, cells);
            const ttt_cell move = cells[random_between(&seed, 0, count - 1)];
            check_move(game, move, met);
            ttt_game_play(game, move);
        }
        ttt_game_free(game);
    }
    for (ttt_fact fact = TTT_FACT_WINS; fact <= TTT_FACT_FREES; fact++)
        CHECK(met[fact] > 0);
}

TEST(a_reason_speaks_in_the_terms_of_its_game) {
    const char *const cases[][4] = {
        {"gomoku", "h8 f5 i8 f6 a1 f8 b1 f9", "f7", "blocks O's four f5 f6 f8 f9"},
        {"gomoku", "h8 a1 i8 a2", "k8", "makes an open three h8 i8 k8"},
        {"gomoku", "h8 a1 i8 a2 k8", "l8", "blocks X's open three h8 i8 k8"},
        {"gomoku", "h8 a1 i8 a2 j8 o1", "k8", "makes an open four h8 i8 j8 k8"},
        {"gomoku", "h8 a1 i8 o1 j9 a15 j10 o15", "j8", "makes a double three h8 i8 j8 j9 j10"},
        {"gomoku", "h8 g8 i8 o1 j8 a15 k9 o15 k10 a1", "k8",
         "makes a four h8 i8 j8 k8 and an open three"},
        {"gomoku", "e8 a1 i8 o1 k8 a15 g8", "h8", "stops X's fork at h8"},
        {"misere", "a1 b2", "c2", "is safe, as no open line through c2 has another X"},
        {"", "b2 b1", "c3", "makes a threat at a1 with b2 c3, then a fork at c1"},
        {"", "b2 a1", "c1", "makes a threat at a3 with c1 b2"},
        {"gravity", "d6 d5 d4 d3 c6 e6 b6 c5 c4 c3 c2 a6 b5 d2 b4 b3", "a5",
         "opens a4, a threat with b4 c4 d4"},
        {"gravity", "g6 g5 f6 e6 b6 f5 c6 g4 c5 a6 d6 f4 e5 f3 b5 e4 c4 d5 e3", "g3",
         "opens g2, a threat on more than one line"},
        {"", "b3 a3 a1 a2", "c1", "makes a threat at b1 with a1 c1 and stops O's fork at b2"},
        {"gravity", "d6 d5 d4 d3 g6 e6", "e5", "lines up with d6 and gets in the way of O's e6"},
        {"gomoku", "", "a1", "starts 3 lines, such as a1 b2 c3 d4 e5"},
        {"", "a1 b1 b2 c3", "a3", "makes a fork, to win at c1 or a2"},
        {"gravity", "a6 b6 a5 c6 b5 g6", "c5", "makes a threat at d5, on an even row (2 up)"},
        {"gravity", "d6 d5 e6", "c6", "stops X's fork at c6"},
        {"ultimate", "e5 d4 b2 f4 h2", "e4", "takes its small board with d4 e4 f4"},
        {"misere", "a1 b1 a2 b2", "a3", "makes the line a1 a2 a3"},
        {"misere", "a1 b1 a2 b2", "c3", "leaves O 3 safe cells: c1 c2 a3"},
        {"cube", "a1 b1 f2 c1", "k3", "makes a threat at p4 with a1 f2 k3"}};
    for (int i = 0; i < COUNT(cases); i++) {
        ttt_game *game = strcmp(cases[i][0], "gomoku") == 0
                             ? game_after((ttt_rules){15, 15, 5}, cases[i][1])
                             : variant_after(cases[i][0], (ttt_rules){0}, cases[i][1]);
        CHECK_TEXT(reason_for(game, cell_named(cases[i][2])).text, cases[i][3]);
        ttt_game_free(game);
    }
}

TEST(the_threats_are_the_wins_that_a_free_move_would_start) {
    const char *const variants[] = {"", "gravity", "misere"};
    ttt_solver *solver = NULL;
    uint64_t seed = 4;
    int starts = 0;
    CHECK_EQUAL(ttt_solver_new(&solver), TTT_OK);
    for (int round = 0; round < repetitions(60); round++) {
        ttt_game *game = variant_after(variants[round / 20 % 3], (ttt_rules){3, 4, 3}, "");
        ttt_game *passed = NULL;
        ttt_cell found[TTT_MAX_CELLS];
        ttt_cell legal[TTT_MAX_CELLS];
        int count = 0;
        play_without_ending(game, 7 + round % 2, &seed);
        const ttt_mark other = ttt_opponent(ttt_game_turn(game));
        const ttt_request ample = {.nodes = 1000000};
        /* What the solver knows of the true turn must not be taken for the other. */
        CHECK_EQUAL(ttt_solve(solver, game, &ample, &(ttt_report){0}), TTT_OK);
        CHECK_EQUAL(ttt_solve_threats(solver, game, &ample, found, &count), TTT_OK);
        CHECK_EQUAL(ttt_game_new_from(&passed, ttt_game_board(game), other), TTT_OK);
        const bool at_once = ttt_game_winning_cells(game, other, NULL) > 0;
        for (int i = ttt_game_legal_moves(passed, legal); i-- > 0;)
            CHECK_EQUAL(is_among(legal[i], found, count),
                        at_once ? wins_there(game, other, legal[i])
                                : minimax_move(passed, legal[i]).verdict == TTT_VERDICT_WIN);
        starts += !at_once && count > 0;
        ttt_game_free(passed);
        ttt_game_free(game);
    }
    ttt_solver_free(solver);
    CHECK(starts > 5);
}

TEST(a_slip_is_counted_only_if_another_move_avoided_it) {
    const struct {
        const char *variant, *moves;
        ttt_mark side;
        int counts[SLIPS];
    } cases[] = {{"", "a1 b2 b1 c3 a3", TTT_X, {[SLIP_MISSED_WIN] = 1}},
                 {"", "a1 b2 b1 c3 c1", TTT_O, {[SLIP_ALLOWED_WIN] = 1}},
                 {"", "a1 b2 c3 c1 a3 a2 b3", TTT_O, {[SLIP_ALLOWED_FORK] = 1}},
                 {"", "a1 b1 b2 c3 c2", TTT_X, {[SLIP_MISSED_FORK] = 1}},
                 {"", "b2 a1 c3 c1 b1 b3 a2 c2 a3", TTT_O, {0}},
                 {"misere", "a1 b1 a2 b2 a3", TTT_X, {[SLIP_ALLOWED_WIN] = 1}},
                 {"ultimate", "e5 d4 b2 f4 h2", TTT_X, {[SLIP_GAVE_BOARD] = 1}}};
    for (int i = 0; i < COUNT(cases); i++) {
        ttt_game *game = variant_after(cases[i].variant, (ttt_rules){0}, cases[i].moves);
        int counts[SLIPS] = {0};
        count_slips(game, cases[i].side, 0, counts);
        if (memcmp(counts, cases[i].counts, sizeof counts) != 0)
            FAIL("other slips in %s", cases[i].moves);
        ttt_game_free(game);
    }
}
