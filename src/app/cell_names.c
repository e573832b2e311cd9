#include "app/cell_names.h"

static bool counts_from_bottom;

void count_rows_from_bottom(bool from_bottom) {
    counts_from_bottom = from_bottom;
}

bool rows_count_from_bottom(void) {
    return counts_from_bottom;
}

ttt_cell as_counted(const ttt_game *game, ttt_cell cell) {
    if (counts_from_bottom)
        cell.row = ttt_game_rules(game).rows - 1 - cell.row;
    return cell;
}

ttt_name name_of(const ttt_game *game, ttt_cell cell) {
    return ttt_cell_name(as_counted(game, cell));
}

const char *foul_in_words(ttt_foul foul) {
    static const char *const WORDS[] = {[TTT_NO_FOUL] = "",
                                        [TTT_OVERLINE] = "six or more in a row",
                                        [TTT_DOUBLE_FOUR] = "a double four",
                                        [TTT_DOUBLE_THREE] = "a double three"};
    return WORDS[foul];
}

static bool has_allowed_move(const ttt_game *game) {
    ttt_cell cells[TTT_MAX_CELLS];
    int left = ttt_game_empty_cells(game, cells);
    while (left > 0 && ttt_game_foul(game, cells[left - 1]) != TTT_NO_FOUL)
        left--;
    return left > 0;
}

bool move_is_allowed(const ttt_game *game, ttt_cell cell, message *why) {
    const ttt_rules rules = ttt_game_rules(game);
    switch (ttt_game_check(game, cell)) {
    case TTT_OK: /* there is no pass, so a side with nothing but fouls left has to make one */
        return ttt_game_foul(game, cell) == TTT_NO_FOUL || !has_allowed_move(game) ||
               fail(why, "%s is forbidden to X: it makes %s.", name_of(game, cell).text,
                    foul_in_words(ttt_game_foul(game, cell)));
    case TTT_OCCUPIED:
        return fail(why, "%s is already taken by %c: choose an empty cell.",
                    name_of(game, cell).text, ttt_game_at(game, cell));
    case TTT_OUT_OF_BOUNDS:
        return fail(why, "That is off the board: rows are 1 to %d, and columns 1 to %d (a to %c).",
                    rules.rows, rules.columns, 'a' + rules.columns - 1);
    default:
        return fail(why, "The game is over.");
    }
}
