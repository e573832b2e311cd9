#include "ui/line/line_mode.h"

#include "ui/line/output.h"
#include "ui/line/words.h"
#include "ui/review_words.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { PARTING_REVIEW_MS = 60 }; /* for each move: nobody asked to wait for this one */

static void announce_end(dialogue *talk) {
    referee *judge = talk->play->judge;
    const snapshot *now = referee_look(judge);
    const message loss = loss_in_words(now);
    message advice;
    if (talk->with_person && people_here(&now->setup) > 0 && now->is_touched &&
        now->mode == MODE_PLAYING && finish_review(talk, PARTING_REVIEW_MS, &advice)) {
        now = referee_look(judge);
        puts(review_in_words(now->game, now->review).text);
        referee_back_to_game(judge);
    }
    now = referee_look(judge);
    if (said(&loss))
        puts(loss.text);
    printf("%s.\n", standing_in_words(now).text);
    const int step = talk->spoken && now->mode == MODE_PLAYING ? level_advice(now, &advice) : 0;
    if (step != 0)
        printf("%s Type %s for another level.\n", advice.text, step > 0 ? "harder" : "easier");
}

static message prompt_for(const snapshot *now) {
    switch (context_of(now)) {
    case IN_QUESTION:
        return say("yes or no: ");
    case IN_CHOICE:
        return say("take-x, take-o%s: ", now->stage == SWAP2_FIRST_CHOICE ? " or two-more" : "");
    case IN_GAME_OVER:
        return say("Game over (review, new, or quit): ");
    default:
        break;
    }
    if (now->is_over || (now->mode == MODE_PUZZLE && now->puzzle.result != PUZZLE_OPEN))
        return say(now->mode == MODE_PUZZLE ? "Puzzle over (undo, puzzle, close, or quit): "
                                            : "Review (mistake, back, retry, new, or quit): ");
    if (is_computers_turn(now))
        return say("%s (play lets the computer go on): ", status_in_words(now->game).text);
    return say("%s (cell, or row column): ", status_in_words(now->game).text);
}

/* Whether play waits for the other machine. */
static bool is_waiting(const snapshot *now) {
    const remote_facts *remote = &now->remote;
    if (remote->state == LINK_NONE || remote->question != ASKS_NOTHING || now->mode != MODE_PLAYING)
        return false;
    return remote->asked != ASKS_NOTHING ||
           (!now->is_over && (remote->state != LINK_CONNECTED || is_turn_of(now, PLAYER_REMOTE)));
}

/* A script's next line may be its next move. That is a no, and the move waits for its turn. */
static void answer_question(dialogue *talk) {
    text_line line;
    if (talk->held.text[0])
        referee_answer(talk->play->judge, false, &(message){0});
    if (talk->held.text[0] || !ask(talk, prompt_for(referee_look(talk->play->judge)), &line))
        return;
    const bool agrees = strcasecmp(line.text, "y") == 0 || strcasecmp(line.text, "yes") == 0;
    const bool is_answer =
        agrees || strcasecmp(line.text, "n") == 0 || strcasecmp(line.text, "no") == 0;
    const bool is_move = !talk->with_person && command_parse(line.text).action == ACTION_PLACE;
    if (is_answer || is_move)
        referee_answer(talk->play->judge, agrees, &(message){0});
    else
        obey(talk, line.text);
    if (!is_answer && is_move)
        talk->held = line;
}

static void take_turn(dialogue *talk) {
    const snapshot *now = referee_look(talk->play->judge);
    text_line line;
    if (now->remote.question != ASKS_NOTHING)
        answer_question(talk);
    else if (is_waiting(now) && !talk->with_person)
        wait_once(talk, false);
    else if (ask(talk, is_waiting(now) ? (message){0} : prompt_for(now), &line))
        obey(talk, line.text);
}

static void greet(const dialogue *talk, message greeting) {
    const snapshot *now = referee_look(talk->play->judge);
    if (is_for_people(talk))
        printf("%s Type help for the commands.\n",
               rule_in_words(now->setup.rules.k, now->setup.rule).text);
    if (said(&greeting))
        fprintf(talk->with_person ? stdout : stderr, "%s\n", greeting.text);
    if (now->mode != MODE_PUZZLE && (now->remote.state == LINK_NONE || now->remote.is_host))
        show_position(talk);
}

void play_in_lines(controls *play, bool spoken, message greeting, message *why) {
    dialogue talk = {.play = play,
                     .input.fd = STDIN_FILENO,
                     .with_person = isatty(STDIN_FILENO),
                     .spoken = spoken};
    const bool is_only_puzzle = referee_look(play->judge)->mode == MODE_PUZZLE;
    greet(&talk, greeting);
    message waiting = {0};
    bool announced = false;
    while (!talk.quitting && flush_output()) {
        print_news(&talk);
        const snapshot *now = referee_look(play->judge);
        const message wanted = waiting_in_words(now);
        if (said(&talk.failure) || (now->remote.state == LINK_GONE && !now->remote.is_host &&
                                    !now->is_over && !talk.with_person))
            break;
        if (said(&wanted) && strcmp(wanted.text, waiting.text) != 0 && now->job == JOB_NONE)
            puts(wanted.text);
        waiting = now->job == JOB_NONE ? wanted : waiting;
        announced &= now->is_over || now->mode == MODE_REVIEWING;
        if (now->job != JOB_NONE) {
            wait_once(&talk, false);
        } else if (now->is_over && !announced && now->mode != MODE_REVIEWING) {
            announced = true;
            const bool leaves =
                !spoken && (now->mode != MODE_PUZZLE || (is_only_puzzle && !talk.with_person));
            announce_end(&talk);
            talk.quitting = leaves;
        } else {
            take_turn(&talk);
        }
    }
    *why = talk.failure;
}
