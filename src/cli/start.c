/* The game that a command starts from: an empty board, a position, a record or an autosave. */
#include "cli/commands.h"

#include "app/game_facts.h"
#include "app/storage/files.h"

#include <ttt/notation.h>

static exit_status exit_for(ttt_status status) {
    if (status == TTT_OK)
        return EXIT_DONE;
    return status == TTT_BAD_ARGUMENT ? EXIT_WRONG_ARGUMENT : EXIT_FAILED;
}

static exit_status open_empty(origin *out, const arguments *asked, int k, message *why) {
    const int side = asked->given[OPTION_GOMOKU] ? GOMOKU_SIDE : TTT_DEFAULT_SIZE;
    const int rows = asked->rows > 0 ? asked->rows : side;
    const int columns = asked->rows > 0 ? asked->columns : side;
    const ttt_rules rules = {rows, columns, k > 0 ? k : ttt_default_k(rows, columns)};
    const ttt_status status = ttt_game_new(&out->record.game, rules);
    if (status == TTT_BAD_ARGUMENT)
        fail(why, "%d in a row does not fit a %dx%d board: -k must be 1 to %d", k, rows, columns,
             rows > columns ? rows : columns);
    else if (status != TTT_OK)
        fail(why, "%s", ttt_status_message(status));
    return exit_for(status);
}

static exit_status open_position(origin *out, const char *text, int k, message *why) {
    ttt_problem problem = {.text = "out of memory"};
    const ttt_status status = ttt_position_parse(text, k, &out->record.game, &problem);
    if (status != TTT_OK)
        fail(why, "--position: %s", problem.text);
    return exit_for(status == TTT_BAD_FORMAT ? TTT_BAD_ARGUMENT : status);
}

static exit_status open_autosave(origin *out, ttt_record_choice choice, message *why) {
    if (!shelf_latest(&out->slot)) {
        fail(why, "there is no unfinished game to resume");
        return EXIT_FAILED;
    }
    const ttt_status status = shelf_load(&out->slot, choice, &out->record, why);
    if (!out->record.whole) /* with another K it is another game, and the saved one must stay */
        out->slot.text[0] = '\0';
    return exit_for(status);
}

static exit_status open_any(origin *out, const arguments *asked, message *why) {
    const int k = argument_or(asked, OPTION_WIN, asked->given[OPTION_GOMOKU] ? GOMOKU_K : 0);
    const ttt_record_choice choice = {argument_or(asked, OPTION_GAME, 1) - 1, k};
    if (asked->given[OPTION_POSITION])
        return open_position(out, asked->given[OPTION_POSITION], k, why);
    if (asked->given[OPTION_LOAD])
        return exit_for(record_load(asked->given[OPTION_LOAD], choice, &out->record, why));
    if (asked->given[OPTION_RESUME])
        return open_autosave(out, choice, why);
    return open_empty(out, asked, k, why);
}

exit_status origin_open(origin *out, const arguments *asked, message *why) {
    *out = (origin){0};
    const exit_status status = open_any(out, asked, why);
    if (status != EXIT_DONE || asked->rows == 0)
        return status;
    const ttt_rules rules = ttt_game_rules(out->record.game);
    if (rules.rows == asked->rows && rules.columns == asked->columns)
        return EXIT_DONE;
    fail(why, "the size %s contradicts the %s, which is %dx%d: leave the size out",
         asked->given[OPTION_SIZE], asked->given[OPTION_POSITION] ? "position" : "saved game",
         rules.rows, rules.columns);
    return EXIT_WRONG_ARGUMENT;
}
