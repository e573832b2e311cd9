/* The engine's table, which hands each call to the fastest size that holds the board. */
#include "engine/gravity/gravity.h"

enum { FEW_CELLS = 36 };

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

engine ttt_gravity_engine(void) {
    engine table = ttt_general_engine();
    table.few_cells = FEW_CELLS;
    table.has_book = true;
    table.prove = prove;
    return table;
}
