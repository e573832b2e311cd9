#include "app/reasons/slips.h"

#include "app/game_facts.h"
#include "app/reasons/reasons.h"

const slip_info SLIP_TABLE[SLIPS] = {
    [SLIP_MISSED_WIN] = {"missed-win", "missing a win in one"},
    [SLIP_ALLOWED_WIN] = {"allowed-win", "allowing a win in one"},
    [SLIP_MISSED_FORK] = {"missed-fork", "missing a fork"},
    [SLIP_ALLOWED_FORK] = {"allowed-fork", "allowing a fork"},
    [SLIP_GAVE_BOARD] = {"gave-board", "giving a small board away"}};

/* With no more legal moves than this, each is tried as a way out. */
enum { FEW_MOVES = 26 };

/* One open three has up to two cells for a fork, and no block stops many more. */
enum { MOST_BLOCKS = 3 };

/* Lists and counts the cells where the side to move can do one kind of harm. */
typedef int harm_finder(ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]);

static int wins(ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    return wins_at_once(game, cells);
}

static int wins_or_forks(ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    const int count = wins_at_once(game, cells);
    return count > 0 ? count : sound_forks(game, cells);
}

static int small_boards(ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    int count = 0;
    for (int i = 0, legal = ttt_game_legal_moves(game, cells); i < legal; i++)
        if (is_true_of(game, cells[i], TTT_FACT_WINS_BOARD))
            cells[count++] = cells[i];
    return count;
}

static bool is_harmless(ttt_game *game, ttt_cell move, harm_finder *find, ttt_cell *harms,
                        int *count) {
    if (ttt_game_play(game, move) != TTT_OK)
        return false;
    const bool has_lost = ttt_game_winner(game) == ttt_game_turn(game);
    *count = find(game, harms);
    ttt_game_undo(game);
    return *count == 0 && !has_lost;
}

/* Where moves are many only the plain blocks are tried, as the end of a game must not wait. */
static bool needlessly(ttt_game *game, ttt_cell move, harm_finder *find) {
    ttt_cell tries[TTT_MAX_CELLS];
    ttt_cell harms[TTT_MAX_CELLS];
    int count = 0;
    if (is_harmless(game, move, find, tries, &count))
        return false;
    if (count == 0 || has_small_boards(game) || ttt_game_legal_moves(game, NULL) <= FEW_MOVES)
        count = ttt_game_legal_moves(game, tries);
    else
        count = clamp(count, 1, MOST_BLOCKS);
    while (count > 0 && !is_harmless(game, tries[count - 1], find, harms, &(int){0}))
        count--;
    return count > 0;
}

static slip_kind slip_of(ttt_game *game, ttt_cell move) {
    ttt_cell cells[TTT_MAX_CELLS];
    if (wins(game, cells) > 0)
        return is_true_of(game, move, TTT_FACT_WINS) ? SLIPS : SLIP_MISSED_WIN;
    if (needlessly(game, move, wins))
        return SLIP_ALLOWED_WIN;
    if (wins_or_forks(game, cells) > 0)
        return is_true_of(game, move, TTT_FACT_FORKS) ? SLIPS : SLIP_MISSED_FORK;
    if (needlessly(game, move, wins_or_forks))
        return SLIP_ALLOWED_FORK;
    return has_small_boards(game) && !is_true_of(game, move, TTT_FACT_WINS_BOARD) &&
                   needlessly(game, move, small_boards)
               ? SLIP_GAVE_BOARD
               : SLIPS;
}

void count_slips(const ttt_game *game, ttt_mark side, int first, int counts[SLIPS]) {
    ttt_game *trial = NULL;
    ttt_game_copy(&trial, game);
    for (int index = ttt_game_ply(game) - 1; trial && index >= first; index--) {
        ttt_game_seek(trial, index);
        const slip_kind slip =
            ttt_game_turn(trial) == side ? slip_of(trial, ttt_game_move(game, index)) : SLIPS;
        if (slip < SLIPS)
            counts[slip]++;
    }
    ttt_game_free(trial);
}
