/* A proof's file: solve --proof, and tictactoe verify. */
#include "cli/commands.h"

#include "app/os/line_reader.h"
#include "app/storage/records.h"
#include "ui/line/output.h"

#include <ttt/notation.h>
#include <ttt/proof.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_MEGABYTES = 2000 };

typedef struct {
    const ttt_request *whole; /* whose callbacks need their own context */
    const char *path;
    bool is_ours; /* the file holds our work */
    int error;
} proof_file;

static size_t memory_allowed(const arguments *asked) {
    return (size_t)argument_or(asked, OPTION_MEMORY, DEFAULT_MEGABYTES) << 20;
}

static bool refuse_size(const arguments *asked, const char *path, message *why) {
    return fail(why, "%s needs more than %zu MB: give a larger --memory", file_label(path),
                memory_allowed(asked) >> 20);
}

/* A file that `may_be_absent` is then an empty text, which is NULL. */
static bool read_proof(const arguments *asked, const char *path, bool may_be_absent, char **text,
                       size_t *length, message *why) {
    *length = 0;
    *text = file_read(path, memory_allowed(asked), length);
    if (!*text)
        return (may_be_absent && errno == ENOENT) ||
               fail(why, "cannot read %s: %s", file_label(path), strerror(errno));
    return *length < memory_allowed(asked) || refuse_size(asked, path, why);
}

static bool keep(void *context, const char *text, size_t length) {
    proof_file *file = context;
    file->error =
        file_replace(file->path, text, length, (replacement){.synced = true, .may_be_long = true});
    file->is_ours |= file->error == 0;
    return file->error == 0;
}

static void pass_on_progress(void *context, const ttt_report *report) {
    const ttt_request *whole = ((const proof_file *)context)->whole;
    whole->progress(whole->context, report);
}

static void tell_what_is_kept(const proof_file *file, const ttt_report *report) {
    path_name behind_links;
    if (report->verdict == TTT_VERDICT_UNKNOWN)
        print_error(say("%s; %s keeps the work, and the same command goes on from there",
                        report->problem.text[0] ? report->problem.text : "nothing is proved yet",
                        file->path));
    if (report->verdict == TTT_VERDICT_DRAW)
        print_error(say("there is no win, so there is no proof to write"));
    if (report->verdict == TTT_VERDICT_DRAW && file->is_ours &&
        realpath(file->path, behind_links.text))
        remove(behind_links.text);
}

bool solve_with_proof(const arguments *asked, start_point *start, ttt_report *report,
                      message *why) {
    proof_file file = {&start->request, asked->given[OPTION_PROOF], false, 0};
    ttt_request request = start->request;
    request.progress = pass_on_progress;
    request.context = &file;
    struct stat facts;
    if (stat(file.path, &facts) == 0 && !S_ISREG(facts.st_mode))
        return fail(why, "cannot write %s: it is no ordinary file", file.path);
    char *earlier = NULL;
    size_t length = 0;
    const bool is_read = read_proof(asked, file.path, true, &earlier, &length, why);
    file.is_ours = length > 0;
    ttt_status status = TTT_FAILED;
    if (is_read && (file.error = file_try(file.path)) == 0)
        status = ttt_solve_with_proof(ttt_coach_solver(start->coach),
                                      ttt_tree_standing(start->record.tree), &request, report,
                                      earlier, length, keep);
    free(earlier);
    print_progress((message){0});
    if (status == TTT_FAILED)
        return is_read && fail(why, "cannot write %s: %s", file.path, strerror(file.error));
    if (status == TTT_BAD_FORMAT)
        return fail(why, "%s; it is left as it was, so name another file",
                    record_problem(file.path, &report->problem).text);
    if (status == TTT_NO_MEMORY && report->problem.text[0])
        return fail(why, "%s; %s keeps them, and goes on with a larger --memory",
                    report->problem.text, file.path);
    if (status != TTT_NO_MEMORY)
        tell_what_is_kept(&file, report);
    return coach_went_well(status, why);
}

bool run_verify(const arguments *asked, start_point *start, message *why) {
    (void)start;
    const char *path = asked->operands[0];
    char *text = NULL;
    size_t length = 0;
    ttt_game *game = NULL;
    ttt_mark winner = TTT_EMPTY;
    ttt_problem problem;
    const ttt_status status = read_proof(asked, path, false, &text, &length, why)
                                  ? ttt_proof_check(text, length, memory_allowed(asked) - length,
                                                    &game, &winner, &problem)
                                  : TTT_FAILED;
    free(text);
    if (status == TTT_NO_MEMORY)
        return refuse_size(asked, path, why);
    if (status != TTT_OK)
        return status == TTT_BAD_FORMAT && fail(why, "%s", record_problem(path, &problem).text);
    char position[TTT_POSITION_CAPACITY];
    ttt_position_to_string(game, position, sizeof position);
    printf("k: %d\nposition: %s\nturn: %c\nrule: %s\n", ttt_game_rules(game).k, position,
           ttt_game_turn(game), ttt_rule_name(ttt_game_rule(game)));
    if (ttt_game_variant(game) > 0)
        printf("variant: %s\n", ttt_variant_name(ttt_game_variant(game)));
    printf("verified: %c wins\n", winner);
    ttt_game_free(game);
    return true;
}
