/* A game as SGF. tictactoe(5) describes what is written. */
#include <ttt/notation.h>

#include "formats/result.h"
#include "rules/lines.h"
#include "rules/writer.h"

#include <stdio.h>
#include <string.h>

enum { MOVES_ON_A_LINE = 12 };

static void write_point(writer *out, ttt_cell cell) {
    const char point[] = {'[', (char)('a' + cell.column), (char)('a' + cell.row), ']', '\0'};
    write_text(out, point);
}

static void write_property(writer *out, const char *name, const char *value) {
    if (!value[0])
        return;
    write_text(out, name);
    write_char(out, '[');
    for (const char *at = value; *at; at++) {
        if (*at == ']' || *at == '\\')
            write_char(out, '\\');
        write_char(out, *at);
    }
    write_char(out, ']');
}

static void write_rules(writer *out, ttt_rules rules) {
    char text[32];
    if (rules.rows == rules.columns)
        snprintf(text, sizeof text, "%d", rules.rows);
    else
        snprintf(text, sizeof text, "%d:%d", rules.columns, rules.rows);
    write_property(out, "SZ", text);
    snprintf(text, sizeof text, "%d", rules.k);
    write_property(out, "KR", text);
}

/* Lists the marks of `side` that no move put there, and returns whether there were any. */
static bool write_setup(writer *out, const ttt_game *game, ttt_mark side) {
    const ttt_rules rules = ttt_game_rules(game);
    bool played[TTT_MAX_CELLS] = {false};
    for (int i = 0; i < ttt_game_ply(game); i++)
        played[cell_index(rules, ttt_game_move(game, i))] = true;
    bool any = false;
    for (int index = 0; index < rules.rows * rules.columns; index++) {
        if (played[index] || ttt_game_at(game, cell_at(rules, index)) != side)
            continue;
        if (!any)
            write_text(out, side == TTT_X ? "\nAB" : "\nAW");
        write_point(out, cell_at(rules, index));
        any = true;
    }
    return any;
}

/** What a root node says besides the board. */
typedef struct {
    const char *rule, *player_x, *player_o, *date, *result;
} description;

static void write_root(writer *out, const ttt_game *game, description said) {
    write_text(out, "(;FF[4]GM[4]CA[UTF-8]AP[tictactoe:" TTT_VERSION "]");
    write_rules(out, ttt_game_rules(game));
    const ttt_rule rule = ttt_game_rule(game);
    write_property(out, "RU",
                   said.rule[0] || rule == TTT_FREESTYLE ? said.rule : ttt_rule_name(rule));
    write_property(out, "PB", said.player_x);
    write_property(out, "PW", said.player_o);
    write_property(out, "DT", said.date);
    write_property(out, "RE", said.result);
    const bool x_set_up = write_setup(out, game, TTT_X);
    const bool o_set_up = write_setup(out, game, TTT_O);
    const bool x_starts = ttt_game_mover(game, 0) == TTT_X;
    if (x_set_up || o_set_up || !x_starts)
        write_property(out, "PL", x_starts ? "B" : "W");
}

static void write_move(writer *out, const ttt_game *game, int index, ttt_cell cell, bool branches) {
    write_text(out, branches ? "\n(" : index % MOVES_ON_A_LINE == 0 ? "\n" : "");
    write_text(out, ttt_game_mover(game, index) == TTT_X ? ";B" : ";W");
    write_point(out, cell);
}

static void make_printable(char *text, size_t capacity) {
    ttt_printable(text, capacity, text, strnlen(text, capacity));
}

size_t ttt_record_to_sgf(const ttt_game *game, const ttt_record_info *info, char *buffer,
                         size_t capacity) {
    writer out = writer_on(buffer, capacity);
    ttt_record_info own = info ? *info : (ttt_record_info){0};
    make_printable(own.player_x, sizeof own.player_x);
    make_printable(own.player_o, sizeof own.player_o);
    make_printable(own.date, sizeof own.date);
    write_root(&out, game,
               (description){"", own.player_x, own.player_o, own.date,
                             ttt_sgf_result(game, own.mover_forfeits)});
    if (ttt_game_length(game) > ttt_game_ply(game))
        write_text(&out, "\nUN");
    for (int i = ttt_game_ply(game); i < ttt_game_length(game); i++)
        write_point(&out, ttt_game_move(game, i));
    for (int i = 0; i < ttt_game_ply(game); i++)
        write_move(&out, game, i, ttt_game_move(game, i), false);
    write_text(&out, ")\n");
    return out.length;
}

/* Writes what is said of a node, which is `ply` moves from the start, and all that follows it. */
static void write_onward(writer *out, const ttt_tree *tree, ttt_node node, int ply) {
    const bool is_current = node == ttt_tree_current(tree);
    write_property(out, "C", ttt_tree_text(tree, node, TTT_TEXT_COMMENT));
    write_text(out, ttt_tree_text(tree, node, TTT_TEXT_OTHER));
    if (!is_current && ttt_tree_claim(tree, node).how > TTT_BY_PLAY)
        write_property(out, "END", ttt_tree_text(tree, node, TTT_TEXT_RESULT));
    const ttt_node first = ttt_tree_child(tree, node);
    if (is_current && ttt_is_bare_line(tree, first))
        return; /* UN has them */
    /* Every reader takes the first variation, so an empty one ends the main line here. */
    if (is_current)
        write_text(out, "\n(;)");
    for (ttt_node next = first; next != TTT_NO_NODE; next = ttt_tree_sibling(tree, next)) {
        const bool branches = is_current || ttt_tree_sibling(tree, first) != TTT_NO_NODE;
        write_move(out, ttt_tree_start(tree), ply, ttt_tree_move(tree, next), branches);
        write_onward(out, tree, next, ply + 1);
        write_text(out, branches ? ")" : "");
    }
}

size_t ttt_tree_to_sgf(const ttt_tree *tree, char *buffer, size_t capacity) {
    writer out = writer_on(buffer, capacity);
    const ttt_node current = ttt_tree_current(tree);
    const char *claimed = ttt_tree_text(tree, current, TTT_TEXT_RESULT);
    write_root(
        &out, ttt_tree_start(tree),
        (description){ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_RULE),
                      ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_PLAYER_X),
                      ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_PLAYER_O),
                      ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_DATE),
                      claimed[0] ? claimed : ttt_sgf_result(ttt_tree_standing(tree), false)});
    write_property(&out, "SEATS", ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SEATS));
    write_property(&out, "SWAP", ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SWAP2));
    const ttt_node undone = ttt_tree_child(tree, current);
    if (undone != TTT_NO_NODE && ttt_is_bare_line(tree, undone)) {
        write_text(&out, "\nUN");
        for (ttt_node node = undone; node != TTT_NO_NODE; node = ttt_tree_child(tree, node))
            write_point(&out, ttt_tree_move(tree, node));
    }
    write_onward(&out, tree, TTT_ROOT, 0);
    write_text(&out, ")\n");
    return out.length;
}
