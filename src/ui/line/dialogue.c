#include "ui/line/dialogue.h"

#include "app/cell_names.h"
#include "app/modes/task.h"
#include "app/peer/peer.h"
#include "ui/coach_words.h"
#include "ui/line/groups.h"
#include "ui/line/output.h"
#include "ui/line/tell.h"
#include "ui/review_words.h"
#include "ui/signs.h"
#include "ui/wording.h"

#include <stdio.h>
#include <unistd.h>

message how_to_move(const ttt_game *game) {
    const int columns = ttt_game_rules(game).columns;
    if (ttt_game_marks_fall(game))
        return say("Type a column, a to %c or 1 to %d.", 'a' + columns - 1, columns);
    if (ttt_game_layers(game) > 1)
        return say("Type a cell such as b1; columns a to %c are the first layer.",
                   'a' + ttt_game_group(game).columns - 1);
    return say("Type a cell such as b1, or its row and column such as 1 2%s.",
               may_pass(game) ? ", or pass" : "");
}

void tell_rule(dialogue *talk) {
    const snapshot *now = session_look(talk->app);
    const game_setup *setup = &now->open.setup;
    if (setup->variant > 0)
        tell("%s, %s: %s.\n%s\n%s\n", title_of(setup).text, size_in_words(now->game).text,
             goal_in_words(now->game).text, rule_in_words(setup).text, how_to_move(now->game).text);
    if (is_for_people(talk))
        tell("%s%sType help for the commands.\n",
             setup->variant > 0 ? "" : rule_in_words(setup).text, setup->variant > 0 ? "" : " ");
    talk->variant = setup->variant;
}

void show_board(const dialogue *talk) {
    const ttt_game *game = session_look(talk->app)->game;
    (talk->spoken ? print_board_in_words : print_board)(game);
    if (has_groups(game))
        print_state_of_groups(game, talk->spoken);
}

void show_notes(const dialogue *talk) {
    const message signs = signs_in_words(talk->app);
    if (session_look(talk->app)->comment[0])
        tell("Comment: %s\n", session_look(talk->app)->comment);
    if (said(&signs))
        tell_line(signs.text);
}

void show_position(dialogue *talk) {
    const snapshot *now = session_look(talk->app);
    const message forbidden = forbidden_in_words(now->game);
    if (now->open.setup.variant != talk->variant)
        tell_rule(talk);
    if (!talk->spoken)
        show_board(talk);
    else if (has_groups(now->game))
        print_state_of_groups(now->game, true);
    const message threat =
        talk->spoken && !now->is_over ? wins_now_in_words(now->game) : (message){0};
    if (said(&threat))
        tell_line(threat.text);
    if (is_dead_draw(now->game))
        tell_line("Neither side can complete a line any more.");
    if (said(&forbidden))
        tell("Forbidden to X: %s.\n", forbidden.text);
    if (is_for_people(talk) || now->play != PLAY_GOES_ON || is_aside(talk->app))
        show_notes(talk);
}

static void print_task(dialogue *talk) {
    const part *mode = session_mode(talk->app);
    const message reason = task_reason(talk->app);
    if (said(&reason))
        tell_line(reason.text);
    if (mode->result == TASK_OPEN && session_look(talk->app)->open.setup.variant != talk->variant)
        tell_rule(talk);
    if (mode->result == TASK_OPEN && talk->spoken)
        show_board(talk);
    if (mode->result == TASK_OPEN && !talk->spoken)
        show_position(talk);
    else
        show_notes(talk);
    tell("%s%s\n", session_caption(talk->app).text,
         mode->result == TASK_FAILED ? " Type undo to try again." : "");
}

/* A listener cannot see in which layer a column lies. */
static message place_in_words(const dialogue *talk, ttt_cell cell) {
    const ttt_game *game = session_look(talk->app)->game;
    const int width = ttt_game_group(game).columns;
    return talk->spoken && ttt_game_layers(game) > 1
               ? say("layer %d, row %d, column %d", cell.column / width + 1, cell.row + 1,
                     cell.column % width + 1)
               : say("row %d, column %d", cell.row + 1, cell.column + 1);
}

static void print_item(dialogue *talk, const news *item, bool is_last) {
    const snapshot *now = session_look(talk->app);
    const ttt_cell counted = as_counted(now->game, item->cell);
    talk->has_told_result &= item->kind != NEWS_MOVE && item->kind != NEWS_POSITION;
    switch (item->kind) {
    case NEWS_MOVE:
        if (ttt_is_pass(item->cell))
            tell("%c passes.\n", item->side);
        else
            tell("%c plays %s (%s)\n", item->side, ttt_cell_name(counted).text,
                 place_in_words(talk, counted).text);
        if (is_last)
            show_position(talk);
        break;
    case NEWS_POSITION:
        tell_line(item->text.text);
        show_position(talk);
        break;
    case NEWS_NO_MOVE:
    case NEWS_HUNG_UP:
        if (item->kind == NEWS_NO_MOVE || !talk->with_person)
            talk->failure = item->text;
        else
            tell("The link has ended: %s.\n", item->text.text);
        break;
    case NEWS_TIP:
        tell_line(tip_in_words(now->game, coach_tip(talk->app)).text);
        break;
    case NEWS_THREATS:
        tell_line(threats_in_words(now->game, coach_threats(talk->app)->cells,
                                   coach_threats(talk->app)->count)
                      .text);
        break;
    case NEWS_RETRY:
        tell_line(retry_in_words(now->game, retry_result(talk->app)).text);
        break;
    case NEWS_TASK:
        print_task(talk);
        break;
    case NEWS_NOTE:
        tell_line(item->text.text);
        break;
    case NEWS_TROUBLE:
        print_error(item->text);
        break;
    }
}

bool print_news(dialogue *talk) {
    news item;
    news next;
    bool has_next = session_news(talk->app, &next);
    const bool any = has_next;
    while (has_next) {
        item = next;
        has_next = session_news(talk->app, &next);
        print_item(talk, &item, !has_next || next.kind != NEWS_MOVE);
    }
    return any;
}

static void sleep_and_attend(dialogue *talk, bool listens) {
    watch_list list = {.limit_ms = NO_LIMIT};
    watch_fd(&list, listens ? talk->input.fd : -1, POLLIN);
    session_watch(talk->app, &list);
    flush_output();
    if (poll(list.fds, (nfds_t)list.count, list.limit_ms) > 0 && listens && list.fds[0].revents)
        line_reader_fill(&talk->input);
    session_attend(talk->app);
}

bool wait_once(dialogue *talk, bool listens) {
    sleep_and_attend(talk, listens);
    return print_news(talk);
}

void wait_for_job(dialogue *talk) {
    const job_kind *kind = session_job(talk->app);
    while (kind && session_job(talk->app) == kind)
        wait_once(talk, false);
}

bool ask(dialogue *talk, message prompt, text_line *answer) {
    const request_kind question = peer_of(talk->app)->question;
    fputs(prompt.text, stdout);
    bool answered = talk->held.text[0] && question == ASKS_NOTHING;
    if (answered) {
        *answer = talk->held;
        talk->held.text[0] = '\0';
    }
    bool interrupted = false;
    while (flush_output() && !answered && !interrupted &&
           !(answered = line_reader_take(&talk->input, answer)) && !talk->input.ended) {
        sleep_and_attend(talk, true);
        interrupted = talk->app->news_count > 0 || peer_of(talk->app)->question != question;
    }
    /* A terminal has echoed the newline; anywhere else the next line needs one. */
    if (said(&prompt) && (!answered || !talk->with_person || !isatty(STDOUT_FILENO)))
        putchar('\n');
    talk->quitting = !answered && !interrupted;
    return answered;
}
