/*
 * What every reader of records fills in: first the board and the start position, then, after
 * ttt_transcript_begin, the moves, which are held to the rules as they come.
 */
#ifndef TTT_FORMATS_TRANSCRIPT_H
#define TTT_FORMATS_TRANSCRIPT_H

#include <ttt/record.h>

#include "formats/text.h"

#include <stdint.h>

enum { CLUB_SIDE = 15, READING_OPTIONS = TTT_READ_FROM_BOTTOM + 1, UNSET = -1 };

/** A set of points, a bit for each column of each row. */
typedef struct {
    uint32_t rows[TTT_MAX_SIDE];
} point_set;

typedef struct {
    const int *options; /* by ttt_read_option; UNSET where the record decides */
    ttt_problem *problem;

    ttt_rules rules; /* k is 0 if the record gives none */
    ttt_rule rule;
    scanner rule_words; /* SGF's RU, with its escapes; zeroed if there is none */
    int k_line;
    point_set setup_x, setup_o;
    int setup_line;
    ttt_mark first_mover; /* TTT_EMPTY if the record does not say */
    const char *label;    /* for TTT_TEXT_GAME, or NULL */

    ttt_tree *tree;
    ttt_game *game; /* stands at `node` */
    ttt_node node;  /* which may be an aside */
    ttt_node main_end;
    bool in_variation;
    bool broken; /* a move of this line was refused, so the rest of it is left out */

    int games;
    bool drops; /* something of the text is not in the tree */
    ttt_problem warning;
    bool warning_is_final;
    int misread_line; /* the first at which a wrong encoding may have changed the syntax, or 0 */
} transcript;

/** A format of records. */
typedef struct {
    bool (*recognises)(scanner in);
    ttt_status (*read)(scanner in, transcript *out);
} record_format;

/** The formats. reader.c has them in the order in which they are tried. */
extern const record_format ttt_sgf, ttt_psq, ttt_playok, ttt_sav, ttt_pos, ttt_rec, ttt_move_list;

/** Sets the size, or says why a game cannot have it. */
ttt_status ttt_transcript_size(transcript *out, int rows, int columns, int line);

/** Sets the rule that a record names, or warns that it is not one of ours. */
void ttt_transcript_rule(transcript *out, const char *name, int line);

/** Makes the tree, from the start position. */
ttt_status ttt_transcript_begin(transcript *out);

/** Plays a move of `side`'s, or of whoever is to move if that is TTT_EMPTY; or refuses it. */
ttt_status ttt_transcript_move(transcript *out, ttt_mark side, ttt_cell cell, int line);

/** Leaves out the rest of the line, because its next step "is a pass", say. */
void ttt_transcript_refuse(transcript *out, ttt_cell cell, const char *reason, int line);

/** Keeps one line of text, which is no more than a few words, at the root. */
ttt_status ttt_transcript_words(transcript *out, ttt_text kind, scanner words);

/** Notes the first warning. One about moves that are lost replaces it. */
__attribute__((format(printf, 3, 4))) void ttt_transcript_warn(transcript *out, int line,
                                                               const char *format, ...);

/** Warns as ttt_transcript_warn does, of something that the tree cannot hold as the text has it. */
#define ttt_transcript_drop(out, ...) ((out)->drops = true, ttt_transcript_warn(out, __VA_ARGS__))

#endif
