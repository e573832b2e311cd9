/* tictactoe review */
#include "cli/commands.h"

#include "app/cell_names.h"
#include "app/os/system.h"
#include "ui/coach_words.h"
#include "ui/line/output.h"
#include "ui/line/reports.h"
#include "ui/review_words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void show_progress(void *began, const ttt_report *report) {
    (void)report;
    print_progress(say("Reviewing, %" PRId64 " s so far; Ctrl-C stops",
                       (milliseconds() - *(const int64_t *)began) / 1000));
}

static void print_table(const ttt_game *game, const review *grades) {
    puts("number\tside\tcell\tjudgement\tbefore\tafter\tgrade\tbetter\tline");
    for (int index = grades->from; index < grades->end; index++) {
        const ttt_graded_move *move = &grades->moves[index];
        const bool is_bad = move->grade != TTT_GOOD;
        print_judgement(game, index, &move->proof, '\t');
        printf("\t%d\t%d\t%s\t%s\t%s\n", move->before, move->after, grade_in_words(move->grade),
               is_bad ? name_of(game, move->best.moves[0]).text : "-",
               is_bad && move->reply.length > 0
                   ? line_in_words(game, &move->reply, TTT_LINE_MOVES).text
                   : "-");
    }
}

static bool add_comment(ttt_tree *tree, ttt_node node, message words) {
    const char *old = ttt_tree_text(tree, node, TTT_TEXT_COMMENT);
    return strstr(old, words.text) ||
           ((!old[0] || ttt_tree_add_text(tree, node, TTT_TEXT_COMMENT, "\n") == TTT_OK) &&
            ttt_tree_add_text(tree, node, TTT_TEXT_COMMENT, words.text) == TTT_OK);
}

static bool add_line(ttt_tree *tree, ttt_node node, const ttt_line *line, message words) {
    bool added = true;
    for (int i = 0; i < line->length && added; i++)
        added = ttt_tree_add(tree, node, line->moves[i], &node) == TTT_OK &&
                (i > 0 || add_comment(tree, node, words));
    return added;
}

static bool has_verdict(const char *comment, int index) {
    bool found = false;
    for (ttt_grade grade = TTT_GOOD; grade <= TTT_BLUNDER && !found; grade++)
        found = strstr(comment, say("%s: Move %d, ", grade_in_words(grade), index + 1).text);
    return found;
}

/* SGF lets a move have one mark: bad, doubtful, interesting or good. */
static bool has_mark(const char *properties) {
    return strstr(properties, "BM[") || strstr(properties, "DO[") || strstr(properties, "IT[") ||
           strstr(properties, "TE[");
}

/* An earlier verdict stands: estimates differ between runs, and a person may have added to it. */
static bool annotate(ttt_tree *tree, const ttt_game *game, const review *grades) {
    bool sound = true;
    ttt_node node = ttt_tree_current(tree);
    for (int index = grades->end - 1; index >= grades->from && sound;
         index--, node = ttt_tree_parent(tree, node)) {
        const ttt_graded_move *move = &grades->moves[index];
        if (has_verdict(ttt_tree_text(tree, node, TTT_TEXT_COMMENT), index))
            continue;
        sound = add_comment(tree, node,
                            say("%s: %s", grade_in_words(move->grade),
                                graded_in_words(game, index, move, false).text));
        if (sound && move->grade != TTT_GOOD)
            sound = (has_mark(ttt_tree_text(tree, node, TTT_TEXT_OTHER)) ||
                     ttt_tree_add_text(tree, node, TTT_TEXT_OTHER,
                                       move->grade == TTT_BLUNDER ? "BM[2]" : "DO[]") == TTT_OK) &&
                    add_line(tree, ttt_tree_parent(tree, node), &move->best,
                             better_in_words(game, index, move)) &&
                    add_line(tree, node, &move->reply, (message){0});
    }
    return sound;
}

/* A script's lines have no estimates in them, so all their time goes to proofs. */
static bool print_proofs(const ttt_game *game, start_point *start, message *why) {
    ttt_review proofs = {0};
    if (!coach_went_well(
            ttt_coach_review(ttt_coach_solver(start->coach), game, &start->request, &proofs), why))
        return false;
    for (int index = 0; index < proofs.length; index++)
        print_proof(game, index, &proofs.moves[index]);
    return true;
}

bool run_review(const arguments *asked, start_point *start, message *why) {
    static review grades; /* too large for a small stack */
    ttt_tree *tree = start->record.tree;
    const ttt_game *game = ttt_tree_standing(tree);
    const char *format = asked->given[OPTION_FORMAT] ? asked->given[OPTION_FORMAT] : "text";
    if (!start_coach(start, asked, DEFAULT_MOVE_MS, why))
        return false;
    start->request.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    start->request.context = &(int64_t){milliseconds()};
    if (strcmp(format, "text") == 0 && !isatty(STDOUT_FILENO))
        return print_proofs(game, start, why);
    if (!coach_went_well(ttt_coach_grade(start->coach, game, &start->request, 0), why))
        return false;
    review_gather(start->coach, ttt_game_ply(game), &grades);
    review_set_people_of_record(&grades, tree);
    if (strcmp(format, "sgf") == 0)
        return annotate(tree, game, &grades) ? print_tree(tree, why) : fail(why, "out of memory");
    if (strcmp(format, "tsv") == 0)
        print_table(game, &grades);
    else
        print_review_report(game, &grades, false);
    return true;
}
