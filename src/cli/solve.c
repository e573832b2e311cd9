/* tictactoe solve */
#include "cli/coach_command.h"

#include "app/cell_names.h"
#include "app/os/system.h"
#include "ui/coach_words.h"
#include "ui/line/output.h"
#include "ui/line/reports.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SOLVE_MS = 60000 };

static void show_progress(void *began, const ttt_report *report) {
    print_progress(say("%" PRId64 " s, %" PRIu64 " positions so far; Ctrl-C stops",
                       (milliseconds() - *(int64_t *)began) / 1000, report->nodes));
}

static void print_report(const ttt_game *game, const ttt_report *report) {
    const ttt_mark mover = ttt_game_turn(game);
    if (report->verdict == TTT_VERDICT_WIN || report->verdict == TTT_VERDICT_LOSS)
        printf("value: %c wins\n",
               report->verdict == TTT_VERDICT_WIN ? mover : ttt_opponent(mover));
    else
        printf("value: %s\n", verdict_in_words(report->verdict));
    if (ttt_game_state(game) == TTT_CONTINUE)
        printf("best: %s\n", name_of(game, report->move).text);
    printf("nodes: %" PRIu64 "\n", report->nodes);
}

exit_status run_solve(const arguments *asked, start_point *start, message *why) {
    const ttt_game *game = ttt_tree_standing(start->record.tree);
    ttt_coach *coach = NULL;
    ttt_request request;
    ttt_report report = {0};
    ttt_analysis outcomes;
    int64_t began = milliseconds();
    ttt_status status = coach_command_begin(asked, DEFAULT_SOLVE_MS, &coach, &request);
    request.progress = show_progress;
    request.context = &began;
    if (status == TTT_OK)
        status = asked->given[OPTION_ALL]
                     ? ttt_solve_all(ttt_coach_solver(coach), game, &request, &report, &outcomes)
                     : ttt_solve(ttt_coach_solver(coach), game, &request, &report);
    ttt_coach_free(coach);
    if (!coach_command_went_well(status, why))
        return EXIT_FAILED;
    print_report(game, &report);
    if (asked->given[OPTION_ALL])
        print_outcomes(game, &outcomes);
    return EXIT_DONE;
}
