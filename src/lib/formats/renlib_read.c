/*
 * A RenLib library: a header, and then the nodes of a renju tree in preorder. A node is a byte for
 * its place, a byte of flags, and whatever those announce. All of it comes in pairs of bytes.
 */
#include "formats/sgf.h"
#include "rules/allocate.h"

#include <stdio.h>

enum { HEADER_BYTES = 20, ROW_BYTES = 16, FIRST_LINE_END = 0x08, TOP_BIT = 0x80 };

typedef enum {
    HAS_MORE_FLAGS = 0x01,
    IS_NO_MOVE = 0x02,
    HAS_COMMENT = 0x08,
    IS_MARKED = 0x10,
    HAS_OLD_COMMENT = 0x20,
    IS_LEAF = 0x40,
    HAS_SIBLING = 0x80,
    HAS_LABEL = 0x100
} node_flag;

typedef struct {
    int place;
    unsigned flags;
    scanner comment, label;
} library_node;

typedef struct {
    transcript *out;
    int depth;
    fork_point forks[TTT_MAX_RECORD_DEPTH];
    char text[]; /* room for any text, decoded and escaped */
} builder;

/* An old comment ends at a byte with its top bit set, and any other text at a NUL. */
static bool take_text(scanner *in, bool is_old, scanner *text) {
    const char *end = in->at;
    while (end < in->end && (is_old ? !((unsigned char)*end & TOP_BIT) : *end != '\0'))
        end++;
    const ptrdiff_t taken = (end - in->at) / 2 * 2 + 2;
    const bool is_whole = taken <= in->end - in->at;
    *text = (scanner){in->at, end + (is_old && is_whole), 0};
    in->at += is_whole ? taken : 0;
    return is_whole;
}

/* False if the node is cut short. */
static bool take_node(scanner *in, library_node *node) {
    *node = (library_node){.place = advance(in)};
    int flags = advance(in);
    node->flags = (unsigned)flags;
    if (flags != END_OF_TEXT && node->flags & HAS_MORE_FLAGS) {
        advance(in);
        flags = advance(in);
        node->flags |= flags % 2 == 1 ? HAS_LABEL : 0;
    }
    return flags != END_OF_TEXT &&
           (!(node->flags & (HAS_COMMENT | HAS_OLD_COMMENT)) ||
            take_text(in, node->flags & HAS_OLD_COMMENT, &node->comment)) &&
           (!(node->flags & HAS_LABEL) || take_text(in, false, &node->label));
}

/* Writes text for people at `to`, as an SGF value if it `escapes`. Returns its end. */
static char *copy_text(transcript *out, scanner in, bool is_old, bool escapes, char *to) {
    char *const start = to;
    char *decoded = NULL;
    if (!is_old)
        ttt_decode(&in, &decoded, out);
    for (int byte = 0; (byte = advance(&in)) != END_OF_TEXT;) {
        byte = is_old ? byte % TOP_BIT : byte == '\r' && accept(&in, '\n') ? '\n' : byte;
        const bool ends_line = byte == FIRST_LINE_END || byte == '\r' || byte == '\n';
        if (escapes && is_one_of(byte, "]\\"))
            *to++ = '\\';
        if (byte != '\0' && !(ends_line && to == start))
            *to++ = (char)(ends_line ? '\n' : byte == '\t' ? ' ' : byte);
    }
    while (to > start && to[-1] == '\n')
        to--;
    *to = '\0';
    ttt_printable_lines(start);
    ttt_release(decoded);
    return to;
}

static void keep(builder *self, ttt_node node, ttt_text kind) {
    if (is_sound(self->out))
        self->out->status = ttt_tree_join_text(self->out->tree, node, kind, self->text);
}

/* RenLib shows a move's label on its empty cell, in the position before it. */
static void keep_signs(builder *self, const library_node *node, ttt_cell cell, ttt_node before) {
    transcript *out = self->out;
    const char point[] = {(char)('a' + cell.column), (char)('a' + cell.row), '\0'};
    if (node->flags & IS_MARKED) {
        snprintf(self->text, sizeof "TR[aa]", "TR[%s]", point);
        keep(self, out->node, TTT_TEXT_OTHER);
    }
    if (node->label.at == node->label.end)
        return;
    const bool is_first = !strstr(ttt_tree_text(out->tree, before, TTT_TEXT_OTHER), "LB[");
    char *to = stpcpy(stpcpy(stpcpy(self->text, is_first ? "LB[" : "["), point), ":");
    stpcpy(copy_text(out, node->label, false, true, to), "]");
    keep(self, before, TTT_TEXT_OTHER);
}

static void add_node(builder *self, const library_node *node, bool is_first) {
    transcript *out = self->out;
    const ttt_node before = out->node;
    const ttt_cell cell =
        node->place == 0 ? ttt_pass()
                         : (ttt_cell){(node->place - 1) / ROW_BYTES, (node->place - 1) % ROW_BYTES};
    if (!(node->flags & IS_NO_MOVE) && !(is_first && node->place == 0))
        ttt_transcript_move(out, TTT_EMPTY, cell, 0);
    if (out->broken || !is_sound(out))
        return;
    if (node->comment.at != node->comment.end) {
        copy_text(out, node->comment, node->flags & HAS_OLD_COMMENT, false, self->text);
        keep(self, out->node, TTT_TEXT_COMMENT);
    }
    if (on_board(out->rules, cell) && out->node != before)
        keep_signs(self, node, cell, before);
}

/* Real files may end with a stray byte, or with one sibling that never comes. Returns any fault. */
static const char *build(builder *self, scanner *in) {
    transcript *out = self->out;
    library_node node;
    for (bool is_first = true; peek(in) != END_OF_TEXT && is_sound(out); is_first = false) {
        scanner ahead = *in;
        if (!take_node(&ahead, &node))
            return "is cut short in the middle of a move";
        if (node.flags & HAS_SIBLING && self->depth == TTT_MAX_RECORD_DEPTH)
            return "is nested too deep";
        *in = ahead;
        if (node.flags & HAS_SIBLING)
            self->forks[self->depth++] = place_of_reading(out);
        add_node(self, &node, is_first);
        if (node.flags & IS_LEAF && self->depth == 0)
            return in->end - in->at > 1 ? "goes on after its last branch" : NULL;
        out->in_variation |= (node.flags & IS_LEAF) != 0;
        if (node.flags & IS_LEAF)
            return_to(out, self->forks[--self->depth]);
    }
    return self->depth > 1 ? "is cut short, and branches are missing" : NULL;
}

bool ttt_read_renlib(scanner in, transcript *out) {
    enum { MOST_GROWTH = 3 };
    const char *const start = in.at;
    if (!ttt_scan_bytes(&in, "\xffRenLib"))
        return false;
    if (in.end - start < HEADER_BYTES)
        ttt_transcript_fail(out, 0, "the RenLib library is cut short in its header");
    out->rule = TTT_RENJU;
    out->drops = true;
    ttt_transcript_begin(out);
    if (!is_sound(out))
        return true;
    builder *self = ttt_allocate(sizeof *self + MOST_GROWTH * (size_t)(in.end - start));
    if (!self) {
        out->status = TTT_NO_MEMORY;
        return true;
    }
    self->out = out;
    in.at = start + HEADER_BYTES;
    const char *fault = build(self, &in);
    if (fault)
        ttt_transcript_warn(out, 0, "at byte %td the library %s; what came before is loaded",
                            in.at - start, fault);
    ttt_release(self);
    return true;
}
