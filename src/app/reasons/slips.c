#include "app/reasons/slips.h"

const slip_info SLIP_TABLE[SLIPS] = {
    [SLIP_MISSED_WIN] = {"missed-win", "missing a win in one"},
    [SLIP_ALLOWED_WIN] = {"allowed-win", "allowing a win in one"},
    [SLIP_MISSED_FORK] = {"missed-fork", "missing a fork"},
    [SLIP_ALLOWED_FORK] = {"allowed-fork", "allowing a fork"},
    [SLIP_GAVE_BOARD] = {"gave-board", "giving a small board away"}};

void count_slips(const ttt_game *game, ttt_mark side, int first, int counts[SLIPS]) {
    (void)first;
    counts[SLIP_ALLOWED_WIN] += ttt_game_winner(game) == ttt_opponent(side);
}
