/* tictactoe analyse */
#include "cli/coach_command.h"

#include "ui/line/reports.h"

exit_status run_analyse(const arguments *asked, start_point *start, message *why) {
    const ttt_game *game = ttt_tree_standing(start->record.tree);
    ttt_coach *coach = NULL;
    ttt_request request;
    ttt_status status = coach_command_begin(asked, DEFAULT_MOVE_MS, &coach, &request);
    if (status == TTT_OK)
        status = ttt_coach_analyse(coach, game, &request,
                                   argument_or(asked, OPTION_LINES, ANALYSIS_LINES));
    const bool went_well = coach_command_went_well(status, why);
    if (went_well)
        print_assessment(game, ttt_coach_assessment(coach));
    for (int i = 0; went_well && ttt_coach_line(coach, i); i++)
        print_line(game, ttt_coach_line(coach, i));
    ttt_coach_free(coach);
    return went_well ? EXIT_DONE : EXIT_FAILED;
}
