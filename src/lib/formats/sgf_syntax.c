/* SGF's syntax: brackets, semicolons, and properties with their values. */
#include "formats/sgf.h"

#include <ttt/notation.h>

#include <string.h>

static bool is_name_byte(int byte) {
    return letter_index(byte) >= 0 || is_digit(byte);
}

static bool at_property(scanner in) {
    const char *start = in.at;
    while (is_name_byte(peek(&in)))
        advance(&in);
    return in.at > start && skip_space(&in) == '[';
}

bool ttt_sgf_at_game(scanner in) {
    if (!accept(&in, '('))
        return false;
    return skip_space(&in) == ';' || (peek(&in) >= 'A' && peek(&in) <= 'Z' && at_property(in));
}

static void slip(const sgf_cursor *at, const char *what) {
    if (at->warned)
        ttt_transcript_warn(at->warned, at->in.line, "%s", what);
}

/* Old files pad a name's capitals with small letters, as in SiZe. */
static void scan_name(sgf_cursor *at) {
    bool has_capitals = false;
    for (scanner ahead = at->in; is_name_byte(peek(&ahead)); advance(&ahead))
        has_capitals |= peek(&ahead) >= 'A' && peek(&ahead) <= 'Z';
    if (!has_capitals && at_property(at->in))
        slip(at, "a property's name is in small letters; it is read as capitals");
    size_t length = 0;
    at->is_name_cut = false;
    while (is_name_byte(peek(&at->in))) {
        const int byte = advance(&at->in);
        if (byte > 'Z' && has_capitals)
            continue;
        at->is_name_cut = length == sizeof at->name - 1;
        if (!at->is_name_cut)
            at->name[length++] = (char)(byte <= 'Z' ? byte : 'A' + letter_index(byte));
    }
    at->name[length] = '\0';
    skip_space(&at->in);
}

bool ttt_sgf_can_follow_value(scanner in) {
    return at_end(&in) || is_one_of(peek(&in), "[;()") || at_property(in);
}

/* Gives SGF_FAULT, at a line, and for a cause as printf takes it. */
#define FAULT(at, ...) (ttt_complain((at)->problem, __VA_ARGS__), SGF_FAULT)

/* Takes a value from after its '[' to after its ']'. */
static sgf_token scan_value(sgf_cursor *at) {
    scanner *in = &at->in;
    at->value = *in;
    for (int open = 0, byte = 0;
         (byte = advance(in)) != ']' || (open > 0 && !ttt_sgf_can_follow_value(*in));) {
        if (byte == END_OF_TEXT)
            return FAULT(at, at->value.line, "the record is cut short: a value has no closing ]");
        if (byte == '\\')
            advance(in);
        if (byte == ']')
            slip(at, "a ] in a value has no \\ before it; it is read as text");
        open += (byte == '[') - (byte == ']');
    }
    at->value.end = in->at - 1;
    return SGF_VALUE;
}

static sgf_token scan_property(sgf_cursor *at) {
    const int line = at->in.line;
    scan_name(at);
    at->is_first_value = true;
    if (accept(&at->in, '['))
        return scan_value(at);
    if (peek(&at->in) == END_OF_TEXT)
        return FAULT(at, line, "the record is cut short after a property's name");
    return FAULT(at, line, "'%s' stands where a property belongs, but has no [value] after it",
                 at->name);
}

sgf_token ttt_sgf_next(sgf_cursor *at) {
    scanner *in = &at->in;
    const int last_line = in->line;
    while (is_one_of(skip_space(in), "-=_*~,.")) {
        slip(at, "stray characters between the properties are skipped");
        if (at->warned)
            at->warned->drops = true;
        advance(in);
    }
    at->is_first_value = false;
    if (at->name[0] && accept(in, '['))
        return scan_value(at);
    at->name[0] = '\0';
    if (is_name_byte(peek(in)))
        return scan_property(at);
    const int byte = advance(in);
    at->depth += (byte == '(') - (byte == ')');
    at->nodes += byte == ';';
    at->has_forked |= at->depth > 1;
    if (at->depth > TTT_MAX_RECORD_DEPTH)
        return FAULT(at, in->line, "it is nested over 10,000 levels deep");
    if (byte == '(' || byte == ')')
        return byte == '(' ? SGF_OPEN : SGF_CLOSE;
    if (byte == ';')
        return SGF_NODE;
    if (byte == END_OF_TEXT)
        return FAULT(at, last_line, "the record is cut short: a ( has no closing )");
    ttt_complain(at->problem, in->line, "unexpected '%c' where a property or one of ( ; ) belongs",
                 byte ? byte : '?');
    return SGF_FAULT;
}

bool ttt_sgf_is(const sgf_cursor *at, const char *names) {
    const size_t length = strlen(at->name);
    for (const char *space = names; space && space[1]; space = strchr(space + 1, ' '))
        if (strncmp(space + 1, at->name, length) == 0 && space[length + 1] == ' ')
            return true;
    return false;
}

static bool scan_coordinate(scanner *value, int *out) {
    const int letter = advance(value);
    *out = letter_index(letter) + (letter <= 'Z' ? TTT_MAX_SIDE : 0);
    return letter_index(letter) >= 0;
}

bool ttt_sgf_point(scanner *value, ttt_cell *out) {
    skip_space(value);
    ttt_cell cell;
    if (!scan_coordinate(value, &cell.column) || !scan_coordinate(value, &cell.row))
        return false;
    *out = cell;
    return true;
}

void ttt_sgf_bad_value(const sgf_cursor *at, const char *expected, transcript *out) {
    char shown[32];
    ttt_sgf_text(at->value, false, shown, sizeof shown);
    ttt_transcript_fail(out, at->value.line, "%s[%s] is not %s", at->name, shown, expected);
}

bool ttt_sgf_text(scanner value, bool has_lines, char *buffer, size_t capacity) {
    size_t length = 0;
    while (peek(&value) != END_OF_TEXT && length + 1 < capacity) {
        const bool escaped = accept(&value, '\\');
        int byte = advance(&value);
        const bool ends_line = byte == '\n' || byte == '\r';
        if (ends_line)
            accept(&value, byte == '\n' ? '\r' : '\n');
        if (byte >= '\t' && byte <= '\r')
            byte = ends_line && has_lines ? '\n' : ' ';
        if (!(escaped && ends_line)) /* which is a soft break, and no part of the text */
            buffer[length++] = (char)(byte > 0 ? byte : 1);
    }
    buffer[length] = '\0';
    return ttt_printable_lines(buffer) && peek(&value) == END_OF_TEXT;
}
