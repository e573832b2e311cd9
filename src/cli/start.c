/* The game that a command starts from: an empty board, a position, a record or an autosave. */
#include "cli/commands.h"

#include "app/cell_names.h"
#include "app/storage/hosting.h"

#include <string.h>

static exit_status exit_for(ttt_status status) {
    if (status == TTT_OK)
        return EXIT_DONE;
    return status == TTT_BAD_ARGUMENT ? EXIT_WRONG_ARGUMENT : EXIT_FAILED;
}

static ttt_status make_empty(ttt_game **out, const arguments *asked, const record_choice *choice,
                             message *why) {
    const bool is_gomoku = asked->given[OPTION_GOMOKU] || ttt_rule_k(choice->rule) != 0;
    const int side = is_gomoku ? GOMOKU_SIDE : TTT_DEFAULT_SIZE;
    const int rows = asked->rows > 0 ? asked->rows : side;
    const int columns = asked->rows > 0 ? asked->columns : side;
    const ttt_rules rules = {rows, columns,
                             choice->k > 0 ? choice->k : ttt_default_k(rows, columns)};
    ttt_problem problem;
    if (!ttt_rules_valid(rules))
        fail(why, "%d in a row does not fit a %dx%d board: -k must be 1 to %d", rules.k, rows,
             columns, rows > columns ? rows : columns);
    else if (ttt_check_rules(rules, choice->rule, &problem) != TTT_OK)
        fail(why, "%s", problem.text);
    return ttt_game_new_under(out, rules, choice->rule);
}

static ttt_status open_unplayed(start_point *out, const arguments *asked,
                                const record_choice *choice, message *why) {
    const char *position = asked->given[OPTION_POSITION];
    ttt_problem problem = {.text = "out of memory"};
    ttt_game *game = NULL;
    *why = say("out of memory");
    ttt_status status =
        position ? ttt_position_parse_under(position, choice->k, choice->rule, &game, &problem)
                 : make_empty(&game, asked, choice, why);
    if (status != TTT_OK && position)
        fail(why, "--position: %s", problem.text);
    if (status == TTT_OK && (status = ttt_tree_new(&out->record.tree, game)) == TTT_OK)
        *why = (message){0};
    ttt_game_free(game);
    return status == TTT_BAD_FORMAT ? TTT_BAD_ARGUMENT : status;
}

/* A host goes on with the game that it hosted, even if a guest on this machine has saved one since.
 */
static bool find_hosted(start_point *out) {
    record found = {0};
    if (hosting_load(&out->hosted)) {
        out->slot = game_slot(UNFINISHED, out->hosted.game);
        slot_load(&out->slot, NULL, &found, &(message){0});
    }
    out->was_hosted = found.tree && !record_is_finished(found.tree);
    ttt_tree_free(found.tree);
    return out->was_hosted;
}

static ttt_status open_autosave(start_point *out, const arguments *asked,
                                const record_choice *choice, message *why) {
    if (!(asked->command == COMMAND_HOST && find_hosted(out)) &&
        !find_unfinished_game(&out->slot, &out->warning)) {
        fail(why, "there is no unfinished game to resume%s%s", said(&out->warning) ? "; " : "",
             out->warning.text);
        return TTT_FAILED;
    }
    const ttt_status status = slot_load(&out->slot, choice, &out->record, why);
    if (!out->record
             .whole) /* with another K or rule it is another game, and the saved one must stay */
        out->slot.text[0] = '\0';
    return status;
}

static ttt_status open_any(start_point *out, const arguments *asked, message *why) {
    record_choice choice = {.index = argument_or(asked, OPTION_GAME, 1) - 1,
                            .has_rule = asked->given[OPTION_RULE],
                            .rule = asked->rule,
                            .rows = asked->rows,
                            .columns = asked->columns};
    choice.k = argument_or(asked, OPTION_WIN,
                           asked->given[OPTION_GOMOKU] ? GOMOKU_K : ttt_rule_k(asked->rule));
    if (asked->given[OPTION_LOAD])
        return record_load(asked->given[OPTION_LOAD], &choice, &out->record, why);
    if (asked->given[OPTION_RESUME])
        return open_autosave(out, asked, &choice, why);
    return open_unplayed(out, asked, &choice, why);
}

static bool play_moves(ttt_tree *tree, const char *list, message *why) {
    ttt_cell cells[TTT_MAX_CELLS];
    int count = 0;
    ttt_problem problem;
    if (ttt_moves_parse(list, cells, &count, &problem) != TTT_OK)
        return fail(why, "--moves: move %d: %s", count + 1, problem.text);
    for (int i = 0; i < count; i++) {
        const ttt_game *game = ttt_tree_standing(tree);
        const ttt_cell cell = as_counted(game, cells[i]);
        ttt_node node = TTT_NO_NODE;
        if (!move_is_allowed(game, cell, why) ||
            (ttt_tree_add(tree, ttt_tree_current(tree), cell, &node) != TTT_OK &&
             !fail(why, "out of memory")))
            return fail(why, "--moves: move %d, %c%d: %s", i + 1, 'a' + cells[i].column,
                        cells[i].row + 1, why->text);
        ttt_tree_set_current(tree, node);
    }
    return true;
}

static bool fits_arguments(const start_point *start, const arguments *asked, message *why) {
    const ttt_game *game = ttt_tree_standing(start->record.tree);
    const ttt_rules rules = ttt_game_rules(game);
    if (asked->rows != 0 && (rules.rows != asked->rows || rules.columns != asked->columns))
        return fail(why, "the size %s contradicts the %s, which is %dx%d: leave the size out",
                    asked->given[OPTION_SIZE],
                    asked->given[OPTION_POSITION] ? "position" : "saved game", rules.rows,
                    rules.columns);
    return !asked->given[OPTION_OPENING] || swap2_fits(game) ||
           fail(why, "--opening swap2 needs an empty board with five in a row, such as --gomoku");
}

exit_status start_open(start_point *out, const arguments *asked, message *why) {
    memset(out, 0, sizeof *out);
    const ttt_status status = open_any(out, asked, why);
    if (status != TTT_OK)
        return exit_for(status);
    if (out->record.warning.text[0])
        out->warning =
            record_problem(asked->given[OPTION_LOAD] ? asked->given[OPTION_LOAD] : "the saved game",
                           &out->record.warning);
    const bool sound = (!asked->given[OPTION_MOVES] ||
                        play_moves(out->record.tree, asked->given[OPTION_MOVES], why)) &&
                       fits_arguments(out, asked, why);
    return sound ? EXIT_DONE : EXIT_WRONG_ARGUMENT;
}
