#include "ui/line/words.h"

#include "app/cell_names.h"
#include "ui/coach_words.h"
#include "ui/line/output.h"
#include "ui/line/reports.h"
#include "ui/review_words.h"
#include "ui/wording.h"

#include <stdio.h>
#include <stdlib.h>

enum { GAMES_LISTED = 20 };

static void help(const snapshot *now) {
    printf("Get %d in a row. Type a cell such as b1, or its row and column such as 1 2. Or:\n",
           ttt_game_rules(now->game).k);
    for (const action_info *action = ACTION_TABLE; action < ACTION_TABLE + ACTIONS; action++)
        if (action->word)
            printf("  %-10s %s\n",
                   say("%s %s", action->word, action->operand ? action->operand : "").text,
                   action->help);
}

static void save(dialogue *talk, const char *typed) {
    const message path = unquoted(typed);
    if (!said(&path)) {
        puts("Name a file, as in: save game.sgf");
        return;
    }
    message why;
    text_line answer;
    save_outcome outcome = referee_save_as(talk->play->judge, path.text, false, &why);
    if (outcome == SAVE_NEEDS_CONSENT && talk->with_person &&
        ask(talk, say("%s. Replace it? (y/n) ", why.text), &answer) &&
        (answer.text[0] == 'y' || answer.text[0] == 'Y'))
        outcome = referee_save_as(talk->play->judge, path.text, true, &why);
    puts((outcome == SAVE_DONE ? say("Saved to %s.", path.text) : say("Not saved: %s.", why.text))
             .text);
}

static void analyse(dialogue *talk, action_id action) {
    referee *judge = talk->play->judge;
    message why = say("The game is over.");
    if (referee_look(judge)->is_over || !referee_analyse(judge, true, 0, &why)) {
        puts(why.text);
        return;
    }
    wait_for_job(talk, JOB_ANALYSIS);
    referee_analyse(judge, false, 0, &why);
    const snapshot *now = referee_look(judge);
    if (is_for_people(talk)) {
        print_analysis_report(now->game, now->analysis);
    } else if (action == ACTION_ANALYSIS) {
        print_outcomes(now->game, &now->analysis->outcomes);
    } else {
        print_assessment(now->game, &now->analysis->assessment);
        for (int i = 0; i < now->analysis->line_count; i++)
            print_line(now->game, &now->analysis->lines[i]);
    }
}

bool finish_review(dialogue *talk, int time_ms, message *why) {
    if (!referee_review(talk->play->judge, time_ms, why))
        return false;
    wait_for_job(talk, JOB_REVIEW);
    return true;
}

static void review_game(dialogue *talk) {
    enum { MS_IN_ALL = 8000, LEAST_MS = 100, MOST_MS = 1000 };
    const snapshot *now = referee_look(talk->play->judge);
    message why;
    const bool reviewed = finish_review(
        talk, is_for_people(talk) ? clamp(MS_IN_ALL / (now->played + 1), LEAST_MS, MOST_MS) : 0,
        &why);
    now = referee_look(talk->play->judge);
    if (!reviewed && (is_for_people(talk) || now->played > 0 || now->remote.state != LINK_NONE)) {
        puts(why.text);
    } else if (is_for_people(talk)) {
        print_review_report(now->game, now->review, talk->spoken);
    } else {
        for (int index = now->review->from; index < now->review->end; index++)
            print_proof(now->game, index, &now->review->moves[index].proof);
        print_proof_summary(now->game, now->review);
    }
}

static void print_better(const snapshot *now) {
    const int index = ttt_game_ply(now->game) - 1;
    const ttt_graded_move *move = graded_move(now, index);
    if (!move)
        puts("Open a review, and step to a move.");
    else
        printf("%s The best line: %s.\n", better_in_words(now->game, index, move).text,
               line_in_words(now->game, &move->best).text);
}

static void print_moves(const ttt_game *game) {
    for (int i = 0; i < ttt_game_ply(game); i++)
        printf("%s%d. %c %s", i > 0 ? ", " : "", i + 1, ttt_game_mover(game, i),
               name_of(game, ttt_game_move(game, i)).text);
    puts(ttt_game_ply(game) > 0 ? "." : "No move yet.");
}

static void print_games(void) {
    const game_list list = list_kept_games();
    for (int i = 0; i < list.count && i < GAMES_LISTED; i++)
        printf("%d. %s\n", i + 1, kept_game_in_words(&list.games[i], false).text);
    printf("%d game%s kept.%s\n", list.count, plural(list.count),
           list.count > 0 ? " Type open and a number." : "");
    free(list.games);
}

static void do_own(dialogue *talk, command asked) {
    const snapshot *now = referee_look(talk->play->judge);
    switch (asked.action) {
    case ACTION_SAVE:
        save(talk, asked.operand);
        break;
    case ACTION_ANALYSIS:
    case ACTION_ANALYSE:
        analyse(talk, asked.action);
        break;
    case ACTION_REVIEW:
        review_game(talk);
        break;
    case ACTION_BETTER:
        print_better(now);
        break;
    case ACTION_BOARD:
        (talk->spoken ? print_board_in_words : print_board)(now->game);
        break;
    case ACTION_MOVES:
        print_moves(now->game);
        break;
    case ACTION_GAMES:
        print_games();
        break;
    case ACTION_OPTIONS:
        printf("Change one with set, or the board with new: %s\n",
               settings_in_words(&now->setup, &talk->play->prefs).text);
        break;
    case ACTION_HELP:
        help(now);
        break;
    default:
        talk->quitting = true;
    }
}

/* Where the player has arrived in the history: the move, its branch, and what a review says of it.
 */
static void print_place(const snapshot *now) {
    const int ply = ttt_game_ply(now->game);
    if (graded_move(now, ply - 1))
        puts(graded_in_words(now->game, ply - 1, graded_move(now, ply - 1), false).text);
    else if (ply == 0)
        printf("The start, of %d move%s.\n", now->played, plural(now->played));
    else
        printf("Move %d of %d: %c %s.\n", ply, now->played, ttt_game_mover(now->game, ply - 1),
               name_of(now->game, last_move(now->game)).text);
    if (now->branches > 0)
        printf("Move %d has %d branches; this is number %d.\n", now->fork_ply, now->branches,
               now->branch);
}

/* Says in words what a command has done to the moves, which stood at `ply` in game `number`. */
static void confirm(const dialogue *talk, action_id action, int number, int ply) {
    const snapshot *now = referee_look(talk->play->judge);
    const int new_ply = ttt_game_ply(now->game);
    if (now->mode == MODE_BROWSING || now->mode == MODE_REVIEWING) {
        if (action == ACTION_UNDO && is_for_people(talk))
            puts("Undone.");
        print_place(now);
    } else if (action == ACTION_UNDO && is_for_people(talk)) {
        printf("Undone");
        for (int i = new_ply; i < ply && number == now->game_number; i++)
            printf("%s%c %s", i == new_ply ? ": took back " : " and ", ttt_game_mover(now->game, i),
                   name_of(now->game, ttt_game_move(now->game, i)).text);
        puts(number == now->game_number ? "." : ": the game before is back.");
    } else if (talk->spoken && number == now->game_number) {
        for (int i = ply; i < new_ply; i++)
            printf("%c plays %s.\n", ttt_game_mover(now->game, i),
                   name_of(now->game, ttt_game_move(now->game, i)).text);
    }
}

void obey(dialogue *talk, const char *line) {
    const snapshot *now = referee_look(talk->play->judge);
    const int number = now->game_number;
    const int ply = ttt_game_ply(now->game);
    const command asked = command_parse(line);
    message reply;
    const outcome_kind outcome = perform(talk->play, asked, &reply);
    if (outcome == NOT_HANDLED)
        do_own(talk, asked);
    if (outcome == CHANGED)
        confirm(talk, asked.action, number, ply);
    if (said(&reply))
        puts(reply.text);
    if (outcome == CHANGED)
        show_position(talk);
}
