/* Holds an engine and its tables, and shares out a budget between the two questions. */
#include "engine/solver.h"

#include "engine/book.h"
#include "rules/allocate.h"

#include <string.h>

enum {
    DEFAULT_MEMORY = 32 << 20,
    LARGEST_ARENA = 8 << 20,
    SMALLEST_ARENA = 64 << 10,
    SHORTENING_NODES = 3000,
    GUESS_NODES = 2000 /* enough for a sensible move where no proof gives one */
};

static engine_maker *const ENGINES[] = {
    [GENERAL_ENGINE] = ttt_general_engine, [ROWS_ENGINE] = ttt_rows_engine,
    [GRAVITY_ENGINE] = ttt_gravity_engine, [ULTIMATE_ENGINE] = ttt_ultimate_engine,
    [CUBE_ENGINE] = ttt_cube_engine,
};

ttt_status ttt_solver_new(ttt_solver **out) {
    *out = ttt_allocate(sizeof **out);
    return *out ? ttt_solver_set_threads(*out, 1) : TTT_NO_MEMORY;
}

static void free_tables(ttt_solver *solver) {
    ttt_release(solver->table.memory);
    ttt_release(solver->exhaustive.arena);
    ttt_search_team_free(solver->team);
    for (int which = 0; which < ROOMS; which++)
        ttt_release(solver->rooms[which]);
    *solver = (ttt_solver){.threads = solver->threads};
}

ttt_status ttt_solver_set_threads(ttt_solver *solver, int threads) {
    if (threads < 1 || threads > TTT_MAX_THREADS)
        return TTT_BAD_ARGUMENT;
    if (threads != solver->threads)
        free_tables(solver);
    solver->threads = threads;
    return TTT_OK;
}

void ttt_solver_free(ttt_solver *solver) {
    if (solver)
        free_tables(solver);
    ttt_release(solver);
}

static size_t within(size_t bytes, size_t least, size_t most) {
    if (bytes < least)
        return least;
    return bytes < most ? bytes : most;
}

size_t ttt_enough_for(ttt_rules rules, size_t bytes) {
    const int cells = rules.rows * rules.columns;
    return cells <= 16 ? within(bytes, 0, (size_t)128 << cells) : bytes;
}

/* Tables that were made for the same rules are kept, and with them every proof. */
static bool make_tables(ttt_solver *solver, const ttt_game *game, size_t memory) {
    const ttt_rules rules = ttt_game_rules(game);
    if (memcmp(&rules, &solver->rules, sizeof rules) == 0 && ttt_game_rule(game) == solver->rule &&
        ttt_game_variant(game) == solver->variant)
        return true;
    free_tables(solver);
    solver->memory = memory > 0 ? memory : DEFAULT_MEMORY;
    const size_t arena_bytes =
        within(ttt_enough_for(rules, solver->memory / 16 / (size_t)solver->threads), SMALLEST_ARENA,
               LARGEST_ARENA) /
        64 * 64;
    solver->exhaustive = (prover){.arena = ttt_allocate(arena_bytes * (size_t)solver->threads),
                                  .arena_bytes = arena_bytes,
                                  .threads = solver->threads,
                                  .order = &ttt_proof_order};
    if (!solver->exhaustive.arena ||
        !ttt_proof_table_init(&solver->table, ttt_enough_for(rules, solver->memory / 3 * 2)))
        return false;
    solver->rules = rules;
    solver->rule = ttt_game_rule(game);
    solver->variant = ttt_game_variant(game);
    solver->engine = ENGINES[game->kind.engine]();
    return true;
}

ttt_status ttt_solver_begin(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_report *report) {
    const budget work = ttt_budget_start(request, report ? report : &solver->own_report);
    const ttt_status status = make_tables(solver, game, request->memory) ? TTT_OK : TTT_NO_MEMORY;
    ttt_game_assign(&solver->game, game);
    *work.report = (ttt_report){.move = {-1, -1}};
    solver->work = work;
    solver->out_of_memory = solver->reads_book = false;
    return status;
}

ttt_status ttt_solver_end(const ttt_solver *solver) {
    solver->work.report->nodes = solver->work.nodes;
    return solver->out_of_memory ? TTT_NO_MEMORY : solver->work.cancelled ? TTT_CANCELLED : TTT_OK;
}

void *ttt_solver_room(ttt_solver *solver, room_id which, size_t bytes) {
    if (!solver->rooms[which])
        solver->rooms[which] = ttt_allocate(bytes + CACHE_LINE);
    char *room = solver->rooms[which];
    solver->out_of_memory |= !room;
    return room ? room + -(uintptr_t)room % CACHE_LINE : NULL;
}

estimate ttt_solver_search(ttt_solver *solver, const search_goal *goal, uint64_t nodes) {
    const limit whole = ttt_budget_slice(&solver->work, nodes);
    const estimate found = solver->engine.search(solver, goal);
    ttt_budget_restore(&solver->work, whole);
    return found;
}

void ttt_solver_guess(ttt_solver *solver, uint64_t nodes) {
    const estimate found = ttt_solver_search(solver, &(search_goal){0}, nodes);
    if (found.move != NO_CELL)
        solver->work.report->move = cell_at(solver->rules, found.move);
    solver->work.report->depth = found.depth;
}

void ttt_solver_ensure_move(ttt_solver *solver) {
    if (solver->game.state == TTT_CONTINUE && same_cell(solver->work.report->move, NO_MOVE))
        ttt_solver_guess(solver, GUESS_NODES);
}

void ttt_solver_ask_one(ttt_solver *solver, prover_of_engine *prove, uint64_t nodes,
                        knowledge *known, reply *open) {
    const question asked = question_for(solver, known, open);
    const limit whole = ttt_budget_slice(asked.work, nodes);
    if (open->found == UNKNOWN && !has_winner(known))
        *open = prove(solver, &asked);
    ttt_budget_restore(asked.work, whole);
}

void ttt_solver_ask(ttt_solver *solver, uint64_t nodes, knowledge *known) {
    ttt_solver_ask_one(solver, solver->engine.prove, nodes, known, &known->wins);
    ttt_solver_ask_one(solver, solver->engine.prove, nodes, known, &known->loses);
}

reply ttt_solver_soonest(ttt_solver *solver, question asked, prover_of_engine *prove) {
    const bool winner_moves = asked.attacker == ttt_game_turn(asked.game);
    const int most = asked.moves;
    reply best = {!winner_moves && ttt_is_decided_now(asked.game) ? YES : NO, NO_CELL, 0};
    for (asked.moves = 1; asked.moves <= most && best.found == NO; asked.moves++) {
        const reply found = prove(solver, &asked);
        const bool has_move = favours_mover(&asked, found.found) && found.cell != NO_CELL;
        best = (reply){found.found, has_move ? found.cell : best.cell,
                       found.found == YES ? asked.moves : 0};
    }
    return best;
}

/* Gives the winner its quickest way, and the loser its longest, as far as that is cheap. */
static void shorten(ttt_solver *solver, question asked, uint64_t nodes, reply *known) {
    asked.moves = (known->moves > 0 ? known->moves : ANY_NUMBER) - 1;
    const limit whole = ttt_budget_slice(asked.work, nodes);
    const reply shorter = ttt_solver_soonest(solver, asked, solver->engine.prove);
    ttt_budget_restore(asked.work, whole);
    known->cell = shorter.cell != NO_CELL ? shorter.cell : known->cell;
    known->moves = shorter.found == YES ? shorter.moves : known->moves;
}

void ttt_solver_prove(ttt_solver *solver, uint64_t nodes, knowledge *known) {
    const ttt_game *game = &solver->game;
    budget *work = &solver->work;
    const limit whole = ttt_budget_slice(work, nodes);
    const int live = solver->engine.prepare(solver);
    const int from_book = solver->reads_book && solver->engine.has_book
                              ? ttt_book_move(ttt_built_in_book(), game)
                              : NO_CELL;
    if (from_book != NO_CELL)
        known->wins = (reply){YES, from_book, 0};

    /* Rounds double, and the table keeps what each proved, so little work is done twice. */
    const uint64_t nodes_before = work->nodes;
    uint64_t round = FIRST_ROUND_NODES;
    do {
        solver->engine.round(solver, live, round, known);
        round *= 2;
    } while (verdict_of(known) == TTT_VERDICT_UNKNOWN && has_round_left(work, round) &&
             !solver->out_of_memory);

    /* After a pass, a second one saves a game that every mark would lose. */
    if (follows_pass(game) && known->loses.found == YES)
        known->wins = known->loses = (reply){NO, NO_CELL, 0};

    const uint64_t spare = live <= 128 ? SHORTENING_NODES + (work->nodes - nodes_before) / 8 : 16;
    reply *deciding = known->wins.found == YES ? &known->wins : &known->loses;
    if (deciding->found == YES && !known->takes_any_win)
        shorten(solver, question_for(solver, known, deciding), spare, deciding);
    known->outcome = (ttt_outcome){verdict_of(known), deciding->found == YES ? deciding->moves : 0};
    known->move = deciding->found == UNKNOWN ? NO_CELL : deciding->cell;
    ttt_budget_restore(work, whole);
}

bool ttt_solver_report(const ttt_solver *solver, const knowledge *known) {
    ttt_report *report = solver->work.report;
    report->verdict = known->outcome.verdict;
    report->moves = known->outcome.moves;
    const bool passes = follows_pass(&solver->game) && report->verdict == TTT_VERDICT_DRAW;
    if (passes || known->move != NO_CELL)
        report->move = passes ? ttt_pass() : cell_at(solver->rules, known->move);
    return passes || known->move != NO_CELL;
}

bool ttt_is_decided_now(const ttt_game *game) {
    if (game->state != TTT_CONTINUE || !game->kind.line_loses)
        return game->state != TTT_CONTINUE;
    ttt_cell cells[TTT_MAX_CELLS];
    int left = ttt_game_legal_moves(game, cells);
    while (left > 0 && game->kind.makes_line(game, ttt_game_turn(game), cells[left - 1]))
        left--;
    return left == 0;
}

ttt_outcome ttt_solver_outcome(ttt_solver *solver, ttt_cell cell, uint64_t nodes) {
    knowledge after = {0};
    ttt_game_play(&solver->game, cell);
    const bool ends_game = ttt_is_decided_now(&solver->game);
    if (ttt_game_state(&solver->game) != TTT_CONTINUE)
        after.outcome = final_outcome(&solver->game);
    else
        ttt_solver_prove(solver, nodes, &after);
    ttt_game_undo(&solver->game);
    return outcome_before(after.outcome, ends_game);
}

void ttt_solver_solve(ttt_solver *solver, knowledge *known) {
    if (ttt_game_state(&solver->game) != TTT_CONTINUE) {
        solver->work.report->verdict = final_outcome(&solver->game).verdict;
        return;
    }
    ttt_solver_prove(solver, ALL_NODES, known);
    ttt_solver_report(solver, known);
}

ttt_status ttt_solve(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                     ttt_report *report) {
    const ttt_status begun = ttt_solver_begin(solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    ttt_solver_solve(solver, &(knowledge){0});
    ttt_solver_ensure_move(solver);
    return ttt_solver_end(solver);
}
