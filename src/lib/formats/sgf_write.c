/* A game as SGF. tictactoe(5) describes what is written. */
#include <ttt/notation.h>

#include "formats/sgf.h"
#include "rules/writer.h"

#include <stdio.h>
#include <string.h>

enum { MOVES_ON_A_LINE = 12 };

static void write_point(writer *out, ttt_cell cell) {
    const char point[] = {'[', (char)('a' + cell.column), (char)('a' + cell.row), ']', '\0'};
    write_text(out, point);
}

static void write_bytes(writer *out, const char *text, size_t length, bool escapes) {
    for (size_t i = 0; i < length; i++) {
        if (escapes && (text[i] == ']' || text[i] == '\\'))
            write_char(out, '\\');
        write_char(out, text[i]);
    }
}

/* With no `name`, the text is SGF already. */
static void write_split(writer *out, const char *name, split_text value) {
    if (value.head_length == 0 && !value.tail[0])
        return;
    write_text(out, name);
    write_text(out, name[0] ? "[" : "");
    write_bytes(out, value.head, value.head_length, name[0]);
    write_bytes(out, value.tail, strlen(value.tail), name[0]);
    write_text(out, name[0] ? "]" : "");
}

static void write_property(writer *out, const char *name, const char *value) {
    write_split(out, name, (split_text){"", 0, value});
}

/* RU has the variant's name and then the rule's, unless the record had its own `words`. */
static void write_rules(writer *out, const ttt_game *game, const char *words) {
    const ttt_rules rules = game->rules;
    char text[64];
    if (rules.rows == rules.columns)
        snprintf(text, sizeof text, "SZ[%d]KR[%d]", rules.rows, rules.k);
    else
        snprintf(text, sizeof text, "SZ[%d:%d]KR[%d]", rules.columns, rules.rows, rules.k);
    write_text(out, text);
    const char *rule = game->board.rule == TTT_FREESTYLE ? "" : ttt_rule_name(game->board.rule);
    snprintf(text, sizeof text, "%s%s%s", game->kind.name, game->kind.name[0] && rule[0] ? " " : "",
             rule);
    write_property(out, "RU", words[0] ? words : text);
}

/* Lists the marks of `side` in a start position, and returns whether there were any. */
static bool write_setup(writer *out, const ttt_game *start, ttt_mark side) {
    const size_t before = out->length;
    for (int index = 0; index < start->rules.rows * start->rules.columns; index++)
        if (start->cells[index] == (char)side) {
            write_text(out, out->length > before ? "" : side == TTT_X ? "\nAB" : "\nAW");
            write_point(out, cell_at(start->rules, index));
        }
    return out->length > before;
}

/** What a root node says besides the board. */
typedef struct {
    const char *game, *rule, *player_x, *player_o, *date, *result;
} description;

static void write_root(writer *out, const ttt_game *start, description said) {
    write_text(out, "(;FF[4]");
    write_property(out, "GM", said.game[0] ? said.game : "4");
    write_text(out, "CA[UTF-8]AP[tictactoe:" TTT_VERSION "]");
    write_rules(out, start, said.rule);
    write_property(out, "PB", said.player_x);
    write_property(out, "PW", said.player_o);
    write_property(out, "DT", said.date);
    write_property(out, "RE", said.result);
    const bool x_set_up = write_setup(out, start, TTT_X);
    const bool o_set_up = write_setup(out, start, TTT_O);
    const bool x_starts = ttt_game_mover(start, 0) == TTT_X;
    if (x_set_up || o_set_up || !x_starts)
        write_property(out, "PL", x_starts ? "B" : "W");
}

/* Opens the node of move `index`, or of an aside before it. */
static void write_move(writer *out, const ttt_game *game, int index, ttt_cell cell, bool branches) {
    write_text(out, branches ? "\n(;" : index % MOVES_ON_A_LINE == 0 ? "\n;" : ";");
    if (same_cell(cell, NO_MOVE))
        return;
    write_char(out, ttt_game_mover(game, index) == TTT_X ? 'B' : 'W');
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
    ttt_game start;
    ttt_game_assign(&start, game);
    ttt_game_seek(&start, 0);
    write_root(&out, &start,
               (description){"", "", own.player_x, own.player_o, own.date,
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

typedef struct {
    writer *out;
    const ttt_tree *tree;
    ttt_node end;    /* of the main line: where play stands, or the last aside after that */
    bool has_undone; /* UN holds what follows it */
} tree_writer;

static void write_texts(writer *out, const ttt_tree *tree, ttt_node node) {
    write_split(out, "C", ttt_tree_own_text(tree, node, TTT_TEXT_COMMENT));
    write_split(out, "", ttt_tree_own_text(tree, node, TTT_TEXT_OTHER));
    if (node != ttt_tree_current(tree))
        write_property(out, "END", ttt_tree_text(tree, node, TTT_TEXT_RESULT));
}

/* Writes all that follows a node, `ply` moves in. Only a fork recurses: asides have no limit. */
static void write_onward(const tree_writer *self, ttt_node node, int ply) {
    const ttt_tree *tree = self->tree;
    ttt_node next = ttt_tree_first_branch(tree, node);
    while (next != TTT_NO_NODE && node != self->end &&
           ttt_tree_next_branch(tree, next) == TTT_NO_NODE) {
        write_move(self->out, ttt_tree_start(tree), ply, ttt_tree_move(tree, next), false);
        write_texts(self->out, tree, next);
        ply += !ttt_tree_is_aside(tree, next);
        node = next;
        next = ttt_tree_first_branch(tree, node);
    }
    if (next == TTT_NO_NODE || (node == self->end && self->has_undone))
        return;
    /* Every reader takes the first variation, so an empty one ends the main line here. */
    if (node == self->end)
        write_text(self->out, "\n(;)");
    for (; next != TTT_NO_NODE; next = ttt_tree_next_branch(tree, next)) {
        write_move(self->out, ttt_tree_start(tree), ply, ttt_tree_move(tree, next), true);
        write_texts(self->out, tree, next);
        write_onward(self, next, ply + !ttt_tree_is_aside(tree, next));
        write_char(self->out, ')');
    }
}

size_t ttt_tree_to_sgf(const ttt_tree *tree, char *buffer, size_t capacity) {
    writer out = writer_on(buffer, capacity);
    const ttt_node current = ttt_tree_current(tree);
    const char *claimed = ttt_tree_text(tree, current, TTT_TEXT_RESULT);
    write_root(
        &out, ttt_tree_start(tree),
        (description){ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_GAME),
                      ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_RULE),
                      ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_PLAYER_X),
                      ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_PLAYER_O),
                      ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_DATE),
                      claimed[0] ? claimed : ttt_sgf_result(ttt_tree_standing(tree), false)});
    write_property(&out, "SEATS", ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SEATS));
    write_property(&out, "SWAP", ttt_tree_text(tree, TTT_ROOT, TTT_TEXT_SWAP2));
    const ttt_node undone = ttt_tree_first_branch(tree, current);
    tree_writer self = {&out, tree, current,
                        undone != TTT_NO_NODE && ttt_is_bare_line(tree, undone)};
    while (ttt_tree_is_aside(tree, ttt_tree_first_branch(tree, self.end)))
        self.end = ttt_tree_first_branch(tree, self.end);
    if (self.has_undone) {
        write_text(&out, "\nUN");
        for (ttt_node node = undone; node != TTT_NO_NODE; node = ttt_tree_child(tree, node))
            write_point(&out, ttt_tree_move(tree, node));
    }
    write_texts(&out, tree, TTT_ROOT);
    write_onward(&self, TTT_ROOT, 0);
    write_text(&out, ")\n");
    return out.length;
}
