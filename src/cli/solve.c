/* tictactoe solve */
#include "cli/commands.h"

#include "ui/line/coach_output.h"
#include "ui/line/output.h"
#include "ui/wording.h"

#include <ttt/notation.h>

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SOLVE_MS = 60000 };

static void show_progress(void *context, const ttt_report *report) {
    (void)context;
    print_progress(say("%" PRIu64 " positions so far; Ctrl-C stops", report->nodes));
}

static void print_report(const ttt_game *game, const ttt_report *report) {
    const ttt_mark mover = ttt_game_turn(game);
    if (report->verdict == TTT_VERDICT_WIN || report->verdict == TTT_VERDICT_LOSS)
        printf("value: %c wins\n",
               report->verdict == TTT_VERDICT_WIN ? mover : ttt_opponent(mover));
    else
        printf("value: %s\n", verdict_in_words(report->verdict));
    if (ttt_game_state(game) == TTT_CONTINUE)
        printf("best: %s\n", ttt_cell_name(report->move).text);
    printf("nodes: %" PRIu64 "\n", report->nodes);
}

exit_status run_solve(const arguments *asked, const origin *start, message *why) {
    const ttt_game *game = start->record.game;
    const limits allowed = arguments_limits(asked, DEFAULT_SOLVE_MS, 1);
    const ttt_request request = {.time_ms = allowed.time_ms,
                                 .nodes = allowed.nodes,
                                 .memory = allowed.memory,
                                 .cancelled = was_interrupted,
                                 .progress = show_progress};
    catch_interrupt();
    ttt_solver *solver = NULL;
    ttt_report report = {0};
    ttt_analysis analysis;
    ttt_status status = ttt_solver_new(&solver);
    if (status == TTT_OK)
        status = asked->given[OPTION_ALL]
                     ? ttt_solve_all(solver, game, &request, &report, &analysis)
                     : ttt_solve(solver, game, &request, &report);
    ttt_solver_free(solver);
    print_progress((message){0});
    if (status != TTT_OK && status != TTT_CANCELLED) {
        fail(why, "%s; try a smaller --memory", ttt_status_message(status));
        return EXIT_FAILED;
    }
    print_report(game, &report);
    if (asked->given[OPTION_ALL])
        print_analysis(game, &analysis);
    return EXIT_DONE;
}
