/* tictactoe puzzle */
#include "cli/coach_command.h"

#include "app/modes/puzzle.h"

#include <ttt/puzzle.h>

exit_status run_puzzle(const arguments *asked, start_point *start, message *why) {
    if (!asked->given[OPTION_FORMAT])
        return run_play(asked, start, why);
    const ttt_game *from = ttt_tree_standing(start->record.tree);
    const int moves = argument_or(asked, OPTION_WIN_IN, EASIEST_PUZZLE);
    ttt_coach *coach = NULL;
    ttt_request request;
    ttt_game *game = NULL;
    ttt_tree *tree = NULL;
    ttt_problem problem = {.text = "out of memory"};
    ttt_status status = coach_command_begin(asked, PUZZLE_MS, &coach, &request);
    if (status == TTT_OK)
        status = ttt_puzzle_make(ttt_coach_solver(coach), from, moves, &request, &game, &problem);
    if (status == TTT_OK && (status = ttt_tree_new(&tree, game)) == TTT_OK)
        status = ttt_tree_set_text(tree, ttt_tree_current(tree), TTT_TEXT_COMMENT,
                                   say("%c to win in %d.", ttt_game_turn(game), moves).text);
    fail(why, "no puzzle: %s", problem.text);
    const exit_status result = status == TTT_OK ? print_tree(tree, why) : EXIT_FAILED;
    ttt_tree_free(tree);
    ttt_game_free(game);
    ttt_coach_free(coach);
    return result;
}
