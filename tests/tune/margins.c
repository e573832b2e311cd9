/*
 * Settles the search's margins by self-play (SPSA): it moves all of them at random, plays a pair of
 * games against the opposite move, and steps towards the winner. It prints them for margins.c.
 */
#include "games.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum { TABLE_BYTES = 1 << 21, SIDE = 15, REPORTS = 20 };
enum { FAIR_OPENING = 120, OPENING_NODES = 2000, LONGEST_DUEL = 130 };

static const double RATE = 0.012;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static double values[MARGINS], reach[MARGINS];
static const uint8_t *weights_file;
static uint64_t nodes;
static long pairs, played;

static void print_values(FILE *out) {
    for (int i = 0; i < MARGINS; i++)
        fprintf(out, "%s%ld", i > 0 ? ", " : "{", lround(values[i]));
    fputs("}\n", out);
}

/* 1 if `first`, which is to move, wins; -1 if it loses. Both must see the end to spare playing it.
 */
static int play(search_team *const sides[2], int first, ttt_game *game) {
    const ttt_mark first_mark = ttt_game_turn(game);
    for (int turn = 0, last_score = 0;
         ttt_game_state(game) == TTT_CONTINUE && ttt_game_ply(game) < LONGEST_DUEL; turn ^= 1) {
        const estimate found = think(sides[turn ^ first], game, nodes);
        if (found.score > DECIDED_SCORE && last_score < -DECIDED_SCORE)
            return turn == 0 ? 1 : -1;
        last_score = found.score;
        ttt_game_play(game, cell_at(ttt_game_rules(game), found.move));
    }
    return (ttt_game_winner(game) == first_mark) -
           (ttt_game_winner(game) == ttt_opponent(first_mark));
}

/* Plays a fair random opening from both sides; returns the first's wins minus its losses. */
static int duel_pair(search_team *const sides[2], ttt_game *game, uint64_t *seed) {
    play_fair_opening(sides[random_below(seed, 2)], game, OPENING_NODES, FAIR_OPENING, seed);
    const int opening = ttt_game_ply(game);
    const int first = play(sides, 0, game);
    ttt_game_seek(game, opening);
    return first - play(sides, 1, game);
}

static void *play_pairs(void *first_seed) {
    const ttt_rules rules = {SIDE, SIDE, GOMOKU_K};
    uint64_t seed = *(uint64_t *)first_seed;
    int margins[2][MARGINS];
    search_team *sides[2];
    ttt_game *game = new_game(rules, TTT_FREESTYLE);
    for (int side = 0; side < 2; side++) {
        sides[side] =
            checked(ttt_search_team_new(rules, TTT_FREESTYLE, weights_file, TABLE_BYTES, 1));
        sides[side]->members[0].margins = margins[side];
    }
    pthread_mutex_lock(&lock);
    while (played < pairs) {
        double moves[MARGINS];
        for (int i = 0; i < MARGINS; i++) {
            moves[i] = random_below(&seed, 2) ? reach[i] : -reach[i];
            for (int side = 0; side < 2; side++)
                margins[side][i] = (int)lround(fmax(values[i] + (side ? -moves[i] : moves[i]),
                                                    i == ASPIRATION_WINDOW ? 4 : -2 * PLY));
        }
        pthread_mutex_unlock(&lock);
        const int lead = duel_pair(sides, game, &seed);
        pthread_mutex_lock(&lock);
        for (int i = 0; i < MARGINS; i++)
            values[i] += RATE * (1.5 - (double)played / (double)pairs) * lead * moves[i];
        if (++played % (pairs / REPORTS + 1) == 0)
            print_values(stderr);
    }
    pthread_mutex_unlock(&lock);
    ttt_search_team_free(sides[0]);
    ttt_search_team_free(sides[1]);
    ttt_game_free(game);
    return NULL;
}

int main(int count, char **words) {
    if (count != 5) {
        fputs("usage: margins NETWORK|sum PAIRS NODES SEED\n", stderr);
        return 2;
    }
    weights_file = network_read(words[1]);
    pairs = strtol(words[2], NULL, 10);
    nodes = strtoull(words[3], NULL, 10);
    for (int i = 0; i < MARGINS; i++) {
        values[i] = (weights_file ? ttt_network_margins : ttt_sum_margins)[i];
        reach[i] = 4 + fabs(values[i]) / 4;
    }
    uint64_t seeds[2] = {strtoull(words[4], NULL, 10), ~strtoull(words[4], NULL, 10)};
    pthread_t second;
    if (pthread_create(&second, NULL, play_pairs, &seeds[1]) != 0)
        return 1;
    play_pairs(&seeds[0]);
    pthread_join(second, NULL);
    print_values(stdout);
    return 0;
}
