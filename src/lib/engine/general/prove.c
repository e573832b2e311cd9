/* The general prover: minimax on the plain board, with a table of what it has proved. */
#include "engine/general/general.h"

enum { MIRRORS = 8 };

/** A position's key in each of its mirror images. The least of them is the same for all. */
typedef struct {
    uint64_t of[MIRRORS];
} keys;

typedef struct {
    ttt_game game;
    const question *asked;
    int16_t image[TTT_MAX_CELLS][MIRRORS];
    int refutations[2][TTT_MAX_CELLS]; /* how often each side's move has settled a position */
    int move; /* that settled the position just left, in favour of its mover */
} trial;

static keys with(const trial *search, keys key, int cell, int mark) {
    for (int i = 0; i < MIRRORS; i++)
        key.of[i] ^= scramble((uint64_t)search->image[cell][i] << 8 | (uint64_t)mark);
    return key;
}

static uint64_t key_of(const trial *search, keys key) {
    const ttt_game *game = &search->game;
    if (game->kind.recalls_last_move && game->board.last_move.row >= 0)
        key = with(search, key, cell_index(game->rules, game->board.last_move), '@');
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < MIRRORS; i++)
        least = key.of[i] < least ? key.of[i] : least;
    return scramble(least + (uint64_t)search->asked->attacker * 256 + ttt_game_turn(game));
}

/* The table has no entries for a limit of 0, which is enough where the other side can lose alone.
 */
static int as_kept(int moves) {
    return moves == ANY_NUMBER ? moves : moves + 1;
}

/* What is known without trying any move. */
static answer look_up(const trial *search, keys key, int moves) {
    const ttt_game *game = &search->game;
    const ttt_mark attacker = search->asked->attacker;
    if (game->state != TTT_CONTINUE)
        return game->winner == attacker ? YES : NO;
    if (moves == 0 && (ttt_game_turn(game) == attacker || !game->kind.line_loses))
        return NO;
    return ttt_proof_find(search->asked->table, key_of(search, key), as_kept(moves), &(int){0});
}

static answer try_moves(trial *search, keys key, int moves);

static answer after(trial *search, keys key, ttt_cell cell, int moves, bool goes_deeper) {
    ttt_game *game = &search->game;
    key = with(search, key, cell_index(game->rules, cell), (int)ttt_game_turn(game));
    ttt_game_play(game, cell);
    answer found = look_up(search, key, moves);
    if (found == UNKNOWN && goes_deeper) {
        const uint64_t nodes_before = search->asked->work->nodes;
        found = try_moves(search, key, moves);
        ttt_proof_keep(search->asked->table, key_of(search, key), as_kept(moves), found, NO_CELL,
                       search->asked->work->nodes - nodes_before);
    }
    ttt_game_undo(game);
    search->move = cell_index(game->rules, cell);
    return found;
}

/* A first pass looks for a move that settles it at once, and puts the open ones in order. */
static answer try_moves(trial *search, keys key, int moves) {
    const ttt_rules rules = search->game.rules;
    const bool attacking = ttt_game_turn(&search->game) == search->asked->attacker;
    const answer wanted = attacking ? YES : NO;
    int *refutations = search->refutations[attacking];
    moves -= attacking && moves != ANY_NUMBER;
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(&search->game, cells);
    int open = 0;
    for (int i = 0; i < count; i++) {
        const ttt_cell cell = cells[i];
        if (budget_spend(search->asked->work))
            return UNKNOWN;
        const answer found = after(search, key, cell, moves, false);
        if (found == wanted)
            return found;
        if (found != UNKNOWN)
            continue;
        int at = open++;
        for (; at > 0 && refutations[cell_index(rules, cells[at - 1])] < refutations[search->move];
             at--)
            cells[at] = cells[at - 1];
        cells[at] = cell;
    }
    for (int i = 0; i < open; i++) {
        const answer found = after(search, key, cells[i], moves, true);
        refutations[search->move] += found == wanted && refutations[search->move] < INT16_MAX;
        if (found == wanted || found == UNKNOWN)
            return found;
    }
    return attacking ? NO : YES;
}

reply ttt_prove_plainly(ttt_solver *solver, const question *asked) {
    const ttt_game *game = asked->game;
    trial search = {.asked = asked};
    ttt_game_assign(&search.game, game);
    keys key = {{0}};
    for (int index = 0; index < area_of(solver->rules); index++) {
        for (int i = 0; i < MIRRORS; i++) {
            ttt_cell cell = cell_at(solver->rules, index);
            const bool exists = game->kind.mirror(solver->rules, i, &cell);
            search.image[index][i] = (int16_t)(exists ? cell_index(solver->rules, cell) : index);
        }
        if (game->cells[index] != TTT_EMPTY)
            key = with(&search, key, index, game->cells[index]);
    }
    const answer found = try_moves(&search, key, asked->moves);
    return (reply){found, favours_mover(asked, found) ? search.move : NO_CELL,
                   found == YES && asked->moves != ANY_NUMBER ? asked->moves : 0};
}
