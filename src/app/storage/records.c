#include "app/storage/records.h"

#include "app/cell_names.h"
#include "app/game_facts.h"
#include "app/os/line_reader.h"
#include "app/storage/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

message record_problem(const char *path, const ttt_problem *problem) {
    if (problem->line > 0)
        return say("%s, line %d: %s", file_label(path), problem->line, problem->text);
    return say("%s: %s", file_label(path), problem->text);
}

static void apply_choice(ttt_reader *reader, const record_choice *choice) {
    ttt_reader_set(reader, TTT_READ_GAME, choice->index);
    ttt_reader_set(reader, TTT_READ_FROM_BOTTOM, rows_count_from_bottom());
    if (choice->k != 0)
        ttt_reader_set(reader, TTT_READ_K, choice->k);
    if (choice->variant != 0)
        ttt_reader_set(reader, TTT_READ_VARIANT, choice->variant);
    if (choice->has_rule)
        ttt_reader_set(reader, TTT_READ_RULE, (int)choice->rule);
    if (choice->rows != 0) {
        ttt_reader_set(reader, TTT_READ_ROWS, choice->rows);
        ttt_reader_set(reader, TTT_READ_COLUMNS, choice->columns);
    }
}

ttt_status record_parse(const char *text, size_t length, const record_choice *choice, record *out,
                        ttt_problem *problem) {
    *out = (record){0};
    ttt_reader *reader = NULL;
    ttt_status status = ttt_reader_new(&reader);
    if (status == TTT_OK)
        ttt_reader_set(reader, TTT_READ_PASSES, 1);
    if (status == TTT_OK && choice)
        apply_choice(reader, choice);
    if (status == TTT_OK)
        status = ttt_reader_parse(reader, text, length, &out->tree, problem);
    if (status == TTT_OK)
        *out = (record){out->tree, ttt_reader_games(reader), ttt_reader_whole(reader),
                        *ttt_reader_warning(reader)};
    ttt_reader_free(reader);
    return status;
}

bool record_file_read(const char *path, const record_choice *choice, record_file *out,
                      message *why) {
    *out = (record_file){.path = say("%s", path), .choice = choice ? *choice : (record_choice){0}};
    /* One byte past the limit is enough for the reader to refuse the text. */
    out->text = file_read(path, TTT_MAX_RECORD_BYTES + 1, &out->length);
    return out->text || fail(why, "cannot read %s: %s", file_label(path), strerror(errno));
}

ttt_status record_file_game(const record_file *file, int index, record *out, message *why) {
    record_choice choice = file->choice;
    choice.index = index;
    ttt_problem problem = {.text = "out of memory"};
    const ttt_status status = record_parse(file->text, file->length, &choice, out, &problem);
    if (status != TTT_OK)
        *why = record_problem(file->path.text, &problem);
    return status;
}

ttt_status record_load(const char *path, const record_choice *choice, record *out, message *why) {
    *out = (record){0};
    record_file file;
    if (!record_file_read(path, choice, &file, why))
        return TTT_FAILED;
    const ttt_status status = record_file_game(&file, file.choice.index, out, why);
    free(file.text);
    return status;
}

char *record_text(const ttt_tree *tree) {
    const size_t capacity = ttt_tree_to_sgf(tree, NULL, 0) + 1;
    char *text = malloc(capacity);
    if (text)
        ttt_tree_to_sgf(tree, text, capacity);
    return text;
}

void game_on_one_line(const ttt_game *game, const char *properties, char *buffer, size_t capacity) {
    char plain[TTT_SGF_CAPACITY];
    ttt_record_to_sgf(game, NULL, plain, sizeof plain);
    snprintf(buffer, capacity, "(;%s%s", properties, plain + strlen("(;"));
    for (char *end = buffer; (end = strchr(end, '\n'));)
        *end = ' ';
}

void record_date(ttt_tree *tree) {
    const time_t now = time(NULL);
    struct tm today;
    char date[32];
    if (!ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_DATE)[0] && localtime_r(&now, &today) &&
        strftime(date, sizeof date, "%Y-%m-%d", &today) > 0)
        ttt_tree_set_text(tree, TTT_ROOT, TTT_TEXT_DATE, date);
}

bool record_is_finished(const ttt_tree *tree) {
    const ttt_game *game = ttt_tree_standing(tree);
    return ttt_game_state(game) != TTT_CONTINUE || is_dead_draw(game) ||
           ttt_tree_claim(tree, ttt_tree_current(tree)).how != TTT_NO_CLAIM;
}
