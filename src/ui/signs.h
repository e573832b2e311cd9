/* The labels and marks with which a record points at cells. */
#ifndef TTT_UI_SIGNS_H
#define TTT_UI_SIGNS_H

#include "app/session.h"

typedef enum { NO_SIGN, SIGN_TRIANGLE, SIGN_SQUARE, SIGN_CIRCLE, SIGN_CROSS, SIGN_LABEL } sign_kind;

typedef struct {
    sign_kind kind;
    char label[28];
} sign;

typedef struct {
    sign at[TTT_MAX_SIDE][TTT_MAX_SIDE];
} board_signs;

/** Reads those of a node. False, with `out` untouched, if it has nothing that could be one. */
bool signs_at(const ttt_tree *tree, ttt_node node, board_signs *out);

/** The same for the position on show: from its record, or from the lesson that it is in. */
bool signs_on_show(const session *app, board_signs *out);

/** Those, such as "Marked: A at b2, a triangle at c3."; or nothing. */
message signs_in_words(const session *app);

#endif
