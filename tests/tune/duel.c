#include "duel.h"

#include <stdlib.h>

enum { FAIR_OPENING = 120, OPENING_NODES = 2000, LONGEST_DUEL = 130 };

/* 1 if `first`, which is to move, wins; -1 if it loses. Both must see the end to spare playing it.
 */
static int play(const duellist sides[2], int first, ttt_game *game) {
    const ttt_mark first_mark = ttt_game_turn(game);
    for (int turn = 0, last_score = 0;
         ttt_game_state(game) == TTT_CONTINUE && ttt_game_ply(game) < LONGEST_DUEL; turn ^= 1) {
        const estimate found = think(sides[turn ^ first].team, game, sides[turn ^ first].nodes);
        if (found.score > DECIDED_SCORE && last_score < -DECIDED_SCORE)
            return turn == 0 ? 1 : -1;
        last_score = found.score;
        ttt_game_play(game, cell_at(ttt_game_rules(game), found.move));
    }
    return (ttt_game_winner(game) == first_mark) -
           (ttt_game_winner(game) == ttt_opponent(first_mark));
}

int duel_pair(const duellist sides[2], ttt_game *game, uint64_t *seed) {
    play_fair_opening(sides[random_below(seed, 2)].team, game, OPENING_NODES, FAIR_OPENING, seed);
    const int opening = ttt_game_ply(game);
    const int first = play(sides, 0, game);
    ttt_game_seek(game, opening);
    return first - play(sides, 1, game);
}
