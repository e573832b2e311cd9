/* The engine's operations at one size. The including file defines SIZE, the name of their table. */
#include "engine/gravity/prove.inc"
#include "engine/gravity/search.inc"

static gravity_prover *prover_of(ttt_solver *solver) {
    gravity_prover *self = ttt_solver_room(solver, PROVER_ROOM, sizeof *self);
    if (self && self->board.cells == 0)
        make_grid(&self->board, solver->rules);
    return self;
}

static reply prove(ttt_solver *solver, const question *asked) {
    gravity_prover *self = prover_of(solver);
    if (!self)
        return (reply){UNKNOWN, NO_CELL, 0};
    self->order = ttt_gravity_order;
    self->table = asked->table;
    self->work = asked->work;
    outlook *root = &self->path[0];
    set_position(&self->board, &root->at, asked->game, asked->attacker);
    const result found = settle_root(self, root, asked->moves);
    if (found.column < 0 && asked->work->stopped)
        return (reply){UNKNOWN, NO_CELL, 0};
    const int cell = found.column < 0 ? NO_CELL : cell_in(&self->board, &root->at, found.column);
    return found.end == TOO_LATE ? (reply){NO, cell, 0}
                                 : (reply){YES, cell, (found.end - root->at.marks + 1) / 2};
}

static estimate search(ttt_solver *solver, const search_goal *goal) {
    const gravity_prover *with_grid = prover_of(solver);
    gravity_searcher *self = ttt_solver_room(solver, SEARCH_ROOM, sizeof *self);
    if (!with_grid || !self)
        return (estimate){NO_CELL, 0, 0};
    self->board = &with_grid->board;
    self->work = &solver->work;
    return deepen(self, &solver->game, goal);
}

const gravity_size SIZE = {prove, search};
