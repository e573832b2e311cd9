/* Alpha-beta over the hottest few moves, ever deeper. It only guesses. */
#include "engine/cube/cube.h"

#include "engine/cube/forcing.h"

enum { FORCING_NODES = 200, WIDTH = 5, ROOT_WIDTH = 12, NOISE = 4 };

static const cube_weights HEAT = {{0, 9000, 10, 24, 8, 2}, {0, 3000, 30, 18, 6, 2}};

/* The mover's score. On side 4 it fits the results of self-play; on side 5 those are all draws. */
static const cube_weights WORTH[] = {{{0, 0, 248, 60, 4}, {0, 0, -248, -52, -2}},
                                     {{0, 0, 30, 12, 4, 1}, {0, 0, -30, -12, -4, -1}}};

typedef struct {
    budget *work;
    const cube_weights *worth;
} cube_searcher;

static int look(const cube_searcher *self, const cube_position *at, int depth, int ply, int alpha,
                int beta) {
    if (any_in(at->waiter.lacking[0]))
        return ply - WIN_SCORE;
    if (budget_spend(self->work) || !any_in(at->empty))
        return 0;
    const forced_win win = ttt_cube_forced_win(at, ANY_NUMBER, FORCING_NODES, self->work);
    if (win.moves > 0)
        return WIN_SCORE - ply - (2 * win.moves - 1);
    const bitset blocks = gaps_of(at, &at->waiter, at->waiter.lacking[1]);
    if (depth <= 0 && !any_in(blocks))
        return ttt_cube_weigh(at, *self->worth);
    cube_move moves[CUBE_BITS];
    const int count = ttt_cube_rank(at, any_in(blocks) ? blocks : at->empty, HEAT, moves);
    int best = -WIN_SCORE;
    /* A move that loses does not use up the width, so that every defence is found. */
    for (int i = 0, width = WIDTH; i < count && width > 0 && best < beta && !self->work->stopped;
         i++) {
        const cube_position next = after_move(at, moves[i].cell);
        const int score =
            -look(self, &next, depth - !any_in(blocks), ply + 1, -beta, -max_of(alpha, best));
        best = max_of(best, score);
        width -= !is_decided(score);
    }
    return best;
}

/* Searches the moves to one depth. They are left sorted, with their scores for their heat. */
static estimate look_at_root(const cube_searcher *self, const cube_position *at, cube_move *moves,
                             int count, estimate last) {
    const int depth = last.depth + 1;
    estimate best = {NO_CELL, -WIN_SCORE, depth};
    for (int i = 0; i < count && (i < ROOT_WIDTH || depth <= 2 || best.score < -DECIDED_SCORE);
         i++) {
        const int cell = moves[i].cell;
        const cube_position next = after_move(at, cell);
        /* A little noise makes games differ. */
        const int noise =
            (int)(scramble(self->work->request->seed ^ scramble((uint64_t)cell)) % NOISE);
        int score = -look(self, &next, depth - 1, 1, -WIN_SCORE, NOISE - best.score);
        if (self->work->stopped) /* a move that may lose is better than one that does */
            return best.score >= -DECIDED_SCORE ? best : (estimate){cell, last.score, last.depth};
        score += is_decided(score) ? 0 : noise;
        if (score > best.score)
            best = (estimate){cell, score, depth};
        put_in_order(moves, i, (cube_move){cell, score});
    }
    return best;
}

estimate ttt_cube_search(ttt_solver *solver, const search_goal *goal) {
    cube_lines lines[2];
    const cube_position at = ttt_cube_load(&solver->game, lines);
    const cube_searcher self = {&solver->work, &WORTH[solver->rules.k == CUBE_LONGEST_SIDE]};
    bitset cells = at.empty;
    for (int cell = 0; cell < CUBE_BITS; cell++)
        if (set_has(&goal->skipped, cell))
            cells &= ~just(cell);
    cube_move moves[CUBE_BITS];
    const int count = ttt_cube_rank(&at, cells, HEAT, moves);
    estimate found = {NO_CELL, 0, 0};
    const limit whole = ttt_budget_slice(self.work, nodes_for_depth(goal->depth));
    for (bool goes_on = count > 0; goes_on;) {
        found = look_at_root(&self, &at, moves, count, found);
        const bool has_choice = count > 1 && moves[1].heat >= -DECIDED_SCORE;
        goes_on = !self.work->stopped && !is_decided(found.score) &&
                  found.depth < min_of(size_of(at.empty), MAX_DEPTH) &&
                  (has_choice || goal->needs_score);
    }
    ttt_budget_restore(self.work, whole);
    return found;
}
