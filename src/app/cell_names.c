#include "app/cell_names.h"

#include <string.h>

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

message moves_in_words(const ttt_game *game, int first, int end) {
    message words = {0};
    for (int i = first; i < end; i++)
        say_more(&words, "%s%c %s", i > first ? " and " : "", ttt_game_mover(game, i),
                 name_of(game, ttt_game_move(game, i)).text);
    return words;
}

message position_as_counted(const char *position) {
    const char *at = strchr(position, '@');
    ttt_cell last;
    if (!counts_from_bottom || !at || ttt_cell_parse(at + 1, &last) != TTT_OK)
        return say("%s", position);
    last.row = -last.row;
    for (const char *each = position; each < at; each++)
        last.row += *each == '/';
    return say("%.*s@%s", (int)(at - position), position, ttt_cell_name(last).text);
}

bool move_is_allowed(const ttt_game *game, ttt_cell cell, message *why) {
    ttt_problem problem;
    return ttt_game_is_legal(game, cell, name_of(game, cell).text, &problem) ||
           fail(why, "%s", problem.text);
}
