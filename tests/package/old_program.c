/* Built with the headers of 1.0.0. Guards around its structs show if the library's have grown. */
#include <ttt/ttt.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : (printf("line %d\n", __LINE__), exit(1)))
#define GUARDED(type)                                                                              \
    struct {                                                                                       \
        type value;                                                                                \
        char guard[64];                                                                            \
    }
#define REQUIRE_INTACT(guarded) REQUIRE(memcmp((guarded).guard, (char[64]){0}, 64) == 0)

static void use_the_engine(const ttt_game *game) {
    static GUARDED(ttt_report) report;
    static GUARDED(ttt_analysis) analysis;
    static GUARDED(ttt_tip) tip;
    static GUARDED(ttt_review) review;
    static GUARDED(ttt_strategy) hard;
    GUARDED(ttt_request) request = {.value = {.nodes = 100000}};
    memset(request.guard, -1, sizeof request.guard);
    ttt_solver *solver = NULL;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK && ttt_strategy_hard(&hard.value) == TTT_OK);
    REQUIRE(ttt_strategy_choose(&hard.value, game, &request.value, &report.value) == TTT_OK);
    REQUIRE(report.value.verdict == TTT_VERDICT_WIN && report.value.moves == 3);
    REQUIRE(ttt_solve_all(solver, game, &request.value, &report.value, &analysis.value) == TTT_OK);
    REQUIRE(analysis.value.at[1][1].verdict == TTT_VERDICT_WIN &&
            analysis.value.at[0][2].verdict == TTT_VERDICT_DRAW);
    REQUIRE(ttt_coach_tip(solver, game, &request.value, &tip.value) == TTT_OK &&
            tip.value.reason == TTT_REASON_FORCES_WIN);
    REQUIRE(ttt_coach_review(solver, game, &request.value, &review.value) == TTT_OK);
    REQUIRE(review.value.deciding == 1 && review.value.moves[1].better.row == 1);
    REQUIRE_INTACT(report);
    REQUIRE_INTACT(analysis);
    REQUIRE_INTACT(tip);
    REQUIRE_INTACT(review);
    REQUIRE_INTACT(hard);
    ttt_strategy_free(&hard.value);
    ttt_solver_free(solver);
}

int main(void) {
    static const char TEXT[] = "(;SZ[3]PB[Ann]PW[Bo]DT[2026-01-02];B[aa];W[ba])";
    static GUARDED(ttt_record) record;
    static GUARDED(ttt_problem) problem;
    char written[TTT_SGF_CAPACITY];
    REQUIRE(ttt_record_parse("(", 1, (ttt_record_choice){0}, &record.value, &problem.value) ==
            TTT_BAD_FORMAT);
    REQUIRE(ttt_record_parse(TEXT, strlen(TEXT), (ttt_record_choice){0}, &record.value, NULL) ==
            TTT_OK);
    REQUIRE(record.value.games == 1 && record.value.whole &&
            strcmp(record.value.info.player_o, "Bo") == 0);
    ttt_record_to_sgf(record.value.game, &record.value.info, written, sizeof written);
    REQUIRE(strstr(written, "DT[2026-01-02]") && strstr(written, ";B[aa];W[ba])"));
    REQUIRE_INTACT(record);
    REQUIRE_INTACT(problem);
    use_the_engine(record.value.game);
    ttt_game_free(record.value.game);
    puts("all is well");
    return 0;
}
