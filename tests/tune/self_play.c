/* Plays the search against itself from random openings, and writes the games to stdout. */
#include "sample.h"

#include "engine/search/search.h"

#include <stdio.h>
#include <stdlib.h>

enum { TABLE_BYTES = 1 << 20, LONGEST_GAME = 140, FAIR_OPENING = 250 };

static int random_below(uint64_t *seed, int bound) {
    return (int)ttt_random_below(seed, (uint32_t)bound);
}

/* A few marks around a random point, as tournament openings are. */
static void play_opening(ttt_game *game, uint64_t *seed) {
    const ttt_cell centre = {random_below(seed, TUNE_SIDE), random_below(seed, TUNE_SIDE)};
    const int reach = 2 + random_below(seed, 3);
    const int marks = 2 + random_below(seed, 7);
    ttt_game_seek(game, 0);
    while (ttt_game_ply(game) < marks)
        ttt_game_play(game, (ttt_cell){centre.row - reach + random_below(seed, 2 * reach + 1),
                                       centre.column - reach + random_below(seed, 2 * reach + 1)});
}

static ttt_report think(searcher *search, const ttt_game *game, uint64_t nodes) {
    const ttt_request request = {.nodes = nodes};
    budget work = ttt_budget_start(&request, NULL);
    ttt_report report = {0};
    ttt_search(search, game, &work, &report);
    return report;
}

static void play_game(searcher *search, ttt_game *game, uint64_t nodes, uint64_t *seed) {
    do
        play_opening(game, seed);
    while (think(search, game, nodes / 4).depth == 0 || abs(search->score) > FAIR_OPENING);

    const ttt_rules rules = ttt_game_rules(game);
    sample samples[TUNE_CELLS] = {{0}};
    for (int i = 0; i < ttt_game_ply(game); i++)
        samples[i].cell = (int16_t)cell_index(rules, ttt_game_move(game, i));
    while (ttt_game_state(game) == TTT_CONTINUE && ttt_game_ply(game) < LONGEST_GAME) {
        const ttt_report report = think(search, game, nodes);
        samples[ttt_game_ply(game)] = (sample){(int16_t)cell_index(rules, report.move),
                                               (int16_t)search->score, (int16_t)(report.depth > 0)};
        ttt_game_play(game, report.move);
    }
    const ttt_mark winner = ttt_game_winner(game);
    const game_header header = {(int16_t)ttt_game_ply(game),
                                (int16_t)((winner == TTT_X) - (winner == TTT_O))};
    fwrite(&header, sizeof header, 1, stdout);
    fwrite(samples, sizeof *samples, (size_t)header.length, stdout);
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: self_play GAMES NODES SEED > FILE\n", stderr);
        return 2;
    }
    const ttt_rules rules = {TUNE_SIDE, TUNE_SIDE, TUNE_K};
    const uint64_t nodes = strtoull(argv[2], NULL, 10);
    uint64_t seed = strtoull(argv[3], NULL, 10);
    searcher *search = ttt_searcher_new(rules, &ttt_weights, TABLE_BYTES);
    ttt_game *game = NULL;
    if (!search || ttt_game_new(&game, rules) != TTT_OK)
        return 1;
    for (long games = strtol(argv[1], NULL, 10); games > 0; games--)
        play_game(search, game, nodes, &seed);
    ttt_game_free(game);
    ttt_searcher_free(search);
    return 0;
}
