/* Proofs of a win on boards too large to search in full. */
#include "engine/prove/fours.h"
#include "engine/prove/on_position.h"

/* Keeps these entries apart from others for the same position. */
static const uint64_t THREATS_KEY = 0xbb67ae8584caa73bU;

typedef struct {
    position *board;
    proof_table *table;
    budget *work;
    four_search fours; /* without a table: the quick kind */
    searcher *guide;
    uint64_t twin; /* what turns a key into that of a like position, already won; or 0 */
    int move;      /* that wins the attacker's node just left */
} hunt;

static bool attack(hunt *search);
static bool defend(hunt *search);

/* Whether the attacker wins after `cell`, played by whichever side `next` does not speak for. */
static bool wins_after(hunt *search, int cell, bool (*next)(hunt *)) {
    if (is_forbidden(search->board, cell))
        return next == attack;
    ttt_position_play(search->board, cell);
    const bool won = next(search);
    ttt_position_undo(search->board, cell);
    search->move = cell;
    return won;
}

static bool wins_after_pass(hunt *search) {
    ttt_position_pass(search->board);
    const bool won = attack(search);
    position_unpass(search->board);
    return won;
}

/* Most replies to a quiet move are beside the point, and lose as the one before them did. */
static int choose_attack(hunt *search, uint64_t key) {
    if (!search->twin)
        return ttt_winning_move(search->guide, search->work);
    int cell = NO_CELL;
    const answer twin = ttt_proof_find(search->table, key ^ search->twin, ANY_NUMBER, &cell);
    return twin == YES && set_has(&search->board->empty, cell) ? cell : NO_CELL;
}

static bool attack(hunt *search) {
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
               wins_after(search, blocks[0], defend);

    const uint64_t key = board->now->key ^ THREATS_KEY;
    if (ttt_proof_find(search->table, key, ANY_NUMBER, &search->move) == YES)
        return true;
    const uint64_t nodes_before = search->work->nodes;
    const int cell = choose_attack(search, key);
    const bool won = cell != NO_CELL && wins_after(search, cell, defend);
    if (won)
        ttt_proof_keep(search->table, key, ANY_NUMBER, YES, cell,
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

static bool defend(hunt *search) {
    const position *board = search->board;
    const side_id defender = board->now->turn;
    const side_id attacker = other(defender);
    if (budget_spend(search->work) || board->now->empty_count == 0 ||
        threat_count(board, defender, THREAT_FIVE) > 0)
        return false;
    if (threat_count(board, attacker, THREAT_FIVE) > 0) {
        int blocks[MOST_BLOCKS];
        int left = ttt_position_blocks(search->board, blocks);
        while (left > 0 && wins_after(search, blocks[left - 1], attack))
            left--;
        return left == 0;
    }
    if (threat_count(board, defender, THREAT_OPEN_FOUR) > 0)
        return false;

    cellset defences;
    const bool is_quiet = !find_threat(search, &defences);
    if (is_quiet)
        defences = board->empty;
    const bool may_pass = is_quiet && board->line_rules[SIDE_X].has_fouls;
    if (may_pass && !wins_after_pass(search))
        return false;
    move_list moves;
    ttt_list_moves(&search->guide->judge, &defences, &moves);
    for (int cell, last = NO_CELL; (cell = moves_next(&moves)) != NO_CELL; last = cell) {
        bool lost = false;
        if (is_quiet && (last != NO_CELL || may_pass) && !search->twin) {
            search->twin =
                (last != NO_CELL ? mark_key(defender, last) : 0) ^ mark_key(defender, cell);
            lost = wins_after(search, cell, attack);
            search->twin = 0;
        }
        if (!lost && !wins_after(search, cell, attack))
            return false;
    }
    return true;
}

reply ttt_prove_by_fours(position *board, const question *asked) {
    ttt_position_load(board, asked->game);
    four_search search = {board, asked->work, NULL, {0}};
    int moves = ttt_shortest_fours(&search);
    search.table = asked->table;
    if (moves == 0)
        moves = ttt_find_fours(&search, MAX_FOURS);
    return (reply){moves > 0 ? YES : UNKNOWN, search.line[0], moves};
}

reply ttt_prove_by_threats(searcher *guide, const question *asked) {
    position *board = guide->board;
    hunt search = {board, asked->table, asked->work, {board, asked->work, NULL, {0}}, guide,
                   0,     NO_CELL};
    const bool attacker_moves = ttt_game_turn(asked->game) == asked->attacker;
    ttt_position_load(board, asked->game);
    const bool won = (attacker_moves ? attack : defend)(&search);
    return (reply){won ? YES : UNKNOWN, won && attacker_moves ? search.move : NO_CELL, 0};
}
