#include <ttt/puzzle.h>
#include <ttt/variant.h>

#include "coach/chance.h"
#include "engine/prove/fours.h"
#include "engine/solver.h"
#include "formats/text.h"
#include "strategy/heuristic.h"

enum {
    SMALL_BOARD = 64,
    NODES_FOR_A_SMALL_ONE = 20000,
    NODES_FOR_A_LARGE_ONE = 2000000,
    MOST_GAMES = 20000,
    NODES_TO_JUDGE = 200000,
    NODES_FOR_A_GLANCE = 10000,
    LONGEST_QUICK_WIN = 8,
    MOST_DEFENCES = 3,
    MOST_PARRIES = 10, /* of the plain threat; some lose to a longer one */
    MOVES_LONGER = 3,
    /* After so much work, a defence need only look sound. */
    NODES_FOR_A_PROVED_DEFENCE = 1500000,
    MOST_CHANCE_AGAINST_A_DEFENCE = 60
};

/** What is left of the legal moves when those that are proved to lose are struck out. */
typedef struct {
    ttt_cell cells[MOST_PARRIES + 1];
    int count, losing;
    int shortest, longest; /* of the other side's quick wins after a losing move */
} defences;

/* Whether puzzles are found by trying everything, and not by fours. */
static bool is_small(const ttt_solver *solver) {
    return !is_plain(&solver->game) || area_of(solver->rules) <= SMALL_BOARD;
}

static reply soonest(ttt_solver *solver, ttt_mark winner, int most) {
    const bool by_rule = !is_small(solver) || solver->rule != TTT_FREESTYLE;
    if (!by_rule)
        solver->engine.prepare(solver);
    return ttt_solver_soonest(solver, question_of(solver, winner, most),
                              by_rule ? ttt_solver_by_rule : solver->engine.prove);
}

ttt_status ttt_solve_within(ttt_solver *solver, const ttt_game *game, ttt_mark winner, int most,
                            const ttt_request *request, ttt_report *report) {
    const ttt_status begun = ttt_solver_begin(solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    if (ttt_game_state(game) != TTT_CONTINUE)
        return TTT_GAME_OVER;
    const reply found = soonest(solver, winner, most);
    report->move = found.cell != NO_CELL ? cell_at(solver->rules, found.cell)
                                         : ttt_heuristic_move(game, CAREFUL, request->seed);
    report->moves = found.moves;
    if (found.found == YES)
        report->verdict = winner == ttt_game_turn(game) ? TTT_VERDICT_WIN : TTT_VERDICT_LOSS;
    const ttt_status status = ttt_solver_end(solver);
    return status == TTT_OK && found.found == UNKNOWN ? TTT_FAILED : status;
}

/* The mover's soonest win within `most` moves, if it is cheap to prove. */
static reply cheap_win(ttt_solver *solver, int most) {
    const limit whole = ttt_budget_slice(&solver->work, is_small(solver) ? NODES_FOR_A_SMALL_ONE
                                                                         : NODES_FOR_A_LARGE_ONE);
    const reply found = soonest(solver, ttt_game_turn(&solver->game), most);
    ttt_budget_restore(&solver->work, whole);
    return found;
}

/* A win for the mover that is found in a blink. On a large board that is one by fours. */
static reply quick_win(ttt_solver *solver, int most) {
    if (is_small(solver))
        return cheap_win(solver, most);
    const searcher *search = ttt_solver_searcher(solver);
    if (!search)
        return (reply){UNKNOWN, NO_CELL, 0};
    ttt_position_load(search->board, &solver->game);
    four_search fours = {.board = search->board, .work = &solver->work};
    const int moves = ttt_shortest_fours(&fours);
    return moves > 0 && moves <= most ? (reply){YES, fours.line[0], moves}
                                      : (reply){UNKNOWN, NO_CELL, 0};
}

/* What `nodes` prove for the mover. A quick win goes first, as it is the plainest refutation. */
static knowledge judge(ttt_solver *solver, uint64_t nodes) {
    knowledge known = {.move = NO_CELL};
    if (ttt_game_state(&solver->game) != TTT_CONTINUE) {
        known.outcome = final_outcome(&solver->game);
        return known;
    }
    const reply win = quick_win(solver, LONGEST_QUICK_WIN);
    if (win.found == YES)
        return (knowledge){.outcome = {TTT_VERDICT_WIN, win.moves}, .move = win.cell};
    ttt_solver_prove(solver, nodes, &known);
    return known;
}

ttt_status ttt_puzzle_judge(ttt_solver *solver, const ttt_game *game, const ttt_request *request,
                            ttt_report *report) {
    const ttt_status begun = ttt_solver_begin(solver, game, request, report);
    if (begun != TTT_OK)
        return begun;
    const knowledge known = judge(solver, NODES_TO_JUDGE);
    ttt_solver_report(solver, &known);
    ttt_solver_ensure_move(solver);
    return ttt_solver_end(solver);
}

/*
 * Strikes out the moves that lose within `most`, and if it is `thorough`, any that are judged to.
 * It gives up once more than `room` are left.
 */
static defences find_defences(ttt_solver *solver, int most, int room, bool is_thorough) {
    ttt_game *game = &solver->game;
    ttt_cell legal[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, legal);
    defences left = {.shortest = most};
    for (int i = 0; i < count && left.count <= room; i++) {
        ttt_game_play(game, legal[i]);
        const bool is_judged = is_thorough || ttt_game_state(game) != TTT_CONTINUE;
        ttt_outcome theirs = {TTT_VERDICT_WIN, 0};
        if (is_judged)
            theirs = judge(solver, NODES_TO_JUDGE).outcome;
        else if ((theirs.moves = quick_win(solver, most).moves) == 0)
            theirs.verdict = TTT_VERDICT_UNKNOWN;
        ttt_game_undo(game);
        if (theirs.verdict != TTT_VERDICT_WIN) {
            left.cells[left.count++] = legal[i];
            continue;
        }
        left.losing++;
        left.longest = max_of(left.longest, theirs.moves);
        left.shortest = theirs.moves > 0 ? min_of(left.shortest, theirs.moves) : left.shortest;
    }
    return left;
}

/* Whether the move just made is proved to hold or, where that is out of reach, looks as if it does.
 */
static bool has_held(ttt_solver *solver) {
    const bool needs_proof = is_small(solver) && solver->work.nodes < NODES_FOR_A_PROVED_DEFENCE;
    const search_goal goal = {.needs_score = true};
    if (!needs_proof && ttt_game_state(&solver->game) == TTT_CONTINUE &&
        ttt_chance_of(&solver->game, ttt_solver_search(solver, &goal, NODES_FOR_A_GLANCE).score) >
            MOST_CHANCE_AGAINST_A_DEFENCE)
        return false;
    const ttt_verdict theirs = judge(solver, NODES_TO_JUDGE).outcome.verdict;
    return theirs == TTT_VERDICT_UNKNOWN ? !needs_proof && !solver->work.stopped
                                         : theirs != TTT_VERDICT_WIN;
}

static bool is_defence(ttt_solver *solver, int moves) {
    defences left = find_defences(solver, moves, MOST_PARRIES, false);
    /* No move may let the other side win at once, and the mover must have nothing better to do. */
    if (left.count > MOST_PARRIES || left.shortest < 2 || left.longest != moves ||
        quick_win(solver, LONGEST_QUICK_WIN).found == YES)
        return false;
    left = find_defences(solver, moves + MOVES_LONGER, MOST_DEFENCES, false);
    bool holds = left.count > 0 && left.count <= MOST_DEFENCES && left.losing >= left.count;
    for (int i = 0; i < left.count && holds; i++) {
        ttt_game_play(&solver->game, left.cells[i]);
        holds = has_held(solver);
        ttt_game_undo(&solver->game);
    }
    solver->game.length = solver->game.ply; /* a move left to redo would give it away */
    return holds;
}

static bool is_win(ttt_solver *solver, int moves) {
    return (is_small(solver) || quick_win(solver, moves).moves == moves) &&
           cheap_win(solver, moves).moves == moves;
}

/* Plays on until it meets a puzzle. A first move that only blocks would give it away. */
static bool play_to_puzzle(ttt_solver *solver, ttt_puzzle_kind kind, int moves, uint64_t *seed) {
    ttt_game *game = &solver->game;
    habits style = CAREFUL;
    style.choosy = is_small(solver) ? 0 : 30;
    const int notices = moves == 2 ? 70 : 100;
    /* Defences are rare in a solid board, and to try each of its moves for a gift is slow. */
    const bool hurries = kind == TTT_PUZZLE_DEFEND && ttt_game_layers(game) > 1;
    while (ttt_game_state(game) == TTT_CONTINUE && !ttt_budget_check(&solver->work)) {
        const bool is_quiet =
            ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), NULL) == 0;
        if (is_quiet && (kind == TTT_PUZZLE_WIN ? is_win : is_defence)(solver, moves))
            return true;
        style.overlooks = hurries && is_quiet ? 100 : 0;
        style.notices = hurries && is_quiet ? 0 : notices;
        ttt_game_play(game, ttt_heuristic_move(game, style, ttt_random_below(seed, UINT32_MAX)));
    }
    return false;
}

ttt_status ttt_puzzle_make_kind(ttt_solver *solver, const ttt_game *start, ttt_puzzle_kind kind,
                                int moves, const ttt_request *request, ttt_game **out,
                                ttt_problem *problem) {
    *out = NULL;
    if (moves < 2 || (kind != TTT_PUZZLE_WIN && kind != TTT_PUZZLE_DEFEND))
        return TTT_BAD_ARGUMENT;
    const ttt_status begun = ttt_solver_begin(solver, start, request, NULL);
    if (begun != TTT_OK)
        return begun;
    const bool has_room = moves <= (ttt_game_empty_cells(start, NULL) + 1) / 2;
    uint64_t seed = request->seed;
    int games = 0;
    for (; has_room && games < MOST_GAMES && !solver->work.stopped && !solver->out_of_memory;
         games++) {
        ttt_game_assign(&solver->game, start);
        if (play_to_puzzle(solver, kind, moves, &seed))
            return ttt_game_copy(out, &solver->game);
    }
    if (has_room)
        ttt_complain(problem, 0, "no %swin in %d was proved in %d games on this board",
                     kind == TTT_PUZZLE_WIN ? "" : "defence against a ", moves, games);
    else
        ttt_complain(problem, 0, "this board has no room for a win in %d", moves);
    const ttt_status status = ttt_solver_end(solver);
    return status == TTT_OK ? TTT_FAILED : status;
}

ttt_status ttt_puzzle_make(ttt_solver *solver, const ttt_game *start, int moves,
                           const ttt_request *request, ttt_game **out, ttt_problem *problem) {
    return ttt_puzzle_make_kind(solver, start, TTT_PUZZLE_WIN, moves, request, out, problem);
}

/* These two return NULL, or else why the position is no such puzzle. */
static const char *measure_win(ttt_solver *solver, int *moves) {
    const ttt_outcome own = judge(solver, NODES_TO_JUDGE).outcome;
    if (own.verdict != TTT_VERDICT_WIN)
        return "no win is found";
    /* A win whose proof gives no length is likely to be too long to measure. */
    const limit whole = ttt_budget_slice(&solver->work, own.moves > 0 ? ALL_NODES : NODES_TO_JUDGE);
    *moves = cheap_win(solver, own.moves > 0 ? own.moves : LONGEST_QUICK_WIN).moves;
    ttt_budget_restore(&solver->work, whole);
    return NULL;
}

static const char *measure_defence(ttt_solver *solver, int *moves) {
    const defences left = find_defences(solver, LONGEST_QUICK_WIN, MOST_DEFENCES, true);
    *moves = left.longest > 0 ? left.shortest : 0;
    if (left.count > MOST_DEFENCES)
        return "more than three moves seem to hold";
    return left.count == 0    ? "every move loses"
           : left.losing == 0 ? "no move is found to lose"
                              : NULL;
}

ttt_status ttt_puzzle_measure(ttt_solver *solver, const ttt_game *game, ttt_puzzle_kind kind,
                              const ttt_request *request, int *moves, ttt_problem *problem) {
    *moves = 0;
    const ttt_status begun = ttt_solver_begin(solver, game, request, NULL);
    if (begun != TTT_OK)
        return begun;
    if (ttt_game_state(game) != TTT_CONTINUE) {
        ttt_complain(problem, 0, "the game is over");
        return TTT_GAME_OVER;
    }
    const char *fault = (kind == TTT_PUZZLE_WIN ? measure_win : measure_defence)(solver, moves);
    if (fault)
        ttt_complain(problem, 0, "%s", fault);
    const ttt_status status = ttt_solver_end(solver);
    return status == TTT_OK && fault ? TTT_FAILED : status;
}

ttt_status ttt_puzzle_missed(ttt_solver *solver, const ttt_game *game, int most,
                             const ttt_request *request, int *moves) {
    *moves = 0;
    const ttt_status begun = ttt_solver_begin(solver, game, request, NULL);
    if (begun != TTT_OK)
        return begun;
    const ttt_mark mover = ttt_opponent(ttt_game_turn(game));
    /* On a large board most wins begin with a three, which only the full judge sees. */
    if (ttt_game_state(game) == TTT_CONTINUE && ttt_game_undo(&solver->game) == TTT_OK &&
        (is_small(solver) || judge(solver, NODES_FOR_A_GLANCE).outcome.verdict == TTT_VERDICT_WIN))
        *moves = cheap_win(solver, most).moves;
    ttt_game_seek(&solver->game, ttt_game_ply(game));
    /* A slower win is still a win, so the move has as long as any puzzle allows. */
    const bool missed = *moves >= 2 && soonest(solver, mover, max_of(*moves, most - 1)).found == NO;
    const ttt_status status = ttt_solver_end(solver);
    return status == TTT_OK && !missed ? TTT_FAILED : status;
}
