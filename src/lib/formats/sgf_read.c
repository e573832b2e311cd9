/* SGF's syntax. A counter stands in for recursion, so depth costs neither stack nor memory. */
#include "formats/transcript.h"

enum { DEFAULT_SGF_SIZE = 15 };

/* Reads the capitals of a name; old files pad them with small letters, as in SiZe. */
static void scan_name(scanner *in, sgf_property *property) {
    size_t length = 0;
    while (letter_index(peek(in)) >= 0) {
        const int letter = advance(in);
        if (letter <= 'Z' && length < sizeof property->name - 1)
            property->name[length++] = (char)letter;
    }
    property->name[length < sizeof property->name - 1 ? length : 0] = '\0';
    ttt_skip_space(in);
}

/* Whether a game starts here, rather than a bracket in the prose around the games. */
static bool at_tree(scanner in) {
    if (!accept(&in, '('))
        return false;
    ttt_skip_space(&in);
    if (peek(&in) == ';')
        return true;
    sgf_property property;
    scan_name(&in, &property);
    return property.name[0] && peek(&in) == '[';
}

/* Takes a value from after its '[' to after its ']'. */
static bool scan_value(scanner *in, scanner *value) {
    *value = *in;
    for (int byte = advance(in); byte != ']'; byte = advance(in)) {
        if (byte == END_OF_TEXT)
            return false;
        if (byte == '\\')
            advance(in);
    }
    value->end = in->at - 1;
    return true;
}

/* `out` is NULL for a property that is only checked. */
static ttt_status read_property(scanner *in, transcript *out, ttt_problem *problem) {
    sgf_property property;
    const int line = in->line;
    scan_name(in, &property);
    if (peek(in) == END_OF_TEXT)
        return ttt_complain(problem, line, "the record is cut short after a property's name");
    if (peek(in) != '[')
        return ttt_complain(problem, line, "a property's name has no [value] after it");
    while (accept(in, '[')) {
        if (!scan_value(in, &property.value))
            return ttt_complain(problem, property.value.line,
                                "the record is cut short: a value has no closing ]");
        const ttt_status status = out ? ttt_apply_sgf_property(property, out, problem) : TTT_OK;
        if (status != TTT_OK)
            return status;
        ttt_skip_space(in);
    }
    return TTT_OK;
}

/*
 * Reads from a '(' to its ')'. The main line takes the first subtree at every fork, so it is
 * exactly what comes before the first ')'. `depth` tells the caller how deep a failure was.
 */
static ttt_status read_tree(scanner *in, transcript *out, int *depth, ttt_problem *problem) {
    transcript *main_line = out;
    int last_line = in->line;
    do {
        ttt_skip_space(in);
        if (peek(in) == END_OF_TEXT)
            return ttt_complain(problem, last_line,
                                "the record is cut short: a ( has no closing )");
        last_line = in->line;
        if (accept(in, '(')) {
            if (++*depth > TTT_MAX_RECORD_DEPTH)
                return ttt_complain(problem, in->line, "it is nested over 10,000 levels deep");
            if (out && !main_line)
                out->has_extras = true;
        } else if (accept(in, ')')) {
            --*depth;
            main_line = NULL;
        } else if (letter_index(peek(in)) >= 0) {
            if (out && !main_line)
                out->has_extras = true;
            const ttt_status status = read_property(in, main_line, problem);
            if (status != TTT_OK)
                return status;
        } else if (!accept(in, ';')) {
            return ttt_complain(problem, in->line,
                                "unexpected '%c' where a property or one of ( ; ) belongs",
                                peek(in) ? peek(in) : '?');
        }
    } while (*depth > 0);
    return TTT_OK;
}

ttt_status ttt_read_sgf(scanner *in, int index, transcript *out, ttt_problem *problem) {
    out->rules = (ttt_rules){DEFAULT_SGF_SIZE, DEFAULT_SGF_SIZE, 0};
    for (ttt_skip_space(in); peek(in) != END_OF_TEXT; ttt_skip_space(in)) {
        if (!at_tree(*in)) {
            advance(in);
            out->has_extras = true;
            continue;
        }
        int depth = 0;
        ttt_problem fault = {0};
        if (read_tree(in, out->games == index ? out : NULL, &depth, &fault) == TTT_OK) {
            out->games++;
            continue;
        }
        if (out->games <= index || depth > TTT_MAX_RECORD_DEPTH)
            return ttt_complain(problem, fault.line, "%s", fault.text);
        /* A fault in a later game is no reason to withhold the one asked for. */
        ttt_complain(&out->warning, fault.line, "game %d is broken: %s", out->games + 1,
                     fault.text);
        out->has_extras = true;
        break;
    }
    if (out->games == 0)
        return ttt_complain(problem, 1,
                            "it is not a game record; SGF starts with \"(;\" and PSQ with "
                            "\"Piskvorky\"");
    return TTT_OK;
}
