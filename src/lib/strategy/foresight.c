#include "strategy/foresight.h"

#include "rules/game.h"

gain ttt_gain_of(ttt_game *game, ttt_cell cell) {
    const ttt_mark mover = ttt_game_turn(game);
    ttt_game_play(game, cell);
    const gain made = game->winner == mover                        ? GAINS_GAME
                      : ttt_game_group_winner(game, cell) == mover ? GAINS_GROUP
                                                                   : GAINS_NOTHING;
    ttt_game_undo(game);
    return made;
}

gain ttt_gift_of(ttt_game *game, ttt_cell cell) {
    ttt_cell answers[TTT_MAX_CELLS];
    ttt_game_play(game, cell);
    gain most = game->winner == ttt_game_turn(game) ? GAINS_GAME : GAINS_NOTHING;
    /* Where a line loses, no answer wins. */
    for (int i = game->kind.line_loses ? 0 : ttt_game_legal_moves(game, answers); i-- > 0;) {
        const gain made = ttt_gain_of(game, answers[i]);
        most = made > most ? made : most;
    }
    ttt_game_undo(game);
    return most;
}

int ttt_new_wins(const ttt_game *game, ttt_mark side, ttt_cell cell) {
    /* Where the last move decides what may be played, the other side need not allow any. */
    if (game->kind.recalls_last_move || game->kind.line_loses)
        return 0;
    ttt_game with;
    ttt_game without;
    ttt_game_assign(&with, game);
    ttt_game_assign(&without, game);
    with.cells[cell_index(game->rules, cell)] = (char)side;
    without.cells[cell_index(game->rules, cell)] = TTT_EMPTY;
    int count = 0;
    for (int index = 0; index < area_of(game->rules); index++) {
        const ttt_cell each = cell_at(game->rules, index);
        count += with.cells[index] == TTT_EMPTY && wins_at(&with, side, each) &&
                 !wins_at(&without, side, each);
    }
    return count;
}
