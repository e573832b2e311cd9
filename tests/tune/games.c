#include "games.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static const size_t HEADER_BYTES = offsetof(played_game, moves);

void *checked(void *memory) {
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *grown(void *array, size_t used, size_t size) {
    return used & (used - 1) ? array : checked(realloc(array, 2 * (used + 1) * size));
}

ttt_game *new_game(ttt_rules rules, ttt_rule rule) {
    ttt_game *game = NULL;
    ttt_game_new_under(&game, rules, rule);
    return checked(game);
}

void game_write(const played_game *game) {
    fwrite(game, HEADER_BYTES + (size_t)game->length * sizeof *game->moves, 1, stdout);
    fflush(stdout);
}

static bool game_read(played_game *game) {
    return fread(game, HEADER_BYTES, 1, stdin) == 1 && game->length > 0 &&
           game->length <= LONGEST_GAME &&
           fread(game->moves, sizeof *game->moves, (size_t)game->length, stdin) ==
               (size_t)game->length;
}

size_t games_read(played_game **games) {
    size_t count = 0;
    *games = NULL;
    do
        *games = grown(*games, count, sizeof **games);
    while (game_read(&(*games)[count]) && ++count);
    if (count == 0 || !feof(stdin)) {
        fputs("the input is not what self_play writes\n", stderr);
        exit(1);
    }
    return count;
}

const uint8_t *network_read(const char *path) {
    if (strcmp(path, "sum") == 0)
        return NULL;
    uint8_t *bytes = checked(malloc(NETWORK_BYTES + 1));
    FILE *file = fopen(path, "rb");
    if (!file || fread(bytes, 1, NETWORK_BYTES + 1, file) != NETWORK_BYTES) {
        fprintf(stderr, "%s is not a file of weights\n", path);
        exit(1);
    }
    fclose(file);
    return bytes;
}

int random_below(uint64_t *seed, int bound) {
    return (int)ttt_random_below(seed, (uint32_t)bound);
}

cellset choices_on(const position *board) {
    cellset cells;
    return ttt_find_defences(board, &cells) ? cells : board->empty;
}

estimate think(search_team *team, const ttt_game *game, uint64_t nodes) {
    const ttt_request request = {.nodes = nodes};
    budget work = ttt_budget_start(&request, NULL);
    return ttt_search(team, game, &(search_goal){0}, &work);
}

static int near_middle(int side, uint64_t *seed) {
    const int most = random_below(seed, side);
    return (2 * most + random_below(seed, side) + 1) / 3;
}

/*
 * A few marks around a random point, as tournament openings are. With a long line that is always a
 * draw, so there one side's marks are strewn over the whole board.
 */
static void play_opening(ttt_game *game, uint64_t *seed) {
    const ttt_rules rules = ttt_game_rules(game);
    const bool is_long = rules.k > GOMOKU_K;
    const int near = 2 + random_below(seed, is_long ? 2 : 3);
    const int marks = is_long ? 6 + random_below(seed, 12) : 1 + random_below(seed, 8);
    const int strewn = is_long ? random_below(seed, 2) : -1;
    const int row = near_middle(rules.rows, seed);
    const ttt_cell centre = {row, near_middle(rules.columns, seed)};
    ttt_game_seek(game, 0);
    /* A corner may have too few cells within reach. */
    for (int tries = 0; tries < TTT_MAX_CELLS && ttt_game_ply(game) < marks; tries++) {
        const int reach = ttt_game_ply(game) % 2 == strewn ? rules.rows : near;
        const int down = random_below(seed, 2 * reach + 1) - reach;
        ttt_game_play(game, (ttt_cell){centre.row + down,
                                       centre.column - reach + random_below(seed, 2 * reach + 1)});
    }
}

void play_fair_opening(search_team *team, ttt_game *game, uint64_t nodes, int most,
                       uint64_t *seed) {
    const int least = ttt_game_rules(game).k > GOMOKU_K ? most / 8 : 0; /* or it is drawn */
    for (;;) {
        play_opening(game, seed);
        if (ttt_game_state(game) != TTT_CONTINUE)
            continue;
        const estimate found = think(team, game, nodes);
        if (found.depth > 0 && abs(found.score) <= most && abs(found.score) >= least)
            return;
    }
}
