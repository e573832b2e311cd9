#include "engine/prove/threats.h"

#include "engine/position/forced.h"
#include "engine/position/moves.h"
#include "engine/prove/fours.h"

enum {
    /* Depth counts the attacker's threats. A move that threatens nothing costs this much more. */
    QUIET_COST = 4,
    /* Besides its threes and fours, the attacker tries this many of its most promising moves. */
    QUIET_CANDIDATES = 4,
    MAX_DEPTH = 60
};

/* Keeps these entries apart from others for the same position. */
static const uint64_t THREATS_KEY = 0xbb67ae8584caa73bU;

typedef struct {
    position *board;
    proof_table *table;
    budget *work;
    four_search fours; /* without a table: the quick kind */
    int move;          /* that wins the attacker's node just left */
} hunt;

static bool attack(hunt *search, int depth);
static bool defend(hunt *search, int depth);

/* Whether the attacker wins after `cell`, played by whichever side `next` does not speak for. */
static bool wins_after(hunt *search, int cell, bool (*next)(hunt *, int), int depth) {
    if (is_forbidden(search->board, cell))
        return next == attack;
    ttt_position_play(search->board, cell);
    const bool won = next(search, depth);
    ttt_position_undo(search->board, cell);
    search->move = cell;
    return won;
}

static void order_moves(const position *board, const cellset *cells, move_list *moves) {
    moves->count = moves->taken = 0;
    int cell = NO_CELL;
    for (cell_walk each = walk(cells); next_cell(&each, &cell);)
        moves_add(moves, cell, pattern_order(board, cell));
}

static bool try_attacks(hunt *search, int depth) {
    const position *board = search->board;
    cellset cells;
    if (!ttt_find_defences(board, &cells))
        cells = board->empty;
    move_list moves;
    order_moves(board, &cells, &moves);
    int threats_left = 0;
    int cell = NO_CELL;
    for (cell_walk each = walk(&cells); next_cell(&each, &cell);)
        threats_left += threat_at(board, board->now->turn, cell) != THREAT_NONE;
    int quiet_left = QUIET_CANDIDATES;
    int order = 0;
    while ((threats_left > 0 || quiet_left > 0) && moves_next(&moves, &cell, &order)) {
        int *left =
            threat_at(board, board->now->turn, cell) != THREAT_NONE ? &threats_left : &quiet_left;
        if ((*left)-- > 0 && wins_after(search, cell, defend, depth - 1))
            return true;
    }
    return false;
}

static bool attack(hunt *search, int depth) {
    const position *board = search->board;
    const side_id defender = other(board->now->turn);
    if (budget_spend(search->work))
        return false;
    if (ttt_find_fours(&search->fours, MAX_FOURS) > 0) {
        search->move = search->fours.line[0];
        return true;
    }
    int blocks[MOST_BLOCKS];
    if (threat_count(board, defender, THREAT_FIVE) > 0)
        return ttt_position_blocks(search->board, blocks) > 0 &&
               wins_after(search, blocks[0], defend, depth);

    const uint64_t key = board->now->key ^ THREATS_KEY;
    const proof known = ttt_proof_find(search->table, key);
    search->move = known.move;
    if (known.wins_within > 0 || known.fails_within >= depth)
        return known.wins_within > 0;
    const uint64_t nodes_before = search->work->nodes;
    const bool won = try_attacks(search, depth);
    if (won || !search->work->stopped)
        record_answer(search->table, key, depth, won ? YES : NO, search->move,
                      search->work->nodes - nodes_before);
    return won;
}

/*
 * Replays the fours in `line`, and gathers every cell where one more mark of the defender could
 * spoil them: the cells that they use, and those where it would have a four of its own on the way.
 */
static void gather_defences(position *board, const int *line, int fours, cellset *cells) {
    const side_id attacker = board->now->turn;
    *cells = set_or(*cells, board->now->fours[other(attacker)]);
    int wins[3];
    const int count = ttt_position_completions(board, attacker, line[0], wins);
    set_add(cells, line[0]);
    for (int i = 0; i < count; i++)
        set_add(cells, wins[i]);
    if (fours == 1)
        return;
    ttt_position_play(board, line[0]);
    ttt_position_play(board, wins[0]);
    gather_defences(board, line + 1, fours - 1, cells);
    ttt_position_undo(board, wins[0]);
    ttt_position_undo(board, line[0]);
}

/* Whether the attacker would win by fours if it moved again; if so, the moves that may stop it. */
static bool find_threat(hunt *search, cellset *defences) {
    ttt_position_pass(search->board);
    const int moves = ttt_find_fours(&search->fours, MAX_FOURS);
    *defences = (cellset){{0}};
    /* Where a mark can cap a line or lift a foul, no cell is known to be beside the point. */
    const line_rule *x_rule = &search->board->line_rules[SIDE_X];
    if (x_rule->can_be_capped || x_rule->has_fouls)
        *defences = search->board->empty;
    else if (moves > 0)
        gather_defences(search->board, search->fours.line, moves - 1, defences);
    position_unpass(search->board);
    return moves > 0;
}

static bool defend(hunt *search, int depth) {
    const position *board = search->board;
    const side_id defender = board->now->turn;
    const side_id attacker = other(defender);
    if (budget_spend(search->work) || board->now->empty_count == 0 ||
        threat_count(board, defender, THREAT_FIVE) > 0)
        return false;
    if (threat_count(board, attacker, THREAT_FIVE) > 0) {
        int blocks[MOST_BLOCKS];
        int left = ttt_position_blocks(search->board, blocks);
        while (left > 0 && wins_after(search, blocks[left - 1], attack, depth))
            left--;
        return left == 0;
    }
    if (threat_count(board, defender, THREAT_OPEN_FOUR) > 0)
        return false;

    cellset defences;
    if (!find_threat(search, &defences)) {
        if (depth <= QUIET_COST)
            return false;
        depth -= QUIET_COST;
        defences = board->empty;
    }
    move_list moves;
    order_moves(board, &defences, &moves);
    int cell = NO_CELL;
    int order = 0;
    while (moves_next(&moves, &cell, &order))
        if (!wins_after(search, cell, attack, depth))
            return false;
    return true;
}

/* The shortest win by fours that the quick search sees, or else any that the full one does. */
static reply win_by_fours(hunt *search) {
    const int shortest = ttt_shortest_fours(&search->fours);
    if (shortest > 0)
        return (reply){YES, search->fours.line[0], shortest};
    four_search full = {search->board, search->work, search->table, {0}};
    const limit whole = ttt_budget_share(search->work, 50);
    const int moves = ttt_find_fours(&full, MAX_FOURS);
    ttt_budget_restore(search->work, whole);
    return (reply){moves > 0 ? YES : UNKNOWN, full.line[0], moves};
}

reply ttt_prove_by_threats(position *board, const question *asked) {
    hunt search = {board, asked->table, asked->work, {board, asked->work, NULL, {0}}, NO_CELL};
    const bool attacker_moves = ttt_game_turn(asked->game) == asked->attacker;
    ttt_position_load(board, asked->game);
    if (attacker_moves) {
        const reply by_fours = win_by_fours(&search);
        if (by_fours.found == YES)
            return by_fours;
    }
    for (int depth = 0; depth <= MAX_DEPTH && !asked->work->stopped; depth++)
        if (attacker_moves ? attack(&search, depth) : defend(&search, depth))
            return (reply){YES, attacker_moves ? search.move : NO_CELL, 0};
    return (reply){UNKNOWN, NO_CELL, 0};
}
