/* Plays ultimate's search against itself from random openings, and writes samples to stdout. */
#include "ultimate_samples.h"

#include <string.h>

enum {
    LONGEST_OPENING = 10,
    ASIDE_PERCENT = 25,
    WANDER_PERCENT = 3,
    SEARCHER_BYTES = sizeof(ultimate_searcher) + (1 << 17)
};

/* How much of a target comes from the next position's, and so in the end from the result. */
static const double HINDSIGHT = 0.7;

static estimate search_within(ultimate_searcher *search, const nine_boards *boards,
                              uint64_t nodes) {
    const ttt_request request = {.nodes = nodes};
    budget work = ttt_budget_start(&request, NULL);
    return ttt_ultimate_search(search, boards, &(search_goal){.needs_score = true}, &work);
}

static sample sample_of(const nine_boards *boards, int score) {
    sample made = {.allowed = boards->allowed,
                   .target = (float)logistic((double)score / SCORE_PER_LOGIT)};
    memcpy(made.marks[0], boards->marks[boards->turn], sizeof made.marks[0]);
    memcpy(made.marks[1], boards->marks[!boards->turn], sizeof made.marks[1]);
    return made;
}

/* Whether the network would be asked about this position. */
static bool is_open(const nine_boards *boards) {
    return !wins_at_once(boards) && (has_hope(boards, 0) || has_hope(boards, 1));
}

static void play_at_random(nine_boards *boards, uint64_t *seed) {
    uint8_t moves[ULTIMATE_CELLS];
    ttt_boards_play(boards, moves[random_below(seed, ttt_boards_moves(boards, moves))]);
}

static void play_game(ultimate_searcher *search, uint64_t nodes, uint64_t *seed) {
    nine_boards boards = ttt_boards_of((uint16_t[2][NINE]){{0}}, 0, ALL_NINE);
    for (int left = random_below(seed, LONGEST_OPENING); left >= 0; left--)
        play_at_random(&boards, seed);
    sample line[ULTIMATE_CELLS];
    bool wandered[ULTIMATE_CELLS];
    int length = 0;
    for (; is_open(&boards); length++) {
        /* Most of what a search evaluates follows a bad move, which the games alone would lack. */
        nine_boards aside = boards;
        play_at_random(&aside, seed);
        if (random_below(seed, 100) < ASIDE_PERCENT && is_open(&aside)) {
            const sample made = sample_of(&aside, search_within(search, &aside, nodes).score);
            fwrite(&made, sizeof made, 1, stdout);
        }
        const estimate found = search_within(search, &boards, nodes);
        line[length] = sample_of(&boards, found.score);
        wandered[length] = random_below(seed, 100) < WANDER_PERCENT;
        if (wandered[length])
            boards = aside;
        else
            ttt_boards_play(&boards, regrouped(found.move));
    }
    double later = wins_at_once(&boards) ? 1 : 0.5;
    for (int i = length - 1; i >= 0; i--) {
        if (!wandered[i])
            line[i].target += (float)(HINDSIGHT * (1 - later - line[i].target));
        later = line[i].target;
    }
    fwrite(line, sizeof *line, (size_t)length, stdout);
}

int main(int count, char **words) {
    if (count != 5) {
        fputs("usage: ultimate_play NETWORK GAMES NODES SEED > SAMPLES\n", stderr);
        return 2;
    }
    static _Alignas(CACHE_LINE) char room[SEARCHER_BYTES];
    ultimate_searcher *search =
        ttt_ultimate_searcher_in(room, sizeof room, ultimate_network_read(words[1]));
    uint64_t seed = strtoull(words[4], NULL, 10);
    for (long games = strtol(words[2], NULL, 10); games > 0; games--)
        play_game(search, strtoull(words[3], NULL, 10), &seed);
    return fflush(stdout) != 0;
}
