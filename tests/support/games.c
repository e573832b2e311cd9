#include "support/games.h"

ttt_game *game_after(ttt_rules rules, const char *moves) {
    return game_under(TTT_FREESTYLE, rules, moves);
}

ttt_game *game_under(ttt_rule rule, ttt_rules rules, const char *moves) {
    ttt_game *game = NULL;
    CHECK_EQUAL(ttt_game_new_under(&game, rules, rule), TTT_OK);
    CHECK_EQUAL(ttt_opening_play(game, moves, NULL), TTT_OK);
    return game;
}

ttt_game *variant_after(const char *name, ttt_rules rules, const char *moves) {
    ttt_game *game = NULL;
    CHECK_EQUAL(ttt_game_new_variant(&game, ttt_variant_find(name), rules, TTT_FREESTYLE, NULL),
                TTT_OK);
    CHECK_EQUAL(ttt_opening_play(game, moves, NULL), TTT_OK);
    return game;
}

ttt_game *game_at(const char *position, int k) {
    ttt_game *game = NULL;
    ttt_problem problem;
    if (ttt_position_parse(position, k, &game, &problem) != TTT_OK)
        FAIL("%s: %s", position, problem.text);
    return game;
}

const char *position_of(const ttt_game *game) {
    char text[TTT_POSITION_CAPACITY];
    ttt_position_to_string(game, text, sizeof text);
    return text_of("%s", text);
}

ttt_cell cell_named(const char *name) {
    ttt_cell cell = {0, 0};
    CHECK_EQUAL(ttt_cell_parse(name, &cell), TTT_OK);
    return cell;
}

int random_between(uint64_t *seed, int least, int most) {
    return least + (int)ttt_random_below(seed, (uint32_t)(most - least + 1));
}

ttt_rules random_rules(uint64_t *seed, int longest, int largest_k) {
    ttt_rules rules;
    do {
        rules.rows = random_between(seed, 1, longest);
        rules.columns = random_between(seed, 1, longest);
        rules.k = random_between(seed, 1, largest_k);
    } while (!ttt_rules_valid(rules));
    return rules;
}

/* A foul is among them. */
static int playable_cells(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    return ttt_game_variant(game) == 0 || ttt_game_state(game) != TTT_CONTINUE
               ? ttt_game_empty_cells(game, cells)
               : ttt_game_legal_moves(game, cells);
}

void play_at_random(ttt_game *game, int empty, uint64_t *seed) {
    ttt_cell cells[TTT_MAX_CELLS];
    while (ttt_game_state(game) == TTT_CONTINUE && ttt_game_empty_cells(game, NULL) > empty)
        ttt_game_play(game, cells[random_between(seed, 0, playable_cells(game, cells) - 1)]);
}

void play_without_ending(ttt_game *game, int empty, uint64_t *seed) {
    ttt_cell cells[TTT_MAX_CELLS];
    for (int refused = 0; refused < 20 && ttt_game_empty_cells(game, NULL) > empty;) {
        ttt_game_play(game, cells[random_between(seed, 0, playable_cells(game, cells) - 1)]);
        refused =
            ttt_game_state(game) == TTT_CONTINUE ? 0 : refused + (ttt_game_undo(game) == TTT_OK);
    }
}

ttt_outcome minimax_move(ttt_game *game, ttt_cell cell) {
    ttt_outcome outcome = {TTT_VERDICT_DRAW, 0};
    ttt_game_play(game, cell);
    if (ttt_game_state(game) == TTT_WIN) {
        const bool fouled = ttt_game_winner(game) == ttt_game_turn(game);
        outcome = fouled ? (ttt_outcome){TTT_VERDICT_LOSS, 0} : (ttt_outcome){TTT_VERDICT_WIN, 1};
    } else if (ttt_game_state(game) == TTT_CONTINUE) {
        const ttt_outcome reply = minimax(game);
        if (reply.verdict == TTT_VERDICT_WIN)
            outcome = (ttt_outcome){TTT_VERDICT_LOSS, reply.moves};
        if (reply.verdict == TTT_VERDICT_LOSS)
            outcome = (ttt_outcome){TTT_VERDICT_WIN, reply.moves + 1};
    }
    ttt_game_undo(game);
    return outcome;
}

ttt_outcome minimax(ttt_game *game) {
    ttt_cell cells[TTT_MAX_CELLS];
    if (ttt_game_winning_cells(game, ttt_game_turn(game), cells) > 0)
        return (ttt_outcome){TTT_VERDICT_WIN, 1};
    ttt_outcome best = {TTT_VERDICT_UNKNOWN, 0};
    for (int i = playable_cells(game, cells) - 1; i >= 0; i--) {
        const ttt_outcome outcome = minimax_move(game, cells[i]);
        const bool better_length = outcome.verdict == TTT_VERDICT_WIN ? outcome.moves < best.moves
                                                                      : outcome.moves > best.moves;
        if (outcome.verdict > best.verdict || (outcome.verdict == best.verdict && better_length))
            best = outcome;
    }
    return best;
}

/* The empty cells that would give the mover its longest run. */
static int cells_that_extend(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    const ttt_cell steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    const int empty = ttt_game_empty_cells(game, cells);
    int count = 0;
    for (int i = 0, longest = 0; i < empty; i++) {
        int best = 0;
        for (int d = 0; d < COUNT(steps); d++) {
            int run = 0;
            for (int way = -1; way <= 1; way += 2)
                for (int n = way;
                     ttt_game_at(game, (ttt_cell){cells[i].row + n * steps[d].row,
                                                  cells[i].column + n * steps[d].column}) ==
                     ttt_game_turn(game);
                     n += way)
                    run++;
            best = run > best ? run : best;
        }
        if (best > longest) {
            longest = best;
            count = 0;
        }
        if (best == longest)
            cells[count++] = cells[i];
    }
    return count;
}

/* The legal moves; where a line loses, those that make none, if there are any. */
static int cells_that_do_not_lose(const ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    const int legal = ttt_game_legal_moves(game, cells);
    int count = 0;
    for (int i = 0; i < legal && ttt_game_line_loses(game); i++)
        if (!ttt_board_makes_line(ttt_game_board(game), cells[i].row, cells[i].column,
                                  (char)ttt_game_turn(game)))
            cells[count++] = cells[i];
    return count > 0 ? count : legal;
}

static ttt_status choose_casually(void *builds, const ttt_game *game, const ttt_request *request,
                                  ttt_report *report) {
    ttt_cell cells[TTT_MAX_CELLS];
    int count = ttt_game_winning_cells(game, ttt_game_turn(game), cells);
    if (count == 0)
        count = ttt_game_winning_cells(game, ttt_opponent(ttt_game_turn(game)), cells);
    if (count == 0)
        count = builds ? cells_that_extend(game, cells) : cells_that_do_not_lose(game, cells);
    uint64_t seed = request->seed;
    report->move = cells[random_between(&seed, 0, count - 1)];
    return TTT_OK;
}

ttt_strategy casual_player(bool builds) {
    static char marker;
    return (ttt_strategy){.choose = choose_casually, .self = builds ? &marker : NULL};
}

ttt_mark play_out(ttt_game *game, const ttt_strategy *x, const ttt_strategy *o, uint64_t nodes,
                  uint64_t seed) {
    while (ttt_game_state(game) == TTT_CONTINUE) {
        const ttt_request request = {.nodes = nodes,
                                     .seed = seed * 1000 + (uint64_t)ttt_game_ply(game)};
        ttt_report report;
        CHECK_EQUAL(
            ttt_strategy_choose(ttt_game_turn(game) == TTT_X ? x : o, game, &request, &report),
            TTT_OK);
        ttt_game_play(game, report.move);
    }
    return ttt_game_winner(game);
}

int count_wins(ttt_rules rules, const ttt_strategy *x, const ttt_strategy *o, ttt_mark side,
               int games) {
    enum { NODES = 5000 };
    ttt_game *game = game_after(rules, "");
    int wins = 0;
    for (int i = 0; i < games; i++) {
        ttt_game_seek(game, 0);
        wins += play_out(game, x, o, NODES, (uint64_t)i) == side;
    }
    ttt_game_free(game);
    return wins;
}
