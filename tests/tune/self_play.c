/* Plays the search against itself from random openings, and writes the games to stdout. */
#include "games.h"

#include <stdlib.h>

enum {
    TABLE_BYTES = 1 << 20,
    GAMES_A_BOARD = 16,
    WANDERING_MOVES = 40,
    EARLIEST_DRAW = 80,
    EARLIEST_LONG_DRAW = 20, /* with a longer line than gomoku's */
    DULL_SCORE = 25,
    DULL_MOVES = 16
};

/* An empty game of a random size and rule, mostly of those on which there is a fight with this K.
 */
static ttt_game *random_board(int k, uint64_t *seed) {
    static const ttt_rule RULES[] = {TTT_RENJU, TTT_RENJU, TTT_RENJU, TTT_RENJU,     TTT_RENJU,
                                     TTT_EXACT, TTT_EXACT, TTT_CARO,  TTT_CARO_EXACT};
    const int roll = random_below(seed, 20);
    const int side = k + 1 + random_below(seed, TTT_MAX_SIDE - k);
    const bool is_usual = random_below(seed, 6) > 0;
    if (k == GOMOKU_K)
        return new_game((ttt_rules){is_usual ? 15 : side, is_usual ? 15 : side, k},
                        roll < (int)(sizeof RULES / sizeof *RULES) ? RULES[roll] : TTT_FREESTYLE);
    /* With a short line a wide board is won at once, and with a long one a small board is drawn. */
    const int rows =
        k < GOMOKU_K ? k + !is_usual * random_below(seed, 4) : 2 * k - 1 + random_below(seed, 9);
    return new_game((ttt_rules){rows, k < GOMOKU_K ? side : rows, k},
                    roll == 0 ? TTT_EXACT : TTT_FREESTYLE);
}

/* A plausible move that the search did not choose, so that the games cover what it must refute. */
static int wander(searcher *search, int best, uint64_t *seed) {
    const cellset cells = choices_on(search->board);
    move_list moves;
    ttt_list_moves(&search->judge, &cells, &moves);
    for (int cell; (cell = moves_next(&moves)) != NO_CELL;) {
        best = cell;
        if (random_below(seed, 4) == 0)
            break;
    }
    return best;
}

static void play_game(search_team *team, ttt_game *game, uint64_t nodes, int wander_percent,
                      int most_lead, uint64_t *seed) {
    play_fair_opening(team, game, nodes / 8 + 1, most_lead, seed);
    const ttt_rules rules = ttt_game_rules(game);
    played_game kept = {(int16_t)rules.rows,
                        (int16_t)rules.columns,
                        (int16_t)rules.k,
                        (int16_t)ttt_game_rule(game),
                        0,
                        0,
                        {{0}}};
    for (; kept.length < ttt_game_ply(game); kept.length++)
        kept.moves[kept.length] = (played_move){
            (int16_t)cell_index(rules, ttt_game_move(game, kept.length)), UNSEARCHED, 0};
    for (int dull = 0;
         ttt_game_state(game) == TTT_CONTINUE && kept.length < LONGEST_GAME && dull < DULL_MOVES;) {
        const estimate found = think(team, game, nodes);
        int cell = found.move;
        if (found.depth > 0 && kept.length < WANDERING_MOVES &&
            random_below(seed, 100) < wander_percent)
            cell = wander(&team->members[0], cell, seed);
        kept.moves[kept.length++] =
            (played_move){(int16_t)cell, (int16_t)(found.depth > 0 ? found.move : UNSEARCHED),
                          (int16_t)found.score};
        ttt_game_play(game, cell_at(rules, cell));
        /* A long game that has gone level is called a draw, which spares the time of its end. */
        dull = kept.length > (rules.k > GOMOKU_K ? EARLIEST_LONG_DRAW : EARLIEST_DRAW) &&
                       abs(found.score) < DULL_SCORE
                   ? dull + 1
                   : 0;
    }
    kept.x_result = (int16_t)((ttt_game_winner(game) == TTT_X) - (ttt_game_winner(game) == TTT_O));
    game_write(&kept);
}

int main(int count, char **words) {
    if (count != 8) {
        fputs(
            "usage: self_play NETWORK|sum K GAMES NODES WANDER_PERCENT OPENING_LEAD SEED > FILE\n",
            stderr);
        return 2;
    }
    const uint8_t *bytes = network_read(words[1]);
    uint64_t seed = strtoull(words[7], NULL, 10);
    for (long games = strtol(words[3], NULL, 10); games > 0;) {
        ttt_game *game = random_board((int)strtol(words[2], NULL, 10), &seed);
        search_team *team = checked(
            ttt_search_team_new(ttt_game_rules(game), ttt_game_rule(game), bytes, TABLE_BYTES, 1));
        for (int i = 0; i < GAMES_A_BOARD && games > 0; i++, games--)
            play_game(team, game, strtoull(words[4], NULL, 10), (int)strtol(words[5], NULL, 10),
                      (int)strtol(words[6], NULL, 10), &seed);
        ttt_search_team_free(team);
        ttt_game_free(game);
    }
    return 0;
}
