#include "ui/line/line_mode.h"

#include "app/clocks/timekeeper.h"
#include "app/modes/lesson.h"
#include "app/modes/task.h"
#include "app/peer/peer.h"
#include "app/progress/progress.h"
#include "ui/line/dialogue.h"
#include "ui/line/output.h"
#include "ui/line/tell.h"
#include "ui/review_words.h"
#include "ui/wording.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { PARTING_REVIEW_MS = 60 }; /* for each move: nobody asked to wait for this one */

static void announce_end(dialogue *talk) {
    session *app = talk->app;
    const snapshot *now = session_look(app);
    const message loss = loss_in_words(now);
    const bool is_plain_play = app->depth == 1 && now->play == PLAY_GOES_ON;
    message advice;
    ttt_cell cells[TTT_MAX_CELLS];
    talk->has_told_result = true;
    if (talk->with_person && people_here(&now->open.setup) > 0 && now->open.is_touched &&
        is_plain_play && review_open(app, PARTING_REVIEW_MS, false, &advice)) {
        wait_for_job(talk);
        if (review_grades(app)) /* unless a friend's line has changed the game meanwhile */
            tell_line(review_in_words(now->game, review_grades(app)).text);
        session_pop(app);
    }
    const message winner = winner_in_words(now);
    const message rating = progress_new_rating(app);
    if (said(&winner) && is_for_people(talk))
        tell("%s.\n", winner.text);
    if (said(&rating))
        tell_line(rating.text);
    if (said(&loss))
        tell_line(loss.text);
    if (talk->spoken && ttt_game_winning_line(now->game, cells) > 0 &&
        ttt_game_layers(now->game) == 1) /* through layers, everybody has been told it */
        tell_line(winning_line_in_words(now->game).text);
    tell("%s.\n", standing_in_words(now).text);
    const int step = talk->spoken && is_plain_play ? level_advice(now, &advice) : 0;
    if (step != 0)
        tell("%s Type %s for another level.\n", advice.text, step > 0 ? "harder" : "easier");
}

/* Whether the task in charge is a step of a lesson, or has more of its file to come. */
static bool is_in_series(const session *app) {
    const task_mode *task = task_in_charge(app);
    return task && (task->plan.script || !task->plan.is_last);
}

static message prompt_for(const dialogue *talk) {
    const session *app = talk->app;
    const snapshot *now = session_look(app);
    const unsigned where = context_of(app);
    const char *mode = session_mode(app)->kind->name;
    if (where & ASKED)
        return say("yes or no: ");
    if (where & IN_SET_UP)
        return say("Set-up, %s (put-x, put-o or erase and cells; turn, clear, done, or close): ",
                   status_in_words(now->game).text);
    if (where & IN_CHOICE)
        return say("take-x, take-o%s: ", where & IN_FIRST_CHOICE ? " or two-more" : "");
    if (where & IN_GAME_OVER)
        return say("Game over (review, new, or quit): ");
    if (is_in_series(app) && session_mode(app)->result == TASK_FAILED)
        return say("Try again (undo, %sclose, or quit): ",
                   task_in_charge(app)->plan.next ? "next, " : "");
    if (is_in_series(app) && session_mode(app)->result == TASK_SOLVED)
        return say("Lesson over (%slearn, close, or quit): ",
                   where & IN_SOLVED_TASK ? "next, " : "");
    if (where & IN_TASK && (now->is_over || session_mode(app)->result != TASK_OPEN))
        return say("%c%s over (undo, %s, close, or quit): ", toupper(mode[0]), mode + 1, mode);
    if (now->is_over)
        return say("Review (mistake, back, retry, new, or quit): ");
    if (review_grades(app) && is_for_people(talk))
        return say("Review, %s (mistake, back, retry, or close): ",
                   status_in_words(now->game).text);
    if (is_computers_turn(now))
        return say("%s (play lets the computer go on): ", status_in_words(now->game).text);
    const game_clock *clocks = clocks_on_show(app);
    const message left = clocks
                             ? say(", %s left", time_in_words(clock_left(clocks, now->actor)).text)
                             : (message){0};
    return say("%s%s (%s): ", status_in_words(now->game).text, left.text,
               ttt_game_marks_fall(now->game) ? "column" : "cell, or row column");
}

/* Whether play waits for the other machine. */
static bool is_waiting(const session *app) {
    const snapshot *now = session_look(app);
    const peer *friend = peer_of(app);
    if (friend->state == LINK_NONE || friend->question != ASKS_NOTHING || now->play != PLAY_GOES_ON)
        return false;
    return friend->asked != ASKS_NOTHING || friend->awaits_game ||
           (!now->is_over && (friend->state != LINK_CONNECTED || is_turn_of(now, PLAYER_REMOTE)));
}

/* A script's next line may be its next move. That is a no, and the move waits for its turn. */
static void answer_question(dialogue *talk) {
    text_line line = talk->held;
    command asked;
    if (!line.text[0] && !ask(talk, prompt_for(talk), &line))
        return;
    if (strcasecmp(line.text, "y") == 0 || strcasecmp(line.text, "n") == 0) {
        obey(talk, tolower(line.text[0]) == 'y' ? "yes" : "no");
    } else if (talk->with_person ||
               (command_parse(session_look(talk->app)->game, line.text, &asked, &(message){0}) &&
                asked.count == 0)) {
        obey(talk, line.text);
    } else {
        talk->held = line;
        obey(talk, "no");
    }
}

static void take_turn(dialogue *talk) {
    text_line line;
    /* What was said stays in view here, so the next step need not wait to be asked for. */
    if (context_of(talk->app) & IN_SOLVED_TASK && !task_in_charge(talk->app)->plan.is_last)
        obey(talk, "next");
    else if (peer_of(talk->app)->question != ASKS_NOTHING)
        answer_question(talk);
    else if (peer_awaits_version(peer_of(talk->app)) ||
             (is_waiting(talk->app) && !talk->with_person))
        wait_once(talk, false);
    else if (ask(talk, is_waiting(talk->app) ? (message){0} : prompt_for(talk), &line))
        obey(talk, line.text);
}

static void greet(dialogue *talk, message greeting) {
    if (lessons_are_offered(talk->app))
        choose_lesson(talk);
    if (talk->quitting)
        return;
    tell_rule(talk);
    if (said(&greeting))
        fprintf(talk->with_person ? stdout : stderr, "%s\n", greeting.text);
    if (!is_aside(talk->app) && (!is_linked(talk->app) || peer_of(talk->app)->is_host))
        show_position(talk);
}

void play_in_lines(session *app, bool spoken, message greeting, message *why) {
    dialogue talk = {.app = app,
                     .input.fd = STDIN_FILENO,
                     .with_person = isatty(STDIN_FILENO),
                     .spoken = spoken};
    const bool is_only_a_task = is_aside(app) && !talk.with_person;
    begin_telling();
    greet(&talk, greeting);
    for (message waiting = {0}; !talk.quitting && flush_output();) {
        print_news(&talk);
        const snapshot *now = session_look(app);
        const peer *friend = peer_of(app);
        const message wanted = waiting_in_words(app);
        if (said(&talk.failure) ||
            (friend->state == LINK_GONE && !friend->is_host && !now->is_over && !talk.with_person))
            break;
        talk.has_told_result &= now->is_over || review_grades(app);
        if (session_job(app)) {
            wait_once(&talk, false);
            continue;
        }
        if (said(&wanted) && strcmp(wanted.text, waiting.text) != 0)
            tell_line(wanted.text);
        waiting = wanted;
        if (now->is_over && !talk.has_told_result && !review_grades(app) &&
            !(context_of(app) & IN_SET_UP)) {
            talk.quitting = !spoken && (!is_aside(app) || (is_only_a_task && !is_in_series(app)));
            announce_end(&talk);
        } else {
            take_turn(&talk);
        }
    }
    *why = talk.failure;
}
