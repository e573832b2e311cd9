#include "support/levels.h"

#include "support/games.h"
#include "support/shell.h"

#include <string.h>

double percent_missed(int level, const char *variant, posed_threat threat, int seeds) {
    ttt_game *game = variant[0] ? variant_after(variant, (ttt_rules){0}, threat.moves)
                                : game_after((ttt_rules){15, 15, 5}, threat.moves);
    ttt_strategy player;
    CHECK_EQUAL(ttt_strategy_level(&player, level), TTT_OK);
    int missed = 0;
    for (int seed = 0; seed < seeds; seed++) {
        ttt_report report;
        const ttt_request request = {.seed = (uint64_t)seed};
        CHECK_EQUAL(ttt_strategy_choose(&player, game, &request, &report), TTT_OK);
        missed += !strstr(threat.answers, text_of("%s ", ttt_cell_name(report.move).text));
    }
    ttt_strategy_free(&player);
    ttt_game_free(game);
    return 100.0 * missed / seeds;
}

double score_against_auto(int level, const char *options) {
    const char *games = output_of(
        text_of("tictactoe match auto level%d %s --games 120 --seed 1 | grep ^game | tail -n 100",
                level, options));
    CHECK_EQUAL(occurrences(games, "game "), 100);
    return 50 + (occurrences(games, text_of("O level%d: O wins", level)) +
                 occurrences(games, "O auto: X wins") -
                 occurrences(games, text_of("O level%d: X wins", level)) -
                 occurrences(games, "O auto: O wins")) /
                    2.0;
}
