#include "engine/cube/forcing.h"

#include "engine/prove/proof_table.h"

typedef struct {
    budget *work;
    int nodes_left;
    forced_win found;
} hunt;

/** The cells where the mover would threaten to complete a line. */
typedef struct {
    bitset cells;
    bitset forks; /* those on two such lines */
    /* Threats mostly give the same position in any order, so one that failed is not tried again. */
    bitset spent;
} threats;

static inline threats with_lines(threats known, const cube_position *at, bitset lines) {
    while (any_in(lines)) {
        const bitset gaps = at->mover.lines->cells_of[take_first(&lines)] & at->empty;
        known.forks |= known.cells & gaps;
        known.cells |= gaps;
    }
    return known;
}

/* The threats that set up a fork, if there are any; else those that give another threat. */
static inline bitset most_promising(const cube_position *at, bitset cells, bitset tries) {
    bitset fertile = {0};
    bitset forking = {0};
    for (bitset lines = at->mover.lacking[3]; any_in(lines);) {
        const bitset shared = at->mover.lines->cells_of[take_first(&lines)] & cells;
        fertile |= shared;
        forking |= any_in(rest_of(shared)) ? shared : (bitset){0};
    }
    return any_in(forking & tries) ? forking : fertile;
}

/* Another mark could block this step, or make a threat on a line that the step leaves open. */
static bool add_step(hunt *self, const cube_position *at, int cell) {
    const bitset own = at->mover.lacking[2] & at->mover.lines->through[cell];
    const bitset counters = at->waiter.lacking[2] & ~at->waiter.lines->through[cell];
    self->found.zone |= gaps_of(at, &at->mover, own) | gaps_of(at, &at->waiter, counters);
    self->found.cell = cell;
    self->found.moves++;
    return true;
}

/* The mover cannot win at once. */
static bool force(hunt *self, const cube_position *at, int moves, threats open) {
    if (moves < 2 || self->nodes_left-- <= 0 || budget_spend(self->work))
        return false;
    const bitset blocks = gaps_of(at, &at->waiter, at->waiter.lacking[1]);
    if (any_in(rest_of(blocks)))
        return false;
    const bitset forks = any_in(blocks) ? open.forks & blocks : open.forks;
    if (any_in(forks))
        return add_step(self, at, first_in(forks));
    bitset tries = open.cells & (any_in(blocks) ? blocks : ~open.spent);
    const bitset first = any_in(rest_of(tries)) ? most_promising(at, open.cells, tries) : tries;
    while (any_in(tries) && moves > 2 && self->nodes_left > 0) {
        const int cell = first_in(any_in(tries & first) ? tries & first : tries);
        tries &= ~just(cell);
        const bitset through = at->mover.lines->through[cell];
        const bitset gaps = at->mover.lines->cells_of[first_in(at->mover.lacking[2] & through)];
        cube_position next = *at;
        take_cell(&next.mover, &next.waiter, cell);
        take_cell(&next.waiter, &next.mover, first_in(gaps & at->empty & ~just(cell)));
        next.empty &= ~gaps;
        /* The other threats still stand, unless the block can have been on two lines. */
        const bitset lines = next.mover.lacking[2];
        const threats left =
            any_in(open.forks)
                ? with_lines((threats){.spent = open.spent}, &next, lines)
                : with_lines((threats){.cells = open.cells & ~gaps, .spent = open.spent}, &next,
                             lines & through);
        if (force(self, &next, moves - 1, left))
            return add_step(self, at, cell);
        if (!any_in(next.waiter.lacking[1]))
            open.spent |= just(cell);
    }
    return false;
}

forced_win ttt_cube_forced_win(const cube_position *at, int moves, int nodes, budget *work) {
    if (any_in(at->mover.lacking[1]) && moves > 0) {
        const int cell = first_in(gaps_of(at, &at->mover, at->mover.lacking[1]));
        return (forced_win){1, cell, just(cell)};
    }
    hunt self = {work, nodes, {0}};
    if (force(&self, at, moves, with_lines((threats){0}, at, at->mover.lacking[2])))
        self.found.moves++; /* the one that completes the line */
    return self.found;
}

/* A mark never hurts, so a win against one move also beats every move outside its zone. */
bitset ttt_cube_safe_moves(const cube_position *at, int nodes, budget *work) {
    const cube_position passed = {at->waiter, at->mover, at->empty};
    const forced_win threat = ttt_cube_forced_win(&passed, ANY_NUMBER, nodes, work);
    if (threat.moves == 0)
        return gaps_of(at, &at->mover, open_lines_of(&at->mover)) |
               gaps_of(at, &at->waiter, open_lines_of(&at->waiter));
    bitset safe = threat.zone;
    for (bitset untried = safe; any_in(untried); untried &= safe) {
        const int cell = take_first(&untried);
        const cube_position next = after_move(at, cell);
        const forced_win win = ttt_cube_forced_win(&next, ANY_NUMBER, nodes, work);
        if (win.moves > 0)
            safe &= win.zone & ~just(cell);
    }
    return safe;
}
