/* The search from the root: iterative deepening, and when to stop. */
#include "engine/search/search.h"

#include "engine/prove/fours.h"
#include "rules/allocate.h"

enum {
    /* Enough to see the simplest tactics, which even a search with no time must. */
    FIRST_ITERATION_NODES = 300,
    /* Once a win or loss is in sight, a few more iterations check it and shorten it. */
    ITERATIONS_AFTER_DECISION = 4,
    /* Starting a thread costs more than a search of this many nodes. */
    LEAST_NODES_TO_SHARE = 2000,
    VARIED_MARKS = 6,
    VARIETY = 4000
};

search_team *ttt_search_team_new(ttt_rules rules, ttt_rule rule, const uint8_t *network_bytes,
                                 size_t bytes, int size) {
    search_team *team = ttt_allocate(sizeof *team + (size_t)size * sizeof *team->members);
    bool made = team && ttt_score_table_init(&team->table, bytes);
    while (made && team->size < size)
        made = ttt_searcher_init(&team->members[team->size++], rules, rule, network_bytes,
                                 &team->table);
    if (!made)
        ttt_search_team_free(team);
    return made ? team : NULL;
}

void ttt_search_team_free(search_team *team) {
    if (!team)
        return;
    for (int i = 0; i < team->size; i++)
        ttt_evaluator_free(&team->members[i].judge);
    ttt_release(team->table.slots);
    ttt_release(team);
}

/* Shakes the move order early in a game, when moves are near equal, so that games differ. */
static void vary_order(searcher *search, uint64_t seed) {
    const position *board = search->board;
    if (board->cell_count - board->now->empty_count >= VARIED_MARKS)
        return;
    for (int cell = 0; cell < board->cell_count; cell++)
        search->history[board->now->turn][cell] = (int16_t)ttt_random_below(&seed, VARIETY);
}

/* The moves that a threat on the board leaves to choose from; all of them if there is none. */
static cellset sensible_moves(position *board) {
    const side_id mover = board->now->turn;
    cellset cells = {{0}};
    int blocks[MOST_BLOCKS];
    if (threat_count(board, mover, THREAT_FIVE) > 0) {
        set_add(&cells, ttt_position_find(board, mover, THREAT_FIVE));
    } else if (threat_count(board, other(mover), THREAT_FIVE) > 0) {
        /* With no defence left, blocking one line still looks less foolish than not. */
        for (int i = max_of(ttt_position_blocks(board, blocks), 1) - 1; i >= 0; i--)
            set_add(&cells, blocks[i]);
    } else if (threat_count(board, mover, THREAT_OPEN_FOUR) > 0) {
        set_add(&cells, ttt_position_find(board, mover, THREAT_OPEN_FOUR));
    } else if (board->now->empty_count == board->cell_count) {
        cells = only_centre(board);
    } else if (!ttt_find_defences(board, &cells)) {
        cells = board->empty;
    }
    return cells;
}

static cellset allowed_moves(searcher *search, cellset cells) {
    cellset allowed = cells = set_minus(cells, search->skipped);
    int cell = NO_CELL;
    for (cell_walk each = walk(&cells); next_cell(&each, &cell);)
        if (is_forbidden(search->board, cell))
            set_remove(&allowed, cell);
    return allowed;
}

/* Picks the most promising move, to fall back on. Returns whether there is a choice to make. */
static bool guess_move(searcher *search) {
    cellset cells = allowed_moves(search, sensible_moves(search->board));
    const bool has_choice = set_has_two(cells);
    if (set_is_empty(cells))
        cells = allowed_moves(search, search->board->empty);
    if (set_is_empty(cells))
        cells = set_minus(search->board->empty, search->skipped);
    move_list moves;
    ttt_order_moves(search, &cells, &moves);
    search->found.move = moves_next(&moves);
    return has_choice;
}

/* Aspiration: a narrow window around the last score is quicker, and is widened when it is wrong. */
static void iterate(searcher *search, int depth) {
    const bool settled = depth > 4 && !is_decided(search->found.score);
    int window = settled ? search->margins[ASPIRATION_WINDOW] : 2 * WIN_SCORE;
    int alpha = max_of(search->found.score - window, -WIN_SCORE);
    int beta = min_of(search->found.score + window, WIN_SCORE);
    search->root_depth = depth * PLY;
    for (;;) {
        const int score = ttt_alpha_beta(search, alpha, beta, search->root_depth, false);
        if (search->work->stopped)
            return;
        search->found.score = score;
        window *= 2;
        if (score <= alpha)
            alpha = max_of(score - window, -WIN_SCORE);
        else if (score >= beta)
            beta = min_of(score + window, WIN_SCORE);
        else
            break;
    }
    search->found.depth = depth;
}

/* Goes on from the depth that the searcher has reached. Returns whether the goal is met. */
static bool deepen(searcher *search, const search_goal *goal) {
    budget *work = search->work;
    const int deepest =
        min_of(goal->depth > 0 ? goal->depth : MAX_DEPTH, 2 * search->board->now->empty_count);
    for (int decided_for = 0;
         search->found.depth < deepest && decided_for < ITERATIONS_AFTER_DECISION;) {
        iterate(search, search->found.depth + 1);
        if (work->stopped)
            return false;
        decided_for = is_decided(search->found.score) ? decided_for + 1 : 0;
        if (work->report && !goal->needs_score) {
            work->report->depth = search->found.depth;
            work->report->move = cell_at(search->board->rules, search->found.move);
            ttt_budget_report(work);
        }
    }
    return true;
}

/* Guesses a move and looks one move ahead. Returns whether there is more to do. */
static bool begin(searcher *search, const search_goal *goal) {
    search->skipped = goal->skipped;
    if (!guess_move(search) && !goal->needs_score)
        return false;
    const limit whole = ttt_budget_grant(search->work, FIRST_ITERATION_NODES);
    iterate(search, 1);
    ttt_budget_restore(search->work, whole);
    return true;
}

static estimate search_alone(searcher *search, const search_goal *goal) {
    if (begin(search, goal))
        deepen(search, goal);
    return search->found;
}

typedef struct {
    search_team *team;
    const ttt_game *game;
    const search_goal *goal;
} shared_search;

/* Lazy sharing: every thread searches the whole tree, and the table sends them different ways. */
static void search_as_member(void *context, int member, budget *work) {
    const shared_search *shared = context;
    searcher *search = &shared->team->members[member];
    if (member == 0) {
        deepen(search, shared->goal);
        return;
    }
    ttt_position_load(search->board, shared->game);
    ttt_searcher_set_root(search, work);
    search_alone(search, shared->goal);
}

estimate ttt_search(search_team *team, const ttt_game *game, const search_goal *goal,
                    budget *work) {
    searcher *leader = &team->members[0];
    team->table.generation++;
    ttt_position_load(leader->board, game);
    ttt_searcher_set_root(leader, work);
    vary_order(leader, work->request->seed);
    if (team->size == 1)
        return search_alone(leader, goal);

    const limit whole = ttt_budget_slice(work, LEAST_NODES_TO_SHARE);
    const bool done = !begin(leader, goal) || deepen(leader, goal);
    ttt_budget_restore(work, whole);
    if (done || work->stopped)
        return leader->found;
    for (int i = 1; i < team->size; i++)
        team->members[i].found.depth = 0;
    ttt_team_run(team->size, search_as_member, &(shared_search){team, game, goal}, work);
    estimate deepest = leader->found;
    for (int i = 1; i < team->size; i++)
        deepest = team->members[i].found.depth > deepest.depth ? team->members[i].found : deepest;
    return deepest;
}

/* The table keeps only part of a key, so its move may be that of another position. */
static bool is_playable(position *board, int move) {
    return move != NO_CELL && move < board->cell_count && set_has(&board->empty, move) &&
           !is_forbidden(board, move);
}

int ttt_expected_move(searcher *search, const ttt_game *game, budget *work) {
    position *board = search->board;
    ttt_position_load(board, game);
    four_search fours = {.board = board, .work = work};
    if (threat_count(board, other(board->now->turn), THREAT_FIVE) == 0 &&
        ttt_shortest_fours(&fours) > 0)
        return fours.line[0];
    const int move = ttt_score_find(search->table, board->now->key).move;
    if (is_playable(board, move))
        return move;
    search->skipped = (cellset){{0}};
    if (board->now->empty_count == 0 || set_count(sensible_moves(board)) == board->now->empty_count)
        return NO_CELL;
    guess_move(search);
    return search->found.move;
}
