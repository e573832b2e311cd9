#include "app/match/match.h"

#include "app/os/line_reader.h"

#include <ttt/notation.h>

#include <stdlib.h>
#include <string.h>

enum { LARGE_SIDE = 9, RANDOM_MARKS = 4, RANDOM_REACH = 3, MOST_OPENINGS = 1 << 20 };

/* Adds an opening that is sound. */
static bool add(void *context, const char *line, message *why) {
    opening_list *list = context;
    if (!line[0])
        return true;
    ttt_game *game = NULL;
    ttt_problem problem = {.text = "out of memory"};
    const bool is_legal = ttt_game_copy(&game, list->start) == TTT_OK &&
                          ttt_opening_play(game, line, &problem) == TTT_OK;
    const bool goes_on = is_legal && ttt_game_state(game) == TTT_CONTINUE;
    ttt_game_free(game);
    if (!goes_on)
        return fail(why, "%s", is_legal ? "the opening ends the game" : problem.text);
    if (list->count == MOST_OPENINGS)
        return fail(why, "there are over %d openings", MOST_OPENINGS);
    list->lines[list->count] = strdup(line);
    return list->lines[list->count++] || fail(why, "out of memory");
}

bool openings_load(opening_list *out, const char *path, const ttt_game *start, message *why) {
    out->start = start;
    out->lines = calloc(MOST_OPENINGS, sizeof *out->lines); /* unused pages cost nothing */
    if (!out->lines)
        return fail(why, "out of memory");
    return each_line_of(path, add, out, why) &&
           (out->count > 0 || fail(why, "%s: it holds no opening", file_label(path)));
}

static int near_middle(int length, uint64_t *seed) {
    return length / 2 - RANDOM_REACH + (int)ttt_random_below(seed, 2 * RANDOM_REACH + 1);
}

/* On a small board, or with a small K, a few random marks would decide the game. */
static void play_random(ttt_game *game, uint64_t seed) {
    const ttt_rules rules = ttt_game_rules(game);
    if (rules.rows < LARGE_SIDE || rules.columns < LARGE_SIDE || rules.k <= RANDOM_MARKS ||
        has_marks(game) || ttt_game_variant(game) > 0)
        return;
    while (ttt_game_ply(game) < RANDOM_MARKS) {
        const int row = near_middle(rules.rows, &seed);
        ttt_game_play(game, (ttt_cell){row, near_middle(rules.columns, &seed)});
    }
}

void openings_play(const opening_list *list, int number, uint64_t seed, ttt_game *game) {
    ttt_random_below(&seed, 1); /* stirs it, so that neighbouring seeds share no openings */
    if (list->count > 0)
        ttt_opening_play(game, list->lines[number % list->count], NULL);
    else
        play_random(game, seed - (uint64_t)number);
}

void openings_free(opening_list *list) {
    for (int i = 0; i < list->count; i++)
        free(list->lines[i]);
    free(list->lines);
}
