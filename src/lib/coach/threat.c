/* What a move threatens, in the words of gomoku players. */
#include <ttt/coach.h>

#include "engine/position/shape.h"
#include "rules/game.h"
#include "strategy/foresight.h"

/* The outermost marks of `side`, other than `cell`, in the fullest open line through it. */
static void find_ends(const ttt_game *game, ttt_mark side, ttt_cell cell, int direction,
                      ttt_cell ends[2]) {
    const ttt_rules rules = ttt_game_rules(game);
    for (int start = 1 - rules.k, most = 0; start <= 0; start++) {
        ttt_cell marks[TTT_MAX_SIDE];
        int count = 0;
        for (int steps = start; steps < start + rules.k && count >= 0; steps++) {
            const ttt_cell each = step_from(cell, direction, steps);
            if (!on_board(rules, each) ||
                (steps != 0 && ttt_game_at(game, each) == ttt_opponent(side)))
                count = -1;
            else if (steps != 0 && ttt_game_at(game, each) == side)
                marks[count++] = each;
        }
        if (count > most) {
            most = count;
            ends[0] = marks[0];
            ends[1] = marks[count - 1];
        }
    }
}

static ttt_threat name_threat(const int count[SHAPE_FOUL + 1]) {
    const int threes = count[SHAPE_THREE] + count[SHAPE_WIDE_THREE];
    if (count[SHAPE_FIVE] > 0)
        return TTT_THREAT_FIVE;
    if (count[SHAPE_OPEN_FOUR] > 0)
        return TTT_THREAT_OPEN_FOUR;
    if (count[SHAPE_FOUR] > 1)
        return TTT_THREAT_DOUBLE_FOUR;
    if (count[SHAPE_FOUR] > 0)
        return threes > 0 ? TTT_THREAT_FOUR_THREE : TTT_THREAT_FOUR;
    if (threes > 0)
        return threes > 1 ? TTT_THREAT_DOUBLE_THREE : TTT_THREAT_OPEN_THREE;
    return count[SHAPE_CLOSED_THREE] > 0 ? TTT_THREAT_THREE : TTT_THREAT_NONE;
}

/* A variant has no names for shapes, but only for a win, and for one or two ways to win next. */
static ttt_threat threat_in_variant(const ttt_game *game, ttt_mark side, ttt_cell cell,
                                    ttt_cell ends[2]) {
    if (game->kind.line_loses || ttt_game_check(game, cell) == TTT_ILLEGAL_MOVE)
        return TTT_THREAT_NONE;
    if (ends)
        ends[0] = ends[1] = cell;
    if (game->kind.makes_line(game, side, cell))
        return TTT_THREAT_FIVE;
    const int wins = ttt_new_wins(game, side, cell);
    return wins > 1 ? TTT_THREAT_DOUBLE_FOUR : wins > 0 ? TTT_THREAT_FOUR : TTT_THREAT_NONE;
}

ttt_threat ttt_game_threat(const ttt_game *game, ttt_mark side, ttt_cell cell, ttt_cell ends[2]) {
    if (!on_board(game->rules, cell))
        return TTT_THREAT_NONE;
    if (!is_plain(game))
        return threat_in_variant(game, side, cell, ends);
    const bool has_fouls =
        ttt_line_rule(ttt_game_rule(game), ttt_game_rules(game).k, side).has_fouls;
    if (has_fouls && ttt_renju_foul(&game->board, cell) != TTT_NO_FOUL)
        return TTT_THREAT_NONE;
    int count[SHAPE_FOUL + 1] = {0};
    shape strongest = SHAPE_DEAD;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        shape made = ttt_shape_in_game(game, side, cell, direction);
        if (has_fouls && (made == SHAPE_THREE || made == SHAPE_WIDE_THREE) &&
            !ttt_renju_is_three(&game->board, cell, direction))
            made = SHAPE_CLOSED_THREE;
        count[made]++;
        if (ends && made > strongest && made != SHAPE_FOUL) {
            strongest = made;
            ends[0] = ends[1] = cell;
            find_ends(game, side, cell, direction, ends);
        }
    }
    return name_threat(count);
}
