/* tictactoe, with no command: sets up the referee, and gives it to the screen or to line mode. */
#include "cli/commands.h"

#include "app/game_facts.h"
#include "ui/line/line_mode.h"
#include "ui/line/output.h"
#include "ui/tui/tui.h"
#include "ui/wording.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SOLVERS = SEATS + 1 }; /* the coach has one too */

/* A file never starts a program, so a name that is not built in becomes `hard`. */
static void restore_players(const ttt_record_info *info, const char *names[SEATS],
                            message *greeting) {
    const char *saved[SEATS] = {info->player_x, info->player_o};
    for (seat place = SEAT_X; place < SEATS; place++) {
        if (!names[place])
            names[place] = player_name_find(saved[place]);
        if (names[place])
            continue;
        names[place] = HARD;
        *greeting = say("A file never starts an engine, so hard plays %c; -%c names another.",
                        side_at(place), side_at(place));
    }
}

static void choose_players(const arguments *asked, const origin *start, const char *names[SEATS],
                           message *greeting) {
    names[SEAT_X] = asked->given[OPTION_X];
    names[SEAT_O] = asked->given[OPTION_O];
    if (asked->given[OPTION_RESUME])
        restore_players(&start->record.info, names, greeting);
    if (!names[SEAT_X])
        names[SEAT_X] = HUMAN;
    if (!names[SEAT_O])
        names[SEAT_O] = is_human(names[SEAT_X]) ? HARD : HUMAN;
}

static bool set_up_saving(referee *judge, const arguments *asked, const origin *start,
                          message *why) {
    const char *loaded = asked->given[OPTION_LOAD];
    if (loaded)
        judge->now.info = start->record.info;
    if (loaded && start->record.whole)
        judge->now.own_copy = file_stamp_of(loaded);
    if (asked->given[OPTION_RESUME] || isatty(STDIN_FILENO))
        autosave_open(&judge->shelf, &start->slot);
    return !asked->given[OPTION_SAVE] || referee_keep_in(judge, asked->given[OPTION_SAVE], why);
}

static message resume_hint(const arguments *asked, const ttt_game *game) {
    if (asked->given[OPTION_RESUME] || has_marks(game) || !shelf_has_games())
        return (message){0};
    return say("An earlier game is waiting: tictactoe --resume");
}

static void print_final_board(const referee *judge) {
    ttt_game *game = judge->now.game;
    ttt_game_seek(game, judge->now.reached);
    if (!judge->now.touched && judge->before.game)
        game = judge->before.game;
    if (!judge->now.touched && !judge->before.touched)
        return;
    print_board(game);
    printf("%s.\n", status_in_words(game).text);
    if (shelf_wants(game) && shelf_has_games())
        puts("To go on with it: tictactoe --resume");
}

/* Returns the signal that ended the game, or 0. */
static int play(referee *judge, const arguments *asked, const origin *start, message greeting,
                message *why) {
    const message hint = isatty(STDIN_FILENO) ? resume_hint(asked, judge->now.game) : (message){0};
    if (asked->given[OPTION_PLAIN] || !tui_open()) {
        if (isatty(STDIN_FILENO) && !said(&greeting))
            greeting = said(&hint) ? hint : k_advice(ttt_game_rules(judge->now.game));
        play_in_lines(judge, greeting, why);
        return 0;
    }
    /* stderr has the warning too, but that is out of sight until the end. */
    if (start->record.warning.text[0])
        greeting = say("Warning: %s.", start->record.warning.text);
    judge->paused = asked->given[OPTION_LOAD] != NULL;
    const int ending_signal = tui_play(judge, greeting, hint);
    print_final_board(judge);
    if (judge->has_failed)
        fail(why, "the latest moves could not be saved to %s", judge->file.path);
    return ending_signal;
}

exit_status run_play(const arguments *asked, const origin *start, message *why) {
    const char *names[SEATS];
    message greeting = {0};
    choose_players(asked, start, names, &greeting);
    referee *judge = calloc(1, sizeof *judge);
    ttt_game *game = NULL;
    if (!judge || ttt_game_copy(&game, start->record.game) != TTT_OK) {
        free(judge);
        fail(why, "out of memory");
        return EXIT_FAILED;
    }
    int ending_signal = 0;
    bool failed =
        !referee_open(judge, game, names, arguments_limits(asked, DEFAULT_MOVE_MS, SOLVERS), why);
    if (!failed) {
        if (set_up_saving(judge, asked, start, why))
            ending_signal = play(judge, asked, start, greeting, why);
        failed = said(why) || judge->has_failed;
        referee_close(judge);
    }
    free(judge);
    if (ending_signal != 0) { /* the caller should learn what ended the program */
        fflush(stdout);
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    return failed ? EXIT_FAILED : EXIT_DONE;
}
