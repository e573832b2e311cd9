/*
 * A strategy of your own for tictactoe. Copy this file to mine.c, build it, and play it:
 *
 *     cc -shared -fPIC mine.c -o mine.so
 *     tictactoe -O plugin:mine.so
 *
 * If cc cannot find ttt/ttt.h, add -I and the include folder of the installation.
 * To see what it prints, add --log FILE to the second command. `man 3 ttt` lists every function.
 */
#include <ttt/ttt.h>

/* How good a move is: 1 if it wins, -1 if it loses or lets the other side win at once, else 0. */
static int worth_of(ttt_game *game, ttt_cell move) {
    const ttt_mark me = ttt_game_turn(game);
    const ttt_mark other = ttt_opponent(me);
    int worth = 0;
    ttt_game_play(game, move);
    if (ttt_game_state(game) == TTT_WIN)
        worth = ttt_game_winner(game) == me ? 1 : -1;
    else if (ttt_game_state(game) == TTT_CONTINUE && ttt_game_winning_cells(game, other, NULL) > 0)
        worth = -1;
    ttt_game_undo(game);
    return worth;
}

/* This is called for each of your moves. It must put a legal one in report->move. */
static ttt_status choose(void *self, const ttt_game *game, const ttt_request *request,
                         ttt_report *report) {
    (void)self; /* for any state of your own; this strategy has none */

    /* Asking for the legal moves makes a strategy fit for every game, gravity and ultimate too. */
    ttt_cell moves[TTT_MAX_CELLS];
    const int count = ttt_game_legal_moves(game, moves);

    /* The game is only lent to you, so try the moves on a copy. */
    ttt_game *copy = NULL;
    const ttt_status status = ttt_game_copy(&copy, game);
    if (status != TTT_OK)
        return status;

    /* Start at a random move, so that games differ. With --seed, the same ones come again. */
    uint64_t seed = request->seed;
    const int first = (int)ttt_random_below(&seed, (uint32_t)count);
    int best = -2;
    for (int i = 0; i < count; i++) {
        const ttt_cell move = moves[(first + i) % count]; /* its row and column count from 0 */
        const int worth = worth_of(copy, move);
        if (worth > best) {
            best = worth;
            report->move = move;
        }
    }
    ttt_game_free(copy);
    return TTT_OK;
}

/* tictactoe looks for this name, and calls it before a game. */
ttt_status ttt_plugin(ttt_strategy *out) {
    out->choose = choose;
    return TTT_OK;
}
