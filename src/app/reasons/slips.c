#include "app/reasons/slips.h"

#include "app/game_facts.h"
#include "app/reasons/reasons.h"

const slip_info SLIP_TABLE[SLIPS] = {
    [SLIP_MISSED_WIN] = {"missed-win", "missing a win in one"},
    [SLIP_ALLOWED_WIN] = {"allowed-win", "allowing a win in one"},
    [SLIP_MISSED_FORK] = {"missed-fork", "missing a fork"},
    [SLIP_ALLOWED_FORK] = {"allowed-fork", "allowing a fork"},
    [SLIP_GAVE_BOARD] = {"gave-board", "giving a small board away"}};

/* A test of the position after a move. It leaves the game where it stood. */
typedef bool harm_test(ttt_game *game);

static bool any_move_avoids(ttt_game *game, harm_test *harms) {
    ttt_cell cells[TTT_MAX_CELLS];
    bool avoids = false;
    for (int i = ttt_game_legal_moves(game, cells); i-- > 0 && !avoids; ttt_game_undo(game)) {
        ttt_game_play(game, cells[i]);
        avoids = !harms(game);
    }
    return avoids;
}

static bool mover_wins_now(ttt_game *game) {
    return ttt_game_state(game) == TTT_CONTINUE
               ? ttt_game_winning_cells(game, ttt_game_turn(game), NULL) > 0
               : ttt_game_winner(game) == ttt_game_turn(game);
}

/* A fork counts for nothing if the other side can win first. */
static bool mover_wins_by_fork(ttt_game *game) {
    ttt_cell cells[TTT_MAX_CELLS];
    bool wins = mover_wins_now(game);
    for (int i = wins ? 0 : ttt_game_fork_cells(game, ttt_game_turn(game), cells); i-- > 0 && !wins;
         ttt_game_undo(game)) {
        ttt_game_play(game, cells[i]);
        wins = !mover_wins_now(game);
    }
    return wins;
}

static bool mover_takes_board(ttt_game *game) {
    ttt_cell cells[TTT_MAX_CELLS];
    bool takes = false;
    for (int i = ttt_game_legal_moves(game, cells); i-- > 0 && !takes;)
        takes = is_true_of(game, cells[i], TTT_FACT_WINS_BOARD);
    return takes;
}

static bool needlessly(ttt_game *game, ttt_cell move, harm_test *harms) {
    ttt_game_play(game, move);
    const bool is_harmful = harms(game);
    ttt_game_undo(game);
    return is_harmful && any_move_avoids(game, harms);
}

static slip_kind slip_of(ttt_game *game, ttt_cell move) {
    if (mover_wins_now(game))
        return is_true_of(game, move, TTT_FACT_WINS) ? SLIPS : SLIP_MISSED_WIN;
    if (needlessly(game, move, mover_wins_now))
        return SLIP_ALLOWED_WIN;
    if (mover_wins_by_fork(game))
        return is_true_of(game, move, TTT_FACT_FORKS) ? SLIPS : SLIP_MISSED_FORK;
    if (needlessly(game, move, mover_wins_by_fork))
        return SLIP_ALLOWED_FORK;
    return has_small_boards(game) && !is_true_of(game, move, TTT_FACT_WINS_BOARD) &&
                   needlessly(game, move, mover_takes_board)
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
