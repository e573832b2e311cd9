#include "ui/line/line_mode.h"

#include "app/game_facts.h"
#include "app/os/line_reader.h"
#include "ui/line/coach_output.h"
#include "ui/line/output.h"
#include "ui/wording.h"

#include <ttt/notation.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { PARTING_REVIEW_MS = 100 }; /* for each move: nobody asked to wait for this one */

typedef struct {
    referee *judge;
    line_reader input;
    bool with_person; /* someone is there to answer questions */
    bool quitting;
} dialogue;

static void show_position(const referee *judge) {
    print_board(judge->now.game);
    if (is_dead_draw(judge->now.game))
        puts("Neither side can complete a line any more.");
}

static bool ask(dialogue *talk, message prompt, text_line *answer) {
    fputs(prompt.text, stdout);
    const bool answered = flush_output() && line_reader_next(&talk->input, answer);
    /* A terminal has echoed the newline; anywhere else the next line needs one. */
    if (!answered || !talk->with_person || !isatty(STDOUT_FILENO))
        putchar('\n');
    talk->quitting = !answered;
    return answered;
}

static void show_or_refuse(const referee *judge, bool done, const message *why) {
    if (done)
        show_position(judge);
    else
        puts(why->text);
}

static void undo(dialogue *talk, const char *unused) {
    (void)unused;
    message why;
    show_or_refuse(talk->judge, referee_undo(talk->judge, &why), &why);
}

static void redo(dialogue *talk, const char *unused) {
    (void)unused;
    message why;
    show_or_refuse(talk->judge, referee_redo(talk->judge, &why), &why);
}

static void tip(dialogue *talk, const char *unused) {
    (void)unused;
    talk->judge->coach.wants_tip = true;
    if (referee_wait(talk->judge) == NEWS_TIP)
        puts(tip_in_words(&talk->judge->coach.tip).text);
}

static void analyse(dialogue *talk, const char *unused) {
    (void)unused;
    referee *judge = talk->judge;
    judge->coach.analysing = true;
    referee_wait(judge);
    judge->coach.analysing = false;
    print_analysis(judge->now.game, &judge->coach.analysis);
}

static const ttt_review *finished_review(referee *judge) {
    judge->coach.reviewing = true;
    referee_wait(judge);
    judge->coach.reviewing = false;
    return &judge->coach.review;
}

static void review(dialogue *talk, const char *unused) {
    (void)unused;
    const ttt_review *found = finished_review(talk->judge);
    print_review(talk->judge->now.game, found);
    print_review_summary(talk->judge->now.game, found);
}

static void save(dialogue *talk, const char *path) {
    if (path[0] == '\0') {
        puts("Name a file, as in: save game.sgf");
        return;
    }
    message why;
    text_line answer;
    save_outcome outcome = referee_save_as(talk->judge, path, false, &why);
    if (outcome == SAVE_NEEDS_CONSENT && talk->with_person &&
        ask(talk, say("%s. Replace it? (y/n) ", why.text), &answer) &&
        (answer.text[0] == 'y' || answer.text[0] == 'Y'))
        outcome = referee_save_as(talk->judge, path, true, &why);
    puts((outcome == SAVE_DONE ? say("Saved to %s.", path) : say("Not saved: %s.", why.text)).text);
}

static void quit(dialogue *talk, const char *unused) {
    (void)unused;
    talk->quitting = true;
}

static void help(dialogue *talk, const char *unused);

static const struct {
    const char *word;
    const char *key; /* the full screen's works too */
    const char *operand;
    void (*act)(dialogue *talk, const char *operand);
    const char *summary;
} WORDS[] = {
    {"undo", "u", "", undo, "take back your last move"},
    {"redo", "r", "", redo, "play it again"},
    {"tip", "t", "", tip, "the best move, and why"},
    {"analysis", "a", "", analyse, "what each empty cell leads to"},
    {"review", "v", "", review, "the mistakes so far"},
    {"save", "s", "FILE", save, "save the game as SGF"},
    {"help", "?", "", help, "this list"},
    {"quit", "q", "", quit, "leave"},
};

enum { WORD_COUNT = sizeof WORDS / sizeof *WORDS };

static void help(dialogue *talk, const char *unused) {
    (void)unused;
    printf("Get %d in a row. Type a cell such as b1, or its row and column such as 1 2. Or:\n",
           ttt_game_rules(talk->judge->now.game).k);
    for (int i = 0; i < WORD_COUNT; i++)
        printf("  %-10s %s\n", say("%s %s", WORDS[i].word, WORDS[i].operand).text,
               WORDS[i].summary);
}

static void obey(dialogue *talk, const char *line) {
    const size_t length = strcspn(line, " \t");
    const char *rest = line + length + strspn(line + length, " \t");
    for (int i = 0; i < WORD_COUNT; i++)
        if (strcmp(WORDS[i].key, line) == 0 ||
            (strlen(WORDS[i].word) == length && strncasecmp(WORDS[i].word, line, length) == 0 &&
             (WORDS[i].operand[0] || rest[0] == '\0'))) {
            WORDS[i].act(talk, rest);
            return;
        }
    ttt_cell cell;
    message why = line[0] ? say("'%.40s'", line) : say("An empty line");
    say_more(&why, " is not a move: type a cell such as b1, row and column such as 1 2, or help.");
    const bool played =
        ttt_cell_parse(line, &cell) == TTT_OK && referee_play(talk->judge, cell, &why);
    show_or_refuse(talk->judge, played, &why);
}

static bool let_computer_move(referee *judge) {
    const ttt_mark side = ttt_game_turn(judge->now.game);
    if (referee_wait(judge) != NEWS_MOVE)
        return false;
    const ttt_cell cell = last_move(judge->now.game);
    printf("%c plays %s (row %d, column %d)\n", side, ttt_cell_name(cell).text, cell.row + 1,
           cell.column + 1);
    show_position(judge);
    return true;
}

static void announce_end(const dialogue *talk) {
    referee *judge = talk->judge;
    const ttt_game *game = judge->now.game;
    if (talk->with_person && referee_humans(judge) > 0 && judge->now.touched) {
        flush_output();
        judge->coach.own_time_ms[JOB_REVIEW] = PARTING_REVIEW_MS;
        print_review_summary(game, finished_review(judge));
    }
    printf("%s.\n", status_in_words(game).text);
}

void play_in_lines(referee *judge, message greeting, message *why) {
    dialogue talk = {judge, {.fd = STDIN_FILENO}, isatty(STDIN_FILENO), false};
    if (talk.with_person)
        printf("%d in a row wins. Type help for the commands.\n",
               ttt_game_rules(judge->now.game).k);
    if (said(&greeting))
        fprintf(talk.with_person ? stdout : stderr, "%s\n", greeting.text);
    show_position(judge);
    while (ttt_game_state(judge->now.game) == TTT_CONTINUE && !talk.quitting && flush_output()) {
        text_line line;
        if (!referee_computer_to_move(judge)) {
            if (ask(&talk, say("%s (cell, or row column): ", status_in_words(judge->now.game).text),
                    &line))
                obey(&talk, line.text);
        } else if (!let_computer_move(judge)) {
            *why = judge->trouble;
            return;
        }
        if (said(&judge->trouble))
            print_error(judge->trouble);
        judge->trouble = (message){0};
    }
    if (ttt_game_state(judge->now.game) != TTT_CONTINUE)
        announce_end(&talk);
}
