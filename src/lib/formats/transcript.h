/*
 * What every reader of records fills in: first the board and the start position, then, after
 * ttt_transcript_begin, the moves, which are held to the rules as they come. The first
 * failure is kept, and makes every later step do nothing, so a reader need not test for it.
 */
#ifndef TTT_FORMATS_TRANSCRIPT_H
#define TTT_FORMATS_TRANSCRIPT_H

#include <ttt/record.h>

#include "formats/text.h"
#include "rules/tree.h"

enum { CLUB_SIDE = 15, READING_OPTIONS = TTT_READ_PASSES + 1, UNSET = -1 };

typedef struct {
    const int *options; /* by ttt_read_option; UNSET where the record decides */
    ttt_status status;
    ttt_problem *problem; /* the cause of that */

    ttt_rules rules; /* k is 0 if the record gives none */
    bool is_sized;   /* else the size is a club's, or the variant's usual one */
    ttt_rule rule;
    int variant;                            /* as ttt_variant_name counts */
    char setup[TTT_MAX_SIDE][TTT_MAX_SIDE]; /* marks, by row and column; 0 if empty */
    int k_line, setup_line;
    scanner rule_words;    /* SGF's RU, with its escapes; zeroed if there is none */
    ttt_mark first_mover;  /* TTT_EMPTY if the record does not say */
    ttt_cell before_first; /* the move that led to the setup, or NO_MOVE */
    const char *label;     /* for TTT_TEXT_GAME, or NULL */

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

/** A place to come back to, for the next branch. */
typedef struct {
    ttt_node node;
    int ply;
    bool broken;
} fork_point;

/** Where the reading stands. */
static inline fork_point place_of_reading(const transcript *out) {
    return (fork_point){out->node, out->game->ply, out->broken};
}

/** Goes back to such a place. */
static inline void return_to(transcript *out, fork_point place) {
    ttt_game_seek(out->game, place.ply);
    out->node = place.node;
    out->broken = place.broken;
}

/** Reads a text, if it is in one format. Else it returns false, and changes nothing. */
typedef bool record_reader(scanner in, transcript *out);

/** The formats. reader.c has them in the order in which they are tried. */
record_reader ttt_read_sgf, ttt_read_psq, ttt_read_playok, ttt_read_sav, ttt_read_pos,
    ttt_read_renlib, ttt_read_rec, ttt_read_move_list;

/** Whether nothing has failed. */
static inline bool is_sound(const transcript *out) {
    return out->status == TTT_OK;
}

/** Fails with `status`, and gives the place for the cause; NULL if there was an earlier failure. */
ttt_problem *ttt_transcript_failure(transcript *out, ttt_status status);

/** Fails because of the text, at a line, and for a cause as printf takes it. */
#define ttt_transcript_fail(out, ...)                                                              \
    ttt_complain(ttt_transcript_failure(out, TTT_BAD_FORMAT), __VA_ARGS__)

/** Notes the first warning, given likewise. One about moves that are lost replaces it. */
#define ttt_transcript_warn(out, ...)                                                              \
    ttt_complain((out)->warning.text[0] ? NULL : &(out)->warning, __VA_ARGS__)

/** Warns of something that the tree cannot hold as the text has it. */
#define ttt_transcript_drop(out, ...) ((out)->drops = true, ttt_transcript_warn(out, __VA_ARGS__))

/** Sets the size, or fails if a game cannot have it. */
void ttt_transcript_size(transcript *out, int rows, int columns, int line);

/** Sets the variant and the rule that a record names, or warns that they are not ours. */
void ttt_transcript_rule(transcript *out, const char *name, int line);

/** Makes the tree, from the start position. */
void ttt_transcript_begin(transcript *out);

/** Plays a move of `side`'s, or of whoever is to move if that is TTT_EMPTY; or refuses it. */
void ttt_transcript_move(transcript *out, ttt_mark side, ttt_cell cell, int line);

/** Leaves out the rest of the line, because its next step "is not a point", say. */
void ttt_transcript_refuse(transcript *out, ttt_cell cell, const char *reason, int line);

/** Sets a node's text of one kind. */
void ttt_transcript_text(transcript *out, ttt_node node, ttt_text kind, const char *text);

/** Keeps a player's name, which is no more than a few words. */
void ttt_transcript_name(transcript *out, ttt_text kind, scanner words);

#endif
