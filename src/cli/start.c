/* What a command starts from: the settings, and a board, a position, a record or an autosave. */
#include "cli/commands.h"

#include "app/cell_names.h"
#include "ui/wording.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Only play on a terminal reads the user's settings, and a flag wins over them. */
static void choose_settings(start_point *out, const arguments *asked) {
    out->prefs = default_settings();
    if (asked->command->id & AT_THE_BOARD && !asked->given[OPTION_FORMAT] && isatty(STDIN_FILENO) &&
        isatty(STDOUT_FILENO))
        settings_load(&out->prefs, &out->settings_notice);
    for (int id = 0; id < OPTIONS; id++) {
        const char *value = asked->given[id];
        const char *key = OPTION_TABLE[id].name;
        if (value && key && setting_named(key) < SETTINGS)
            setting_set(&out->prefs, setting_named(key), value[0] ? value : "yes",
                        &out->settings_notice);
    }
    count_rows_from_bottom(out->prefs.choices[SETTING_ROWS_FROM]);
}

static ttt_status open_position(start_point *out, const arguments *asked,
                                const record_choice *choice, message *why) {
    ttt_problem problem = {.text = "out of memory"};
    ttt_game *game = NULL;
    const ttt_mark turn =
        asked->given[OPTION_TURN] ? mark_of((side_id)asked->numbers[OPTION_TURN]) : TTT_EMPTY;
    const message text = position_as_counted(asked->given[OPTION_POSITION]);
    ttt_status status = ttt_position_parse_variant(text.text, choice->variant, choice->k,
                                                   choice->rule, turn, &game, &problem);
    if (status == TTT_OK)
        status = ttt_tree_new(&out->record.tree, game);
    if (status != TTT_OK)
        fail(why, "--position: %s", game ? "out of memory" : problem.text);
    if (!game && turn == TTT_EMPTY &&
        ttt_position_parse_variant(text.text, choice->variant, choice->k, choice->rule, TTT_X,
                                   &game, NULL) == TTT_OK)
        say_more(why, "; for a diagram, add --turn x or o");
    ttt_game_free(game);
    return status == TTT_BAD_FORMAT ? TTT_BAD_ARGUMENT : status;
}

/* A host goes on with the game that it hosted, whatever has been played since. */
static bool find_hosted(start_point *out, const arguments *asked) {
    const char *address = asked->given[OPTION_LISTEN];
    out->was_hosted =
        (address && note_find(true, address, &out->hosted)) || note_find(true, "", &out->hosted);
    if (!out->was_hosted)
        return false;
    const wire_line game = wire_parse(out->hosted.game.text);
    out->slot = note_slot(&out->hosted);
    out->record.tree = out->slot.text[0] ? NULL : tree_of_line(&game);
    return true;
}

static ttt_status open_autosave(start_point *out, const arguments *asked,
                                const record_choice *choice, message *why) {
    if (!(asked->command->id == HOST && find_hosted(out, asked)) &&
        !find_unfinished_game(asked->setup.variant, &out->slot, &out->warning)) {
        fail(why, "there is no unfinished game%s%s to resume%s%s",
             asked->setup.variant > 0 ? " of " : "", ttt_variant_name(asked->setup.variant),
             said(&out->warning) ? "; " : "", out->warning.text);
        return TTT_FAILED;
    }
    if (out->record.tree)
        return TTT_OK;
    const ttt_status status = slot_load(&out->slot, choice, &out->record, why);
    if (!out->record.whole) /* with another K or rule it is another game, and the saved one stays */
        out->slot.text[0] = '\0';
    return status;
}

static ttt_status open_any(start_point *out, const arguments *asked, message *why) {
    record_choice choice = {.index = argument_or(asked, OPTION_GAME, 1) - 1,
                            .variant = asked->given[OPTION_RESUME] ? 0 : asked->setup.variant,
                            .has_rule = asked->given[OPTION_RULE],
                            .rule = asked->setup.rule,
                            .rows = asked->setup.rules.rows,
                            .columns = asked->setup.rules.columns};
    choice.k = argument_or(asked, OPTION_WIN,
                           asked->given[OPTION_GOMOKU] ? GOMOKU_K : ttt_rule_k(asked->setup.rule));
    /* With any of these, a puzzle grows out of the record instead. */
    if (asked->given[OPTION_LOAD] && asked->command->id == PUZZLE && !asked->given[OPTION_FORMAT] &&
        !asked->given[OPTION_WIN_IN] && !asked->given[OPTION_MOVES])
        return record_file_read(asked->given[OPTION_LOAD], &choice, &out->puzzles, why)
                   ? record_file_game(&out->puzzles, choice.index, &out->record, why)
                   : TTT_FAILED;
    if (asked->given[OPTION_LOAD])
        return record_load(asked->given[OPTION_LOAD], &choice, &out->record, why);
    if (asked->given[OPTION_RESUME])
        return open_autosave(out, asked, &choice, why);
    if (asked->given[OPTION_POSITION])
        return open_position(out, asked, &choice, why);
    return setup_make(&asked->setup, &out->record.tree, why);
}

/* A move as it was typed, even if it is on no board. */
static message typed_move(const ttt_game *game, ttt_cell cell) {
    if (ttt_is_pass(cell))
        return say("pass");
    const bool has_column = cell.column >= 0 && cell.column < ttt_game_rules(game).columns;
    return !has_column && ttt_game_marks_fall(game)
               ? say("column %d", cell.column + 1)
               : say("%c%d", 'a' + cell.column, as_counted(game, cell).row + 1);
}

bool play_moves(ttt_tree *tree, const char *list, message *why) {
    ttt_cell cells[TTT_MAX_CELLS];
    int count = 0;
    ttt_problem problem;
    if (ttt_moves_parse_in(ttt_tree_standing(tree), rows_count_from_bottom(), list, cells, &count,
                           &problem) != TTT_OK)
        return fail(why, "move %d: %s", count + 1, problem.text);
    for (int i = 0; i < count; i++) {
        const ttt_game *game = ttt_tree_standing(tree);
        ttt_node node = TTT_NO_NODE;
        if (!move_is_allowed(game, cells[i], why))
            return fail(why, "move %d, %s: %s", i + 1, typed_move(game, cells[i]).text, why->text);
        if (ttt_tree_add(tree, ttt_tree_current(tree), cells[i], &node) != TTT_OK)
            return fail(why, "out of memory");
        ttt_tree_set_current(tree, node);
    }
    return true;
}

static bool fits_arguments(const start_point *start, const arguments *asked, message *why) {
    const ttt_game *game = ttt_tree_standing(start->record.tree);
    const ttt_rules size = usual_rules(ttt_game_variant(game), asked->setup.rules);
    const ttt_rules rules = ttt_game_rules(game);
    if (asked->given[OPTION_SIZE] && (rules.rows != size.rows || rules.columns != size.columns ||
                                      (asked->setup.is_solid && ttt_game_layers(game) == 1)))
        return fail(why, "the size %s contradicts the %s, which is %s: leave the size out",
                    asked->given[OPTION_SIZE],
                    asked->given[OPTION_POSITION] ? "position" : "saved game",
                    size_in_words(game).text);
    if (asked->given[OPTION_VARIANT] && asked->setup.variant != ttt_game_variant(game))
        return fail(why, "the hosted game is not one of %s", asked->given[OPTION_VARIANT]);
    if (asked->given[OPTION_OPENING] && !setup_swap2(start->record.tree, why))
        return fail(why, "--opening %s", why->text);
    return asked->command->id != MATCH || ttt_game_state(game) == TTT_CONTINUE ||
           fail(why,
                "that game is over, so there is nothing to play; start from an unfinished one");
}

/* It is only added to, so a mistyped name loses nothing. */
static bool open_log(start_point *out, const char *path, message *why) {
    if (!path)
        return true;
    out->log = fopen(path, "ae");
    return out->log ? setvbuf(out->log, NULL, _IOLBF, 0) == 0
                    : fail(why, "cannot write the log %s: %s", path, strerror(errno));
}

ttt_status start_open(start_point *out, const arguments *asked, message *why) {
    choose_settings(out, asked);
    ttt_status status = open_any(out, asked, why);
    if (status == TTT_OK && asked->command->id == LEARN && asked->operands[0])
        status = lesson_read(asked->operands[0], &out->course, why);
    if (status != TTT_OK)
        return status;
    if (out->record.warning.text[0])
        out->warning =
            record_problem(asked->given[OPTION_LOAD] ? asked->given[OPTION_LOAD] : "the saved game",
                           &out->record.warning);
    const char *moves = asked->given[OPTION_MOVES];
    const bool sound = (!moves || play_moves(out->record.tree, moves, why) ||
                        fail(why, "--moves: %s", why->text)) &&
                       fits_arguments(out, asked, why);
    if (!sound)
        return TTT_BAD_ARGUMENT;
    /* A new clock takes the place of a record's own, which its file must not lose. */
    out->record.whole &= !asked->given[OPTION_CLOCK] ||
                         !ttt_tree_property(out->record.tree, TTT_ROOT, "TM", 0, (char[1]){0}, 1);
    return time_control_write(asked->setup.clock, out->record.tree, why) &&
                   open_log(out, asked->given[OPTION_LOG], why)
               ? TTT_OK
               : TTT_FAILED;
}
