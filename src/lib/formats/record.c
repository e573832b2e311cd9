/* A record as one line of moves, for callers that want no tree. */
#include <ttt/notation.h>

#include "formats/sgf.h"

#include <string.h>

static bool copy_text(char *buffer, size_t capacity, const ttt_tree *tree, ttt_text kind) {
    const char *text = ttt_tree_text(tree, TTT_ROOT, kind);
    const bool whole = ttt_printable(buffer, capacity, text, strlen(text));
    if (!whole && kind == TTT_TEXT_DATE && strrchr(buffer, ',')) /* of several dates, none is cut */
        *strrchr(buffer, ',') = '\0';
    return whole;
}

/* Fills in the info, and returns whether that and the game hold all that the tree does. */
static bool flatten(const ttt_tree *tree, ttt_record *out) {
    ttt_record_info *info = &out->info;
    const ttt_node end = ttt_tree_current(tree);
    const ttt_claim claim = ttt_tree_claim(tree, end);
    info->mover_forfeits = claim.how == TTT_BY_FORFEIT &&
                           ttt_game_state(out->game) == TTT_CONTINUE &&
                           claim.winner != ttt_game_turn(out->game);
    bool whole = copy_text(info->player_x, sizeof info->player_x, tree, TTT_TEXT_PLAYER_X);
    whole &= copy_text(info->player_o, sizeof info->player_o, tree, TTT_TEXT_PLAYER_O);
    whole &= copy_text(info->date, sizeof info->date, tree, TTT_TEXT_DATE);
    const char *result = ttt_tree_text(tree, end, TTT_TEXT_RESULT);
    const char *rule = ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_RULE);
    return whole && ttt_tree_is_bare_line(tree, TTT_ROOT) &&
           !ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SWAP2)[0] &&
           !ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SEATS)[0] &&
           !ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_GAME)[0] &&
           (!rule[0] || strcmp(rule, ttt_sgf_rule(out->game)) == 0 ||
            strcmp(rule, ttt_rule_name(ttt_game_rule(out->game))) == 0) &&
           (!result[0] || strcmp(result, ttt_sgf_result(out->game, info->mover_forfeits)) == 0);
}

ttt_status ttt_record_parse(const char *text, size_t length, ttt_record_choice choice,
                            ttt_record *out, ttt_problem *problem) {
    *out = (ttt_record){0};
    ttt_reader *reader = NULL;
    ttt_tree *tree = NULL;
    ttt_status status = ttt_reader_new(&reader);
    if (status != TTT_OK)
        return status;
    ttt_reader_set(reader, TTT_READ_GAME, choice.index);
    if (choice.k != 0)
        ttt_reader_set(reader, TTT_READ_K, choice.k > 0 ? choice.k : 0);
    status = ttt_reader_parse(reader, text, length, &tree, problem);
    if (status == TTT_OK)
        status = ttt_tree_game(tree, ttt_tree_current(tree), &out->game);
    if (status == TTT_OK) {
        out->games = ttt_reader_games(reader);
        out->warning = *ttt_reader_warning(reader);
        out->whole = flatten(tree, out) && ttt_reader_whole(reader);
    }
    ttt_tree_free(tree);
    ttt_reader_free(reader);
    return status;
}
