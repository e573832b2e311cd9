/* SGF's syntax: brackets, semicolons, and properties with their values. */
#ifndef TTT_FORMATS_SGF_SYNTAX_H
#define TTT_FORMATS_SGF_SYNTAX_H

#include "formats/transcript.h"

typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE, SGF_FAULT } sgf_token;

/** A place in a game's text. Start it at the game's '(' as `{.in = ..., .problem = ...}`. */
typedef struct {
    scanner in;
    ttt_problem *problem; /* gets the cause of SGF_FAULT */
    transcript *warned;   /* gets the slips that are read past; may be NULL */
    int depth;            /* 0 again after the game's last ')' */
    int nodes;            /* so far */
    bool has_forked;
    char name[16]; /* of the latest value's property */
    bool is_name_cut, is_first_value;
    scanner value; /* with its escapes still in it */
} sgf_cursor;

/** Whether a game starts here, rather than a bracket in the prose around the games. */
bool ttt_sgf_at_game(scanner in);

/** Whether what comes next makes sense after the ] that ends a value. */
bool ttt_sgf_can_follow_value(scanner in);

/** Takes the next token. A counter stands in for recursion, so depth costs no stack. */
sgf_token ttt_sgf_next(sgf_cursor *at);

/** Whether the latest value is in the game's first node. */
static inline bool sgf_in_root(const sgf_cursor *at) {
    return at->nodes <= 1 && !at->has_forked;
}

/** Whether the latest value's property is one of `names`, which has a space around each. */
bool ttt_sgf_is(const sgf_cursor *at, const char *names);

/** Takes a point, such as "hh". Capitals follow z, so they are off every board that a game has. */
bool ttt_sgf_point(scanner *value, ttt_cell *out);

/** Whether nothing but white space is left of a value. */
bool ttt_sgf_is_done(scanner *value);

/** Says that the latest value is not what was `expected`, and returns TTT_BAD_FORMAT. */
ttt_status ttt_sgf_bad_value(const sgf_cursor *at, const char *expected);

/**
 * Writes a value as text for people, without escapes, and with line ends only if it `has_lines`.
 * Returns whether that lost nothing. One byte more than the value is always room enough.
 */
bool ttt_sgf_text(scanner value, bool has_lines, char *buffer, size_t capacity);

#endif
