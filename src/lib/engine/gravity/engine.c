/* The engine's table, which hands each call to the fastest size that holds the board. */
#include "engine/gravity/gravity.h"

enum { FEW_CELLS = 38, MANY_CELLS = 72, MINOR_SHARE = 32 };

/* As list_lines counts them: a line that is its own mirror image, twice. */
static int count_lines(ttt_rules rules) {
    const int across = max_of(0, rules.columns - rules.k + 1);
    const int up = max_of(0, rules.rows - rules.k + 1);
    return 2 * (rules.rows * ((across + 1) / 2) + up * across + up * ((rules.columns + 1) / 2));
}

static const gravity_size *size_for(ttt_rules rules) {
    const int lines = count_lines(rules);
    if (lines > 128)
        return lines > 512 ? &ttt_gravity_4096 : &ttt_gravity_512;
#ifdef __x86_64__
    if (rules.columns == USUAL_COLUMNS && rules.k == USUAL_K && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi2"))
        return &ttt_gravity_usual;
#endif
    return &ttt_gravity_128;
}

static reply prove(ttt_solver *solver, const question *asked) {
    return size_for(solver->rules)->prove(solver, asked);
}

static estimate search(ttt_solver *solver, const search_goal *goal) {
    return size_for(solver->rules)->search(solver, goal);
}

static reply prove_short_win(ttt_solver *solver, const question *asked) {
    question limited = *asked;
    limited.moves = asked->game->empty_cells / 2;
    const reply soonest = ttt_solver_soonest(solver, limited, prove);
    return soonest.found == YES ? soonest : (reply){UNKNOWN, NO_CELL, 0};
}

/* With no limit on moves, a proof may pass by a short win, and on a large board never come back. */
static void ask(ttt_solver *solver, int live, uint64_t nodes, knowledge *known) {
    const uint64_t for_short = live > MANY_CELLS ? nodes : nodes / MINOR_SHARE;
    ttt_solver_ask_one(solver, prove_short_win, for_short, known, &known->wins);
    ttt_solver_ask_one(solver, prove_short_win, for_short, known, &known->loses);
    ttt_solver_ask(solver, live > MANY_CELLS ? nodes / MINOR_SHARE : nodes, known);
}

engine ttt_gravity_engine(void) {
    engine table = ttt_general_engine();
    table.few_cells = FEW_CELLS;
    table.has_book = true;
    table.prove = prove;
    table.round = ask;
    table.search = search;
    return table;
}
