/* Built with a release's headers. Guards around its structs show if the library's have grown. */
#include <ttt/ttt.h>

#include <stddef.h>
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

/* LAYOUT names a file of these, which tests.mk makes from the release's headers. */
#define SHOW(value) printf("%s %ld\n", #value, (long)(value))
#define MEMBER(type, name)                                                                         \
    printf("%s.%s %zu %zu\n", #type, #name, offsetof(type, name), sizeof((type *)0)->name)

#ifdef TTT_LEVELS
static void use_what_1_1_added(const char *text) {
    ttt_reader *reader = NULL;
    ttt_tree *tree = NULL;
    ttt_coach *coach = NULL;
    REQUIRE(ttt_reader_new(&reader) == TTT_OK && ttt_coach_new(&coach) == TTT_OK);
    REQUIRE(ttt_reader_parse(reader, text, strlen(text), &tree, NULL) == TTT_OK);
    REQUIRE(ttt_tree_set_claim(tree, ttt_tree_current(tree), (ttt_claim){TTT_X, TTT_BY_TIME}) ==
            TTT_OK);
    REQUIRE(ttt_tree_claim(tree, ttt_tree_current(tree)).how == TTT_BY_TIME);
    const ttt_game *game = ttt_tree_standing(tree);
    const ttt_request request = {.nodes = 100000};
    REQUIRE(ttt_coach_analyse(coach, game, &request, 2) == TTT_OK);
    REQUIRE(ttt_coach_line(coach, 1)->chance == 100 && ttt_coach_line(coach, 1)->length == 5);
    REQUIRE(ttt_coach_grade(coach, game, &request, 0) == TTT_OK);
    REQUIRE(ttt_coach_graded(coach, 1)->grade == TTT_BLUNDER &&
            ttt_coach_graded(coach, 1)->reply.outcome.verdict == TTT_VERDICT_WIN);
    ttt_coach_free(coach);
    ttt_tree_free(tree);
    ttt_reader_free(reader);
    for (ttt_rule rule = TTT_FREESTYLE; ttt_rule_name(rule); rule++) {
        ttt_game *gomoku = NULL;
        REQUIRE(ttt_game_new_under(&gomoku, (ttt_rules){15, 15, 5}, rule) == TTT_OK);
        ttt_game_free(gomoku);
    }
}
#endif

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
#ifdef TTT_LEVELS
    use_what_1_1_added(TEXT);
#endif
#ifdef LAYOUT
#include LAYOUT
#endif
    puts("all is well");
    return 0;
}
