#include "support/graded.h"

#include "support/games.h"
#include "support/table.h"

#include <string.h>

grading_score grade_listed_moves(const ttt_request *request) {
    int moves[2] = {0, 0}; /* good ones, and blunders */
    int faulted[2] = {0, 0};
    for (table rows = {.name = "graded-moves.tsv"}; table_next(&rows);) {
        ttt_game *game = game_after((ttt_rules){15, 15, 5}, rows.fields[0]);
        const int last = ttt_game_ply(game) - 1;
        const bool is_blunder = strcmp(rows.fields[1], "blunder") == 0;
        ttt_coach *coach = NULL;
        CHECK(ttt_coach_new(&coach) == TTT_OK &&
              ttt_coach_grade(coach, game, request, last) == TTT_OK);
        moves[is_blunder]++;
        faulted[is_blunder] +=
            ttt_coach_graded(coach, last)->grade >= (is_blunder ? TTT_DOUBTFUL : TTT_BLUNDER);
        ttt_coach_free(coach);
        ttt_game_free(game);
    }
    return (grading_score){100.0 * faulted[1] / moves[1], 100.0 * faulted[0] / moves[0]};
}
