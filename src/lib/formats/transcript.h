/* What a record says, before the rules are applied to it. Each format's reader fills one in. */
#ifndef TTT_FORMATS_TRANSCRIPT_H
#define TTT_FORMATS_TRANSCRIPT_H

#include <ttt/record.h>

#include "formats/text.h"

#include <stdint.h>

typedef enum { ENTRY_MOVE, ENTRY_PASS, ENTRY_LATE_SETUP } entry_kind;

/** One step of the main line. */
typedef struct {
    entry_kind kind;
    ttt_mark side;
    ttt_cell cell;
    int line;
} entry;

/** A set of points, a bit for each column of each row. */
typedef struct {
    uint32_t rows[TTT_MAX_SIDE];
} point_set;

/* One more than any game has is enough to find the first that breaks the rules. */
enum { MAX_ENTRIES = TTT_MAX_CELLS + 1 };

typedef struct {
    ttt_rules rules; /* k is 0 if the record gives none */
    int k_line;
    point_set setup_x, setup_o;
    int setup_line;
    ttt_mark first_mover; /* TTT_EMPTY if the record does not say */
    entry entries[MAX_ENTRIES];
    int entry_count;
    ttt_cell undone[TTT_MAX_CELLS]; /* moves that can be redone after the last entry */
    int undone_count;
    char result[8];
    ttt_record_info info;
    int games;
    bool has_extras; /* comments, variations or anything else that is not kept */
    ttt_problem warning;
} transcript;

/** Adds a step to the main line. */
static inline void transcript_add(transcript *out, entry step) {
    if (out->entry_count < MAX_ENTRIES)
        out->entries[out->entry_count++] = step;
}

/** Sets the size, or says why a game cannot have it. */
ttt_status ttt_transcript_size(transcript *out, int rows, int columns, int line,
                               ttt_problem *problem);

/** Reads game number `index` of an SGF text, and counts the others. */
ttt_status ttt_read_sgf(scanner *in, int index, transcript *out, ttt_problem *problem);

/** Reads a PSQ text from just after its first word. */
ttt_status ttt_read_psq(scanner *in, transcript *out, ttt_problem *problem);

/** One value of an SGF property, with its escapes still in it. */
typedef struct {
    char name[4]; /* empty if longer than any that matters */
    scanner value;
} sgf_property;

/** Notes what a property of the main line means for the game. */
ttt_status ttt_apply_sgf_property(sgf_property property, transcript *out, ttt_problem *problem);

/** The SGF result of a game, or "" if it has none yet. */
const char *ttt_sgf_result(const ttt_game *game, const ttt_record_info *info);

#endif
