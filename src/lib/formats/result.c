/* How a game ended, as SGF says it. */
#include "formats/sgf.h"

#include <strings.h>

static const char *const RESULTS[][2] = {[TTT_NO_CLAIM] = {"", ""},
                                         [TTT_BY_PLAY] = {"B+", "W+"},
                                         [TTT_BY_RESIGNATION] = {"B+R", "W+R"},
                                         [TTT_BY_TIME] = {"B+T", "W+T"},
                                         [TTT_BY_FORFEIT] = {"B+F", "W+F"}};

static const char *result_text(ttt_claim claim) {
    if (claim.winner == TTT_EMPTY)
        return claim.how == TTT_NO_CLAIM ? "" : "0";
    return RESULTS[claim.how][claim.winner == TTT_O];
}

const char *ttt_sgf_result(const ttt_game *game, bool mover_forfeits) {
    if (ttt_game_state(game) != TTT_CONTINUE)
        return result_text((ttt_claim){ttt_game_winner(game), TTT_BY_PLAY});
    return result_text((ttt_claim){ttt_opponent(ttt_game_turn(game)),
                                   mover_forfeits ? TTT_BY_FORFEIT : TTT_NO_CLAIM});
}

ttt_claim ttt_tree_claim(const ttt_tree *tree, ttt_node node) {
    const char *text = ttt_tree_text(tree, node, TTT_TEXT_RESULT);
    if (strcasecmp(text, "0") == 0 || strcasecmp(text, "draw") == 0 ||
        strcasecmp(text, "jigo") == 0)
        return (ttt_claim){TTT_EMPTY, TTT_BY_PLAY};
    for (ttt_ending how = TTT_BY_FORFEIT; how > TTT_NO_CLAIM; how--)
        for (int side = 0; side < 2; side++) /* "Resign" and "Time" may be spelt out */
            if (strncasecmp(text, RESULTS[how][side], how == TTT_BY_PLAY ? 2 : 3) == 0)
                return (ttt_claim){side == 0 ? TTT_X : TTT_O, how};
    return (ttt_claim){TTT_EMPTY, TTT_NO_CLAIM};
}

ttt_status ttt_tree_set_claim(ttt_tree *tree, ttt_node node, ttt_claim claim) {
    if ((unsigned)claim.how > TTT_BY_FORFEIT)
        return TTT_BAD_ARGUMENT;
    return ttt_tree_set_text(tree, node, TTT_TEXT_RESULT, result_text(claim));
}
