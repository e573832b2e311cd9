/* Ultimate against other engines. A variable names each by its full path. */
#include "bench/bench.h"
#include "support/games.h"
#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 200, OPENING_MOVES = 2, LUCK = 8 };

static void write_openings(const char *path, int count) {
    FILE *file = fopen(path, "w");
    CHECK(file);
    for (uint64_t seed = 1; count > 0; count--) {
        ttt_game *game = variant_after("ultimate", (ttt_rules){0}, "");
        for (int left = OPENING_MOVES; left > 0; left--) {
            ttt_cell cells[TTT_MAX_CELLS];
            const int last = ttt_game_legal_moves(game, cells) - 1;
            const ttt_cell cell = cells[random_between(&seed, 0, last)];
            ttt_game_play(game, cell);
            fprintf(file, "%c%d%c", 'a' + cell.column, cell.row + 1, left > 1 ? ' ' : '\n');
        }
        ttt_game_free(game);
    }
    CHECK(fclose(file) == 0);
}

static void play(const char *variable, double target) {
    if (!setting(variable))
        check_skip(text_of("The next one needs a program's full path in %s.", variable));
    const int games = setting("GAMES") ? (int)strtol(setting("GAMES"), NULL, 10) : USUAL_GAMES;
    write_openings("openings", (games + 1) / 2);
    const char *out =
        output_of(text_of("tictactoe match hard \"engine:$%s\" --ultimate --openings openings "
                          "--games %d --time 100 --threads 1 --seed 1 --jobs \"${JOBS:-2}\"",
                          variable, games));
    printf("%s", strstr(out, "time: "));
    if (strstr(out, "forfeit"))
        FAIL("a score with forfeits in it measures nothing:\n%.300s", strstr(out, "forfeit"));
    aim_at(text_of("100 ms, %d games", games), number_after(out, "score: "), target, target - LUCK,
           "%");
}

TEST(ultimate_against_Monte_Carlo) {
    play("ULTIMATE_MCTS", 70);
}

TEST(ultimate_against_TomAlard) {
    play("TOMALARD", 60);
}
