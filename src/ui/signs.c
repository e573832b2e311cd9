#include "ui/signs.h"

#include "app/cell_names.h"
#include "app/lessons/lessons.h"
#include "app/modes/task.h"

#include <string.h>

/* A later one covers an earlier. */
static const struct {
    const char *property, *words;
} KINDS[] = {[SIGN_TRIANGLE] = {"TR", "a triangle"},
             [SIGN_SQUARE] = {"SQ", "a square"},
             [SIGN_CIRCLE] = {"CR", "a circle"},
             [SIGN_CROSS] = {"MA", "a cross"},
             [SIGN_LABEL] = {"LB", NULL}};

static bool read_point(const ttt_game *game, const char *text, ttt_cell *out) {
    *out = (ttt_cell){text[0] ? text[1] - 'a' : -1, text[0] - 'a'};
    return has_cell(game, *out);
}

/* A value is a point; or after a colon, its label or the far corner of a rectangle. */
static void add_sign(const ttt_game *game, sign_kind kind, const char *value, board_signs *out) {
    ttt_cell first;
    if (!read_point(game, value, &first))
        return;
    const char *rest = value[2] == ':' ? value + 3 : "";
    ttt_cell last;
    sign made = {.kind = kind};
    if (kind == SIGN_LABEL || !read_point(game, rest, &last))
        last = first;
    if (kind == SIGN_LABEL)
        ttt_printable(made.label, sizeof made.label, rest, strlen(rest));
    for (int row = first.row; row <= last.row && (kind != SIGN_LABEL || rest[0]); row++)
        for (int column = first.column; column <= last.column; column++)
            out->at[row][column] = made;
}

bool signs_at(const ttt_tree *tree, ttt_node node, board_signs *out) {
    if (node == TTT_NO_NODE || !ttt_tree_text(tree, node, TTT_TEXT_OTHER)[0])
        return false;
    memset(out, 0, sizeof *out);
    char value[2 * sizeof(sign)];
    for (sign_kind kind = SIGN_TRIANGLE; kind <= SIGN_LABEL; kind++)
        for (int i = 0; i < TTT_MAX_CELLS &&
                        ttt_tree_property(tree, node, KINDS[kind].property, i, value, sizeof value);
             i++)
            add_sign(ttt_tree_start(tree), kind, value, out);
    return true;
}

bool signs_on_show(const session *app, board_signs *out) {
    const snapshot *now = session_look(app);
    const task_mode *task = task_in_charge(app);
    const int ply = ttt_game_ply(now->game);
    if (task && task->plan.script && ply >= now->open.settled)
        return signs_at(task->plan.script,
                        script_node(task->plan.script, task->plan.question, now->game, ply), out);
    return signs_at(now->open.tree, referee_node(session_mode(app)->judge, ply), out);
}

message signs_in_words(const session *app) {
    board_signs signs;
    message words = {0};
    if (!signs_on_show(app, &signs))
        return words;
    for (int i = 0; i < TTT_MAX_CELLS; i++) {
        const ttt_cell cell = {i / TTT_MAX_SIDE, i % TTT_MAX_SIDE};
        const sign *each = &signs.at[cell.row][cell.column];
        if (each->kind != NO_SIGN)
            say_more(&words, "%s %s at %s", said(&words) ? "," : "Marked:",
                     each->kind == SIGN_LABEL ? each->label : KINDS[each->kind].words,
                     name_of(session_look(app)->game, cell).text);
    }
    return said(&words) ? say("%s.", words.text) : words;
}
