/* What line mode does with a typed line. */
#include "ui/line/dialogue.h"

#include "app/cell_names.h"
#include "app/os/words.h"
#include "app/storage/saving.h"
#include "ui/coach_words.h"
#include "ui/game_actions.h"
#include "ui/line/reports.h"
#include "ui/line/stats.h"
#include "ui/line/tell.h"
#include "ui/review_words.h"
#include "ui/terms.h"
#include "ui/wording.h"

#include <stdlib.h>
#include <strings.h>

enum { GAMES_LISTED = 20 };

static void print_word(const action *row) {
    tell("  %-10s %s\n", say("%s %s", row->word, row->operand ? row->operand : "").text, row->help);
}

static void help(const snapshot *now, bool is_brief) {
    static const char *const FIRST[] = {"board",  "last", "near",   "threats", "tip", "undo",
                                        "repeat", "new",  "review", "quit",    NULL};
    if (now->open.setup.variant > 0)
        tell_line(rule_in_words(&now->open.setup).text);
    else
        tell("Get %d in a row. ", ttt_game_rules(now->game).k);
    tell("%s Or:\n", how_to_move(now->game).text);
    for (const char *const *word = FIRST; *word; word++)
        print_word(action_named(*word));
    tell("Those are all that a game needs. %s\n",
         is_brief ? "Type help all for the rest, or help terms." : "There are also:");
    if (is_brief)
        return;
    for (const action *row = ACTION_TABLE; row->run; row++)
        if (row->word && word_index(row->word, FIRST) < 0)
            print_word(row);
    tell("Other games, as in `new gomoku`: renju, %s.\n", variant_names("", ", ").text);
}

static void print_terms(const dialogue *talk) {
    message line;
    for (int i = !talk->spoken; term_line(session_look(talk->app)->game, i, talk->spoken, &line);
         i++)
        tell_line(line.text);
}

static void save(dialogue *talk, const char *typed) {
    const message path = unquoted(typed);
    if (!said(&path)) {
        tell_line("Name a file, as in: save game.sgf");
        return;
    }
    message why;
    text_line answer;
    save_outcome outcome = saving_save_as(talk->app, path.text, false, &why);
    if (outcome == SAVE_NEEDS_CONSENT && talk->with_person &&
        ask(talk, say("%s. Replace it? (y/n) ", why.text), &answer) &&
        (answer.text[0] == 'y' || answer.text[0] == 'Y'))
        outcome = saving_save_as(talk->app, path.text, true, &why);
    tell_line(
        (outcome == SAVE_DONE ? say("Saved to %s.", path.text) : say("Not saved: %s.", why.text))
            .text);
}

static void analyse(dialogue *talk, bool lists_cells) {
    const ttt_game *game = session_look(talk->app)->game;
    message why;
    if (!coach_analyse(talk->app, &why)) {
        tell_line(why.text);
        return;
    }
    wait_for_job(talk);
    const analysis *found = coach_analysis(talk->app);
    if (found && is_for_people(talk)) {
        print_analysis_report(game, found);
    } else if (found && lists_cells) {
        print_outcomes(game, &found->outcomes);
    } else if (found) {
        print_assessment(game, &found->assessment);
        for (int i = 0; i < found->line_count; i++)
            print_line(game, &found->lines[i]);
        print_threats(game, coach_threats(talk->app));
        print_reason(game, &found->lines[0]);
    }
}

static void review_game(dialogue *talk) {
    enum { MS_IN_ALL = 8000, LEAST_MS = 100, MOST_MS = 1000 };
    const snapshot *now = session_look(talk->app);
    const int time_ms = clamp(MS_IN_ALL / (now->played + 1), LEAST_MS, MOST_MS);
    const bool hurries = is_for_people(talk) && talk->app->allowed.nodes == 0;
    message why;
    if (!review_open(talk->app, hurries ? time_ms : 0, false, &why)) {
        tell_line(is_for_people(talk) ? why.text : NO_MISTAKES);
        return;
    }
    wait_for_job(talk);
    const review *grades = review_grades(talk->app);
    if (!grades || grades->from == grades->end) /* the news has said why */
        return;
    if (is_for_people(talk)) {
        print_review_report(now->game, grades, talk->spoken);
    } else {
        for (int index = grades->from; index < grades->end; index++)
            print_proof(now->game, index, &grades->moves[index].proof);
        print_proof_summary(now->game, grades);
    }
}

static void print_better(const session *app) {
    const ttt_game *game = session_look(app)->game;
    const int index = review_topic(app);
    const ttt_graded_move *move = graded_move(review_grades(app), index);
    if (!move)
        tell_line("Open a review, and step to a move.");
    else
        tell("%s The best line: %s.\n", better_in_words(game, index, move).text,
             line_in_words(game, &move->best, SHORT_LINE).text);
}

static void print_moves(const ttt_game *game) {
    for (int i = 0; i < ttt_game_ply(game); i++)
        tell("%s%d. %c %s", i > 0 ? ", " : "", i + 1, ttt_game_mover(game, i),
             name_of(game, ttt_game_move(game, i)).text);
    tell_line(ttt_game_ply(game) > 0 ? "." : "No move yet.");
}

static void print_games(const session *app) {
    const game_list list = saving_kept_games(app);
    for (int i = 0; i < list.count && i < GAMES_LISTED; i++)
        tell("%d. %s\n", i + 1, kept_game_in_words(&list.games[i], false).text);
    tell("%d game%s kept.%s\n", list.count, plural(list.count),
         list.count > 0 ? " Type open and a number." : "");
    free(list.games);
}

static void in_lines(void *front, const command *asked) {
    dialogue *talk = front;
    const snapshot *now = session_look(talk->app);
    switch ((own_action)asked->value) {
    case OWN_SAVE:
        save(talk, asked->text);
        break;
    case OWN_COMMENT:
        show_notes(talk);
        tell_line("To add to this move's comment, type comment and your words.");
        break;
    case OWN_ANALYSIS:
    case OWN_ANALYSE:
        analyse(talk, asked->value == OWN_ANALYSIS);
        break;
    case OWN_REVIEW:
        review_game(talk);
        break;
    case OWN_BETTER:
        print_better(talk->app);
        break;
    case OWN_BOARD:
        show_board(talk);
        break;
    case OWN_MOVES:
        print_moves(now->game);
        break;
    case OWN_GAMES:
        print_games(talk->app);
        break;
    case OWN_STATS:
        print_own_stats(talk->app, talk->spoken);
        break;
    case OWN_LESSONS:
        print_lessons(talk->app);
        tell_line("Type learn and a name or a number.");
        break;
    case OWN_OPTIONS:
        tell("Change one with set, or the board with new: %s\n",
             settings_in_words(setup_of(talk->app), &talk->app->prefs).text);
        break;
    case OWN_HELP:
        if (strcasecmp(asked->text, "terms") == 0)
            print_terms(talk);
        else
            help(now, talk->spoken && !asked->text[0]);
        break;
    case OWN_REPEAT:
        tell_again();
        break;
    case OWN_QUIT:
        talk->quitting = true;
        break;
    case OWN_CURSOR:
    case OWN_NEXT_GROUP:
    case OWN_PROMPT:
    case OWN_CHOOSER:
    case OWN_RESIGN:
        break;
    }
}

/* Where the player has arrived in the history: the move, its branch, and any grade. */
static void print_place(const session *app) {
    const snapshot *now = session_look(app);
    const int ply = ttt_game_ply(now->game);
    const ttt_graded_move *move = graded_move(review_grades(app), ply - 1);
    if (move)
        tell_line(graded_in_words(now->game, ply - 1, move, false).text);
    else if (ply == 0)
        tell("The start, of %d move%s.\n", now->played, plural(now->played));
    else
        tell("Move %d of %d: %s.\n", ply, now->played,
             moves_in_words(now->game, ply - 1, ply).text);
    if (now->branches > 0)
        tell("Move %d has %d branches; this is number %d.\n", now->fork_ply, now->branches,
             now->branch);
}

/* Says in words what a command has done to the moves, which stood at `ply` in game `number`. */
static void confirm(const dialogue *talk, outcome_kind outcome, int number, int ply) {
    const bool is_undo = outcome == UNDONE;
    const snapshot *now = session_look(talk->app);
    const int new_ply = ttt_game_ply(now->game);
    if (context_of(talk->app) & IN_SET_UP)
        return;
    if (now->play != PLAY_GOES_ON) {
        if (is_undo && is_for_people(talk))
            tell_line("Undone.");
        print_place(talk->app);
    } else if (is_undo && is_for_people(talk)) {
        tell_line(
            number != now->open.number ? "Undone: the game before is back."
            : new_ply < ply
                ? say("Undone: took back %s.", moves_in_words(now->game, new_ply, ply).text).text
                : "Undone.");
    } else if (talk->spoken && outcome != PLACED && new_ply > 0) {
        tell("The game stands at move %d: %s.\n", new_ply,
             moves_in_words(now->game, new_ply - 1, new_ply).text);
    } else if (talk->spoken && number == now->open.number) {
        for (int i = ply; i < new_ply; i++)
            tell("%c plays %s.\n", ttt_game_mover(now->game, i),
                 name_of(now->game, ttt_game_move(now->game, i)).text);
    }
}

void obey(dialogue *talk, const char *line) {
    const snapshot *now = session_look(talk->app);
    const int number = now->open.number;
    const int ply = now->play == PLAY_IS_HELD ? now->played : ttt_game_ply(now->game);
    command asked;
    message reply;
    outcome_kind outcome = REFUSED;
    if (action_named(line) != action_named("repeat"))
        begin_telling();
    if (command_parse(now->game, line, &asked, &reply)) {
        asked.front = talk;
        asked.in_own_way = in_lines;
        outcome = perform(talk->app, &asked, &reply);
    }
    if (outcome > DONE)
        confirm(talk, outcome, number, ply);
    if (said(&reply))
        tell_line(reply.text);
    if (outcome > DONE)
        show_position(talk);
}
