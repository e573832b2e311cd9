/* A game as SGF. tictactoe(5) describes what is written. */
#include <ttt/notation.h>

#include "formats/sgf.h"
#include "rules/writer.h"

#include <stdio.h>
#include <string.h>

enum { MOVES_ON_A_LINE = 12, TEXT_KINDS = TTT_TEXT_GAME + 1 };

static void write_point(writer *out, ttt_cell cell) {
    const char point[] = {'[', (char)('a' + cell.column), (char)('a' + cell.row), ']', '\0'};
    write_text(out, ttt_is_pass(cell) ? "[]" : point);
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
    write_split(out, name, (split_text){"", 0, value ? value : ""});
}

static void write_size(writer *out, ttt_rules rules) {
    char text[48];
    if (rules.rows == rules.columns)
        snprintf(text, sizeof text, "SZ[%d]KR[%d]", rules.rows, rules.k);
    else
        snprintf(text, sizeof text, "SZ[%d:%d]KR[%d]", rules.columns, rules.rows, rules.k);
    write_text(out, text);
}

const char *ttt_sgf_rule(const ttt_game *game) {
    return game->board.rule == TTT_FREESTYLE ? game->kind.name : ttt_rule_name(game->board.rule);
}

/* Lists the marks of `side` in a start position, and returns whether there were any. */
static bool write_setup(writer *out, const ttt_game *start, ttt_mark side) {
    const size_t before = out->length;
    for (int index = 0; index < area_of(start->rules); index++)
        if (start->cells[index] == (char)side) {
            write_text(out, out->length > before ? "" : side == TTT_X ? "\nAB" : "\nAW");
            write_point(out, cell_at(start->rules, index));
        }
    return out->length > before;
}

/* `said` has the texts of the whole game, by their kind; NULL where there is none. */
static void write_root(writer *out, const ttt_game *start, const char *const said[TEXT_KINDS]) {
    write_text(out, "(;FF[4]");
    write_property(out, "GM", said[TTT_TEXT_GAME] ? said[TTT_TEXT_GAME] : "4");
    write_text(out, "CA[UTF-8]AP[tictactoe:" TTT_VERSION "]");
    write_size(out, start->rules);
    write_property(out, "RU", said[TTT_TEXT_RULE] ? said[TTT_TEXT_RULE] : ttt_sgf_rule(start));
    write_property(out, "PB", said[TTT_TEXT_PLAYER_X]);
    write_property(out, "PW", said[TTT_TEXT_PLAYER_O]);
    write_property(out, "DT", said[TTT_TEXT_DATE]);
    write_property(out, "RE", said[TTT_TEXT_RESULT]);
    const bool x_set_up = write_setup(out, start, TTT_X);
    const bool o_set_up = write_setup(out, start, TTT_O);
    if (x_set_up || o_set_up || start->first_mover != TTT_X)
        write_property(out, "PL", start->first_mover == TTT_X ? "B" : "W");
    if (start->before_first.row >= 0) {
        write_text(out, "LAST");
        write_point(out, start->before_first);
    }
    write_property(out, "SEATS", said[TTT_TEXT_SEATS]);
    write_property(out, "SWAP", said[TTT_TEXT_SWAP2]);
}

static void write_texts(writer *out, const ttt_tree *tree, ttt_node node) {
    write_split(out, "C", ttt_tree_own_text(tree, node, TTT_TEXT_COMMENT));
    write_split(out, "", ttt_tree_own_text(tree, node, TTT_TEXT_OTHER));
    if (node != tree->current)
        write_property(out, "END", ttt_tree_text(tree, node, TTT_TEXT_RESULT));
}

/* Writes a node that comes after `ply` moves, and returns how many there are with it. */
static int write_node(writer *out, const ttt_tree *tree, ttt_node node, int ply, bool branches) {
    write_text(out, branches ? "\n(;" : ply % MOVES_ON_A_LINE == 0 ? "\n;" : ";");
    if (!tree_is_aside(tree, node)) {
        write_char(out, ttt_game_mover(&tree->start, ply++) == TTT_X ? 'B' : 'W');
        write_point(out, ttt_tree_move(tree, node));
    }
    write_texts(out, tree, node);
    return ply;
}

/** Where the main line ends. */
typedef struct {
    ttt_node node;   /* where play stands, or the last aside after that */
    bool has_undone; /* UN holds what follows it */
} main_end;

/* Writes all that follows a node, `ply` moves in. Only a fork recurses: asides have no limit. */
static void write_onward(writer *out, const ttt_tree *tree, main_end end, ttt_node node, int ply) {
    ttt_node next = tree->nodes[node].first_child;
    while (next != TTT_NO_NODE && node != end.node && tree->nodes[next].sibling == TTT_NO_NODE) {
        ply = write_node(out, tree, next, ply, false);
        node = next;
        next = tree->nodes[node].first_child;
    }
    if (next == TTT_NO_NODE || (node == end.node && end.has_undone))
        return;
    /* Every reader takes the first variation, so an empty one ends the main line here. */
    if (node == end.node)
        write_text(out, "\n(;)");
    for (; next != TTT_NO_NODE; next = tree->nodes[next].sibling) {
        write_onward(out, tree, end, next, write_node(out, tree, next, ply, true));
        write_char(out, ')');
    }
}

static size_t write_tree(writer out, const ttt_tree *tree, const char *const said[TEXT_KINDS]) {
    write_root(&out, &tree->start, said);
    const ttt_node undone = tree->nodes[tree->current].first_child;
    main_end end = {tree->current, undone != TTT_NO_NODE && ttt_tree_is_bare_line(tree, undone)};
    while (tree_is_aside(tree, tree->nodes[end.node].first_child))
        end.node = tree->nodes[end.node].first_child;
    if (end.has_undone) {
        write_text(&out, "\nUN");
        for (ttt_node node = undone; node != TTT_NO_NODE; node = ttt_tree_child(tree, node))
            write_point(&out, ttt_tree_move(tree, node));
    }
    write_texts(&out, tree, TTT_ROOT);
    write_onward(&out, tree, end, TTT_ROOT, 0);
    write_text(&out, ")\n");
    return out.length;
}

size_t ttt_tree_to_sgf(const ttt_tree *tree, char *buffer, size_t capacity) {
    const char *said[TEXT_KINDS];
    for (ttt_text kind = 0; kind <= TTT_TEXT_GAME; kind++) {
        const char *text =
            ttt_tree_text(tree, kind == TTT_TEXT_RESULT ? tree->current : TTT_ROOT, kind);
        said[kind] = text[0] ? text : NULL;
    }
    if (!said[TTT_TEXT_RESULT])
        said[TTT_TEXT_RESULT] = ttt_sgf_result(&tree->standing, false);
    return write_tree(writer_on(buffer, capacity), tree, said);
}

static const char *made_printable(char *text, size_t capacity) {
    ttt_printable(text, capacity, text, strnlen(text, capacity));
    return text;
}

size_t ttt_record_to_sgf(const ttt_game *game, const ttt_record_info *info, char *buffer,
                         size_t capacity) {
    ttt_record_info own = info ? *info : (ttt_record_info){0};
    const char *const said[TEXT_KINDS] = {
        [TTT_TEXT_PLAYER_X] = made_printable(own.player_x, sizeof own.player_x),
        [TTT_TEXT_PLAYER_O] = made_printable(own.player_o, sizeof own.player_o),
        [TTT_TEXT_DATE] = made_printable(own.date, sizeof own.date),
        [TTT_TEXT_RESULT] = ttt_sgf_result(game, own.mover_forfeits)};
    ttt_tree tree;
    tree_node nodes[TTT_MAX_CELLS + 1];
    ttt_tree_plant(&tree, nodes, game);
    return write_tree(writer_on(buffer, capacity), &tree, said);
}
