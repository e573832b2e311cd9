#include "ui/line/groups.h"

#include "app/cell_names.h"
#include "app/game_facts.h"
#include "ui/line/tell.h"

enum { NO_GROUP = -1 };

/* Groups are numbered from 0 in reading order, as are the cells of each. */
static int groups_across(const ttt_game *game) {
    return ttt_game_rules(game).columns / ttt_game_group(game).columns;
}

static int group_count(const ttt_game *game) {
    return groups_across(game) * (ttt_game_rules(game).rows / ttt_game_group(game).rows);
}

static int group_size(const ttt_game *game) {
    return ttt_game_group(game).rows * ttt_game_group(game).columns;
}

static int group_of(const ttt_game *game, ttt_cell cell) {
    const ttt_rules size = ttt_game_group(game);
    return cell.row / size.rows * groups_across(game) + cell.column / size.columns;
}

static ttt_cell cell_in(const ttt_game *game, int group, int index) {
    const ttt_rules size = ttt_game_group(game);
    return (ttt_cell){group / groups_across(game) * size.rows + index / size.columns,
                      group % groups_across(game) * size.columns + index % size.columns};
}

static ttt_mark winner_of(const ttt_game *game, int group) {
    return ttt_game_group_winner(game, cell_in(game, group, 0));
}

static bool is_tied(const ttt_game *game, int group) {
    int marked = 0;
    while (marked < group_size(game) &&
           ttt_game_at(game, cell_in(game, group, marked)) != TTT_EMPTY)
        marked++;
    return marked == group_size(game) && winner_of(game, group) == TTT_EMPTY &&
           ttt_game_layers(game) == 1;
}

/* The small board that holds every legal move, if one does. */
static int group_to_play(const ttt_game *game) {
    ttt_cell legal[TTT_MAX_CELLS];
    const int count = ttt_game_layers(game) > 1 ? 0 : ttt_game_legal_moves(game, legal);
    for (int i = 1; i < count; i++)
        if (group_of(game, legal[i]) != group_of(game, legal[0]))
            return NO_GROUP;
    return count > 0 ? group_of(game, legal[0]) : NO_GROUP;
}

static message place_of(const ttt_game *game, int group) {
    static const char *const PLACES[] = {"top left",    "top middle",    "top right",
                                         "middle left", "centre",        "middle right",
                                         "bottom left", "bottom middle", "bottom right"};
    return group_count(game) == sizeof PLACES / sizeof *PLACES ? say("%s", PLACES[group])
                                                               : say("number %d", group + 1);
}

static message span_of(const ttt_game *game, int group) {
    return say("%s to %s", name_of(game, cell_in(game, group, 0)).text,
               name_of(game, cell_in(game, group, group_size(game) - 1)).text);
}

bool has_groups(const ttt_game *game) {
    return group_count(game) > 1;
}

static void print_headings(const ttt_game *game) {
    const int width = ttt_game_group(game).columns;
    const int layers = ttt_game_layers(game);
    for (int layer = 1; layers > 1 && layer <= layers; layer++)
        tell("%*slayer %d%s", layer == 1 ? 3 : 2 * width + 2 - (int)(sizeof "layer 1" - 1), "",
             layer, layer == layers ? "\n" : "");
    tell("  ");
    for (int column = 0; column < ttt_game_rules(game).columns; column++)
        tell("%s %c", column > 0 && column % width == 0 ? "  " : "", 'a' + column);
    tell_line("");
}

void print_groups(const ttt_game *game) {
    const ttt_rules rules = ttt_game_rules(game);
    const ttt_rules size = ttt_game_group(game);
    const int open = group_to_play(game);
    print_headings(game);
    for (ttt_cell cell = {0, 0}; cell.row < rules.rows; cell.row++) {
        if (cell.row > 0 && cell.row % size.rows == 0) {
            tell("   -");
            for (int column = 1; column < rules.columns; column++)
                tell("%s", column % size.columns == 0 ? "-+--" : "--");
            tell_line("");
        }
        tell("%2d", as_counted(game, cell).row + 1);
        for (cell.column = 0; cell.column < rules.columns; cell.column++) {
            const ttt_mark mark = ttt_game_at(game, cell);
            tell("%s %c", cell.column > 0 && cell.column % size.columns == 0 ? " |" : "",
                 mark != TTT_EMPTY              ? (char)mark
                 : group_of(game, cell) == open ? '_'
                                                : '.');
        }
        tell_line("");
    }
}

void print_groups_in_words(const ttt_game *game) {
    const bool is_solid = ttt_game_layers(game) > 1;
    tell("%d %s, each of %d rows by %d columns.\n", group_count(game),
         is_solid ? "layers" : "boards", ttt_game_group(game).rows, ttt_game_group(game).columns);
    for (int group = 0; group < group_count(game); group++) {
        message marks = {0};
        for (int i = 0; i < group_size(game); i++) {
            const ttt_cell cell = cell_in(game, group, i);
            if (ttt_game_at(game, cell) != TTT_EMPTY)
                say_more(&marks, "%s%c at %s", said(&marks) ? ", " : "", ttt_game_at(game, cell),
                         name_of(game, cell).text);
        }
        if (winner_of(game, group) != TTT_EMPTY)
            marks = say("won by %c", winner_of(game, group));
        tell("%s, %s: %s.\n",
             (is_solid ? say("Layer %d", group + 1)
                       : say("The %s board", place_of(game, group).text))
                 .text,
             span_of(game, group).text, said(&marks) ? marks.text : "empty");
    }
}

void print_state_of_groups(const ttt_game *game, bool only_latest) {
    const int latest = ttt_game_ply(game) > 0 ? group_of(game, last_move(game)) : NO_GROUP;
    for (side_id side = SIDE_X; side < SIDES; side++) {
        message places = {0};
        int count = 0;
        for (int group = 0; group < group_count(game); group++)
            if (winner_of(game, group) == mark_of(side) && (!only_latest || group == latest))
                say_more(&places, "%s%s", count++ > 0 ? ", " : "", place_of(game, group).text);
        if (count > 0)
            tell(count > 1 ? "%c has won these boards: %s.\n" : "%c has won the %s board.\n",
                 mark_of(side), places.text);
    }
    if (latest != NO_GROUP && is_tied(game, latest))
        tell("The %s board is a tie.\n", place_of(game, latest).text);
    if (ttt_game_layers(game) > 1 || ttt_game_state(game) != TTT_CONTINUE)
        return;
    const int open = group_to_play(game);
    if (open == NO_GROUP)
        tell("%c may play in any open board.\n", ttt_game_turn(game));
    else
        tell("%c must play in the %s board, %s.\n", ttt_game_turn(game), place_of(game, open).text,
             span_of(game, open).text);
}
