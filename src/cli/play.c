/* Play, host, join and puzzle: sets up the referee, and gives it to the screen or to line mode. */
#include "cli/commands.h"

#include "ui/line/line_mode.h"
#include "ui/line/output.h"
#include "ui/tui/tui.h"
#include "ui/wording.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { SOLVERS = SEATS + 1 }; /* the coach has one too */

static void choose_players(const arguments *asked, const start_point *start,
                           player_id players[SEATS], message *greeting) {
    const bool given[SEATS] = {asked->given[OPTION_X], asked->given[OPTION_O]};
    players[SEAT_X] = given[SEAT_X] ? asked->players[SEAT_X] : NAMELESS_HUMAN;
    players[SEAT_O] = is_computer(&players[SEAT_X]) ? NAMELESS_HUMAN : start->prefs.opponent;
    for (seat place = SEAT_X; place < SEATS; place++) {
        if (given[place])
            players[place] = asked->players[place];
        else if (asked->given[OPTION_RESUME] &&
                 !player_from_record(start->record.tree, place, &players[place]))
            *greeting = say("A file never starts an engine, so hard plays %c; -%c names another.",
                            side_at(place), side_at(place));
    }
    player_id *own = &players[players[SEAT_X].kind == PLAYER_HUMAN ? SEAT_X : SEAT_O];
    if (own->kind == PLAYER_HUMAN && !own->name[0] && !asked->given[OPTION_RESUME])
        *own = start->prefs.person;
}

static bool host(referee *judge, const arguments *asked, const start_point *start, message *why) {
    const hosting *resumed = start->was_hosted ? &start->hosted : NULL;
    const char *address = asked->given[OPTION_LISTEN] ? asked->given[OPTION_LISTEN]
                          : resumed                   ? resumed->address
                                                      : ":0";
    const seat own = asked->given[OPTION_SIDE] || !resumed ? (seat)asked->numbers[OPTION_SIDE]
                                                           : resumed->own_seat;
    const player_id before = referee_look(judge)->setup.players[own];
    const bool keeps_name = resumed && !asked->given[OPTION_NAME] && before.kind == PLAYER_HUMAN;
    return referee_host(judge, address, own, keeps_name ? &before : &start->prefs.person, resumed,
                        why);
}

/* What can fail at the start does so before the screen is taken over. The news waits for that. */
static bool get_ready(referee *judge, const arguments *asked, const start_point *start,
                      message *why) {
    if (asked->command == COMMAND_HOST)
        return host(judge, asked, start, why);
    if (asked->command == COMMAND_JOIN &&
        !referee_join(judge, asked->operands[0], asked->operands[1], &start->prefs.person, why))
        return false;
    if (asked->command == COMMAND_PUZZLE)
        referee_ask_puzzle(judge, argument_or(asked, OPTION_WIN_IN, 0), true, why);
    const snapshot *now = referee_look(judge);
    for (; now->job == JOB_PUZZLE || now->remote.state == LINK_CALLING; now = referee_look(judge)) {
        watch_list list = {.limit_ms = NO_LIMIT};
        referee_watch(judge, &list);
        poll(list.fds, (nfds_t)list.count, list.limit_ms);
        referee_attend(judge);
    }
    news failure;
    if (asked->command == COMMAND_PLAY || now->mode == MODE_PUZZLE ||
        now->remote.state != LINK_NONE || !referee_news(judge, &failure))
        return true;
    *why = failure.text;
    return false;
}

static void print_final_board(referee *judge) {
    const ttt_tree *tree = referee_last_played(judge);
    if (!tree)
        return;
    const ttt_game *game = ttt_tree_standing(tree);
    const ttt_claim claim = ttt_tree_claim(tree, ttt_tree_current(tree));
    print_board(game);
    printf("%s.\n", (claim.how > TTT_BY_PLAY ? claim_in_words(claim) : status_in_words(game)).text);
    const snapshot *now = referee_look(judge);
    if (now->is_unsaved)
        puts("This game could not be saved automatically.");
    else if (!record_is_finished(tree) && now->remote.state != LINK_NONE)
        puts(now->remote.is_host ? "To go on with it: tictactoe host --resume"
                                 : "To go on with it, use the same join command.");
    else if (!record_is_finished(tree))
        puts("To go on with it: tictactoe --resume");
}

/* Returns the signal that ended the game, or 0. */
static int play(controls *table, const arguments *asked, const start_point *start, message greeting,
                message *why) {
    const snapshot *now = referee_look(table->judge);
    const bool is_fresh = isatty(STDIN_FILENO) && asked->command == COMMAND_PLAY &&
                          !asked->given[OPTION_RESUME] && !has_marks(now->game);
    const message hint = is_fresh && has_unfinished_games()
                             ? say("An earlier game is waiting: tictactoe --resume")
                             : (message){0};
    if (said(&start->settings_notice))
        greeting = start->settings_notice;
    message failure = {0};
    int ending_signal = 0;
    const bool on_screen =
        !asked->given[OPTION_PLAIN] && !asked->given[OPTION_SPOKEN] && tui_open();
    if (on_screen) {
        /* stderr has the warning too, but that is out of sight until the end. */
        if (said(&start->warning))
            greeting =
                say("Warning: %s.", start->record.warning.text[0] ? start->record.warning.text
                                                                  : start->warning.text);
        if (asked->given[OPTION_LOAD] && asked->command == COMMAND_PLAY)
            referee_let_play(table->judge, false);
        ending_signal = tui_play(table, greeting, hint);
    } else {
        if (isatty(STDIN_FILENO) && !said(&greeting))
            greeting = said(&hint) ? hint : k_advice(now->setup.rules);
        play_in_lines(table, asked->given[OPTION_SPOKEN], greeting, &failure);
    }
    referee_finish(table->judge, why);
    if (on_screen)
        print_final_board(table->judge);
    if (said(&failure))
        *why = failure;
    return ending_signal;
}

exit_status run_play(const arguments *asked, start_point *start, message *why) {
    referee_start from = {.tree = start->record.tree,
                          .swap2 = asked->given[OPTION_OPENING],
                          .allowed = arguments_limits(asked, DEFAULT_MOVE_MS, SOLVERS),
                          .loaded = asked->given[OPTION_LOAD],
                          .loaded_whole = start->record.whole,
                          .resumed = asked->given[OPTION_RESUME] ? start->slot.text : NULL,
                          .save_to = asked->given[OPTION_SAVE],
                          .autosaves = asked->given[OPTION_RESUME] || isatty(STDIN_FILENO)};
    message greeting = {0};
    choose_players(asked, start, from.players, &greeting);
    start->record.tree = NULL;
    controls table = {referee_open(&from, why), start->prefs};
    if (!table.judge)
        return EXIT_FAILED;
    int ending_signal = 0;
    if (get_ready(table.judge, asked, start, why))
        ending_signal = play(&table, asked, start, greeting, why);
    else
        referee_finish(table.judge, &(message){0});
    referee_free(table.judge);
    if (ending_signal != 0) { /* the caller should learn what ended the program */
        fflush(stdout);
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    return said(why) ? EXIT_FAILED : EXIT_DONE;
}
