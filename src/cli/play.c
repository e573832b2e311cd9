/* Every command at the board: sets up the session, and gives it to the screen or to line mode. */
#include "cli/commands.h"

#include "app/clocks/timekeeper.h"
#include "app/modes/lesson.h"
#include "app/modes/play.h"
#include "app/modes/puzzle.h"
#include "app/progress/progress.h"
#include "app/storage/saving.h"
#include "ui/line/line_mode.h"
#include "ui/line/output.h"
#include "ui/tui/terminal.h"
#include "ui/tui/tui.h"
#include "ui/wording.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { SOLVERS = SIDES + 1 }; /* the coach has one too */

static void choose_players(const arguments *asked, const start_point *start,
                           player_id players[SIDES], message *greeting) {
    const bool given[SIDES] = {asked->given[OPTION_X], asked->given[OPTION_O]};
    players[SIDE_X] = given[SIDE_X] ? asked->setup.players[SIDE_X] : NAMELESS_HUMAN;
    players[SIDE_O] = is_computer(&players[SIDE_X]) ? NAMELESS_HUMAN : start->prefs.opponent;
    for (side_id side = SIDE_X; side < SIDES; side++) {
        if (given[side])
            players[side] = asked->setup.players[side];
        else if (asked->given[OPTION_RESUME] &&
                 !player_from_record(start->record.tree, side, &players[side]))
            *greeting = say(
                "A record never starts an engine or plug-in, so hard plays %c; -%c names another.",
                mark_of(side), mark_of(side));
    }
    player_id *own = &players[players[SIDE_X].kind == PLAYER_HUMAN ? SIDE_X : SIDE_O];
    if (own->kind == PLAYER_HUMAN && !own->name[0] && !asked->given[OPTION_RESUME])
        *own = start->prefs.person;
}

static bool host(session *app, const arguments *asked, const start_point *start, message *why) {
    invitation plan = {":0", (side_id)asked->numbers[OPTION_SIDE], app->prefs.person, false, NULL};
    if (start->was_hosted) {
        plan.resumed = &start->hosted;
        plan.address = start->hosted.address;
        if (!asked->given[OPTION_SIDE])
            plan.own =
                other_side((side_id)wire_parse(plan.resumed->game.text).numbers[GAME_GUEST_SIDE]);
        const char *played_as = session_look(app)->open.setup.players[plan.own].name;
        const char *name = start->hosted.name[0] ? start->hosted.name : played_as;
        if (!asked->given[OPTION_NAME] && name[0])
            player_set_name(&plan.person, name, &(message){0});
    }
    plan.address = asked->given[OPTION_LISTEN] ? asked->given[OPTION_LISTEN] : plan.address;
    return connection_host(app, &plan, why);
}

/* What can fail at the start does so before the screen is taken over. The news waits for that. */
static bool get_ready(session *app, const arguments *asked, start_point *start, message *why) {
    if (asked->command->id & (PLAY | HOST))
        return asked->command->id == PLAY || host(app, asked, start, why);
    if (asked->command->id == LEARN)
        return asked->operands[0] ? lesson_begin(app, &start->course, why)
                                  : lessons_offer(app, why);
    if (asked->command->id == JOIN
            ? !connection_join(app, asked->operands[0], asked->operands[1], why)
        : start->puzzles.text ? !puzzle_ask_file(app, &start->puzzles, arguments_puzzle(asked), why)
                              : !puzzle_ask(app, arguments_puzzle(asked), why))
        return false;
    if (app->errand)
        print_progress(say("%s", app->errand->notice));
    while (app->errand || peer_of(app)->state == LINK_CALLING) {
        watch_list list = {.limit_ms = NO_LIMIT};
        session_watch(app, &list);
        poll(list.fds, (nfds_t)list.count, list.limit_ms);
        session_attend(app);
    }
    print_progress((message){0});
    news failure;
    return is_aside(app) || is_linked(app) || !session_news(app, &failure) ||
           fail(why, "%s", failure.text.text);
}

static void print_final_board(const session *app) {
    const ttt_tree *tree = referee_last_played(app->judge);
    if (!tree)
        return;
    print_board(ttt_tree_standing(tree));
    printf("%s.\n", tree_status_in_words(tree).text);
    if (saving_is_behind(app))
        puts("This game could not be saved automatically.");
    else if (!record_is_finished(tree) && is_linked(app))
        puts(peer_of(app)->is_host ? "To go on with it: tictactoe host --resume"
                                   : "To go on with it, use the same join command.");
    else if (!record_is_finished(tree))
        puts("To go on with it: tictactoe --resume");
}

/* Returns the signal that ended the game, or 0. */
static int play(session *app, const arguments *asked, const start_point *start, message greeting,
                message *why) {
    const snapshot *now = referee_look(app->judge);
    const bool is_fresh = isatty(STDIN_FILENO) && asked->command->id == PLAY &&
                          !asked->given[OPTION_RESUME] && !has_marks(now->game);
    const message hint = is_fresh && has_unfinished_games()
                             ? say("An earlier game is waiting: tictactoe --resume")
                             : (message){0};
    if (said(&start->settings_notice))
        greeting = start->settings_notice;
    message failure = {0};
    int ending_signal = 0;
    /* A flag wins over the settings. */
    const bool spoken = asked->given[OPTION_SPOKEN] ||
                        (app->prefs.choices[SETTING_SPOKEN] && !asked->given[OPTION_PLAIN]);
    const bool on_screen = !asked->given[OPTION_PLAIN] && !spoken && terminal_open();
    if (on_screen) {
        /* stderr has the warning too, but that is out of sight until the end. */
        if (said(&start->warning))
            greeting =
                say("Warning: %s.", start->record.warning.text[0] ? start->record.warning.text
                                                                  : start->warning.text);
        if (asked->given[OPTION_LOAD] && asked->command->id == PLAY)
            referee_set_play(app->judge, PLAY_WAITS);
        ending_signal = tui_play(app, greeting, hint);
    } else {
        if (isatty(STDIN_FILENO) && !said(&greeting))
            greeting = said(&hint) ? hint : k_advice(&now->open.setup);
        play_in_lines(app, spoken, greeting, &failure);
    }
    timekeeper_finish(app);
    saving_finish(app, why);
    if (on_screen)
        print_final_board(app);
    if (said(&failure))
        *why = failure;
    return ending_signal;
}

bool run_play(const arguments *asked, start_point *start, message *why) {
    limits allowed = arguments_limits(asked, DEFAULT_MOVE_MS, SOLVERS);
    allowed.log = start->log;
    const bool resumes = asked->given[OPTION_RESUME];
    const saving_plan files = {.loaded = asked->given[OPTION_LOAD],
                               .loaded_whole = start->record.whole,
                               .resumed = resumes ? start->slot.text : NULL,
                               .save_to = asked->given[OPTION_SAVE],
                               .autosaves = resumes || isatty(STDIN_FILENO)};
    player_id players[SIDES];
    message greeting = {0};
    choose_players(asked, start, players, &greeting);
    open_game first = game_of(start->record.tree, players);
    /* Every game that began here has a date. */
    first.is_record = files.loaded || (start->slot.text[0] &&
                                       !ttt_tree_text(first.tree, TTT_ROOT, TTT_TEXT_DATE)[0]);
    start->record.tree = NULL;
    session *app = play_open(first, &allowed, why);
    if (!app)
        return false;
    app->prefs = start->prefs;
    const int ending_signal = saving_start(app, &files, why) && progress_start(app, why) &&
                                      get_ready(app, asked, start, why)
                                  ? play(app, asked, start, greeting, why)
                                  : 0;
    session_free(app);
    if (ending_signal != 0) { /* the caller should learn what ended the program */
        fflush(stdout);
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    return !said(why);
}
