/* The coach, and tictactoe analyse and puzzle, which each put one question to it. */
#include "cli/commands.h"

#include "app/modes/puzzle.h"
#include "ui/line/output.h"
#include "ui/line/reports.h"

#include <ttt/fact.h>
#include <ttt/puzzle.h>

enum { THREATS_SHARE = 10 }; /* they get one part in so many of the time */

bool coach_went_well(ttt_status status, message *why) {
    print_progress((message){0});
    return status == TTT_OK || status == TTT_CANCELLED ||
           fail(why, "%s; try a smaller --memory", ttt_status_message(status));
}

bool start_coach(start_point *start, const arguments *asked, int default_ms, message *why) {
    const limits allowed = arguments_limits(asked, default_ms, 1);
    start->request = (ttt_request){.time_ms = allowed.time_ms,
                                   .nodes = allowed.nodes,
                                   .memory = allowed.memory,
                                   .seed = asked->command->id == PUZZLE ? allowed.seed : 0,
                                   .cancelled = was_interrupted};
    catch_interrupt();
    return coach_went_well(ttt_coach_new(&start->coach), why) &&
           coach_went_well(ttt_solver_set_threads(ttt_coach_solver(start->coach), allowed.threads),
                           why);
}

bool run_analyse(const arguments *asked, start_point *start, message *why) {
    const ttt_game *game = ttt_tree_standing(start->record.tree);
    const int lines = argument_or(asked, OPTION_LINES, ANALYSIS_LINES);
    if (!start_coach(start, asked, DEFAULT_MOVE_MS, why))
        return false;
    ttt_request for_threats = start->request;
    for_threats.time_ms /= THREATS_SHARE;
    for_threats.nodes = (for_threats.nodes + THREATS_SHARE - 1) / THREATS_SHARE;
    start->request.time_ms -= for_threats.time_ms;
    threat_list threats;
    if (!coach_went_well(ttt_coach_analyse(start->coach, game, &start->request, lines), why) ||
        !coach_went_well(ttt_solve_threats(ttt_coach_solver(start->coach), game, &for_threats,
                                           threats.cells, &threats.count),
                         why))
        return false;
    print_assessment(game, ttt_coach_assessment(start->coach));
    for (int i = 0; ttt_coach_line(start->coach, i); i++)
        print_line(game, ttt_coach_line(start->coach, i));
    if (ttt_coach_line(start->coach, 0)) {
        print_threats(game, &threats);
        print_reason(game, ttt_coach_line(start->coach, 0));
    }
    return true;
}

bool run_puzzle(const arguments *asked, start_point *start, message *why) {
    if (!asked->given[OPTION_FORMAT])
        return run_play(asked, start, why);
    if (!start_coach(start, asked, PUZZLE_MS, why))
        return false;
    const ttt_game *from = ttt_tree_standing(start->record.tree);
    const ttt_puzzle_kind kind = arguments_puzzle(asked).kind;
    const int moves = argument_or(asked, OPTION_WIN_IN, EASIEST_PUZZLE);
    ttt_game *game = NULL;
    ttt_tree *tree = NULL;
    ttt_problem problem = {.text = "out of memory"};
    ttt_status status = ttt_puzzle_make_kind(ttt_coach_solver(start->coach), from, kind, moves,
                                             &start->request, &game, &problem);
    if (status == TTT_OK && (status = ttt_tree_new(&tree, game)) == TTT_OK)
        status =
            ttt_tree_set_text(tree, ttt_tree_current(tree), TTT_TEXT_COMMENT,
                              goal_of_puzzle(goal_of_kind(kind), ttt_game_turn(game), moves).text);
    const bool printed =
        status == TTT_OK ? print_tree(tree, why) : fail(why, "no puzzle: %s", problem.text);
    ttt_tree_free(tree);
    ttt_game_free(game);
    return printed;
}
