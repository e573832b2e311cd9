/* Ultimate's engine as the solver sees it. */
#include "engine/solver.h"
#include "engine/ultimate/prove.h"
#include "engine/ultimate/search.h"

/* With so few live cells a proof is likely, or else worth a try. */
enum { FEWEST_CELLS = 25, FEW_CELLS = 35 };

static ultimate_searcher *searcher_of(ttt_solver *solver) {
    const size_t most = (size_t)512 << 20;
    const size_t bytes =
        2 * sizeof(ultimate_searcher) + (solver->memory < most ? solver->memory : most) / 4;
    void *room = ttt_solver_room(solver, SEARCH_ROOM, bytes);
    return room ? ttt_ultimate_searcher_in(room, bytes, ttt_ultimate_bytes) : NULL;
}

/* The cells of a finished board no longer count. */
static int live_cells(ttt_solver *solver) {
    const nine_boards boards = ttt_boards_of_game(&solver->game);
    int count = 0;
    for (int board = 0; board < NINE; board++)
        count += count_bits(empty_in(&boards, board));
    return count;
}

static int share_for_proof(ttt_solver *solver) {
    const int live = live_cells(solver);
    return live <= FEWEST_CELLS ? 30 : live <= FEW_CELLS ? 10 : 1;
}

static reply prove(ttt_solver *solver, const question *asked) {
    ultimate_searcher *guide = searcher_of(solver);
    const nine_boards boards = ttt_boards_of_game(asked->game);
    return guide ? ttt_ultimate_prove(&guide->network, &boards, asked)
                 : (reply){UNKNOWN, NO_CELL, 0};
}

static estimate guess(ttt_solver *solver, const search_goal *goal) {
    ultimate_searcher *search = searcher_of(solver);
    if (!search)
        return (estimate){NO_CELL, 0, 0};
    const nine_boards boards = ttt_boards_of_game(&solver->game);
    const limit whole = ttt_budget_slice(&solver->work, nodes_for_depth(goal->depth));
    const estimate found = ttt_ultimate_search(search, &boards, goal, &solver->work);
    ttt_budget_restore(&solver->work, whole);
    return found;
}

engine ttt_ultimate_engine(void) {
    engine table = ttt_general_engine();
    table.few_cells = FEW_CELLS;
    table.prepare = live_cells;
    table.prove = prove;
    table.share_for_proof = share_for_proof;
    table.search = guess;
    return table;
}
