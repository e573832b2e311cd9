/* Records in files. */
#ifndef TTT_APP_STORAGE_RECORDS_H
#define TTT_APP_STORAGE_RECORDS_H

#include "app/os/message.h"

#include <ttt/record.h>

/** One game out of a file. */
typedef struct {
    ttt_tree *tree; /* the caller frees it; NULL after a failure */
    int games;
    bool whole; /* saving it would drop nothing of the file */
    ttt_problem warning;
} record;

/** What the command line says of a record. Zeroed, it says nothing. */
typedef struct {
    int index; /* of the game */
    int k;
    int variant; /* for a record that names none */
    bool has_rule;
    ttt_rule rule;
    int rows, columns; /* for a bare list of moves */
} record_choice;

/** A file that is read once, as a pipe must be, for several of its games. */
typedef struct {
    char *text; /* the caller frees it; NULL after a failure */
    size_t length;
    message path;
    record_choice choice;
} record_file;

/** Reads a file, or "-". `choice` may be NULL. */
bool record_file_read(const char *path, const record_choice *choice, record_file *out,
                      message *why);

/** Takes game `index` out of it, as record_load would. */
ttt_status record_file_game(const record_file *file, int index, record *out, message *why);

/** Reads one game from text. `choice` and `problem` may be NULL. */
ttt_status record_parse(const char *text, size_t length, const record_choice *choice, record *out,
                        ttt_problem *problem);

/** Reads one game from a file, or "-". TTT_BAD_ARGUMENT means that `choice` does not fit it. */
ttt_status record_load(const char *path, const record_choice *choice, record *out, message *why);

/** A record's error or warning, with the file and the line. */
message record_problem(const char *path, const ttt_problem *problem);

/** A tree as SGF, in new memory; NULL if that is short. */
char *record_text(const ttt_tree *tree);

/** Writes a game's moves as SGF on one line, with `properties` in its first node. */
void game_on_one_line(const ttt_game *game, const char *properties, char *buffer, size_t capacity);

/** Dates a tree today, unless it has a date. */
void record_date(ttt_tree *tree);

/** Whether a game has ended: on the board, by a claim, or because nobody can win it any more. */
bool record_is_finished(const ttt_tree *tree);

#endif
