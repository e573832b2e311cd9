/* tictactoe review */
#include "cli/commands.h"

#include "ui/line/coach_output.h"
#include "ui/line/output.h"

#include <unistd.h>

static void show_progress(void *context, const ttt_report *report) {
    (void)report;
    const ttt_review *review = context;
    print_progress(say("%d of %d moves to go; Ctrl-C stops", review->pending, review->length));
}

exit_status run_review(const arguments *asked, const origin *start, message *why) {
    const limits allowed = arguments_limits(asked, DEFAULT_MOVE_MS, 1);
    ttt_review review;
    const ttt_request request = {.time_ms = allowed.time_ms,
                                 .nodes = allowed.nodes,
                                 .memory = allowed.memory,
                                 .cancelled = was_interrupted,
                                 .progress = show_progress,
                                 .context = &review};
    catch_interrupt();
    const ttt_game *game = start->record.game;
    ttt_solver *solver = NULL;
    ttt_status status = ttt_solver_new(&solver);
    if (status == TTT_OK)
        status = ttt_coach_review(solver, game, &request, &review);
    ttt_solver_free(solver);
    print_progress((message){0});
    if (status != TTT_OK && status != TTT_CANCELLED) {
        fail(why, "%s; try a smaller --memory", ttt_status_message(status));
        return EXIT_FAILED;
    }
    print_review(game, &review);
    if (isatty(STDOUT_FILENO)) /* a script gets a line a move and nothing else */
        print_review_summary(game, &review);
    return EXIT_DONE;
}
