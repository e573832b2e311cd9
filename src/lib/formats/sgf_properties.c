/* What SGF's properties mean for a game. */
#include <ttt/notation.h>

#include "formats/transcript.h"

#include <string.h>

static bool is_done(scanner *value) {
    ttt_skip_space(value);
    return peek(value) == END_OF_TEXT;
}

/* Capitals continue the alphabet after z, so they are off every board that a game can have. */
static bool scan_coordinate(scanner *value, int *out) {
    const int letter = advance(value);
    *out = letter_index(letter) + (letter <= 'Z' ? TTT_MAX_SIDE : 0);
    return letter_index(letter) >= 0;
}

static bool scan_point(scanner *value, ttt_cell *out) {
    ttt_skip_space(value);
    return scan_coordinate(value, &out->column) && scan_coordinate(value, &out->row);
}

static ttt_status bad_value(const sgf_property *property, const char *expected,
                            ttt_problem *problem) {
    char shown[20];
    ttt_printable(shown, sizeof shown, property->value.at,
                  (size_t)(property->value.end - property->value.at));
    return ttt_complain(problem, property->value.line, "%s[%s] is not %s", property->name, shown,
                        expected);
}

static ttt_status read_move(const sgf_property *property, transcript *out, ttt_problem *problem) {
    scanner value = property->value;
    entry step = {ENTRY_PASS, property->name[0] == 'B' ? TTT_X : TTT_O, {-1, -1}, value.line};
    if (!is_done(&value)) {
        if (!scan_point(&value, &step.cell) || !is_done(&value))
            return bad_value(property, "a point such as hh", problem);
        step.kind = ENTRY_MOVE;
    }
    transcript_add(out, step);
    return TTT_OK;
}

static ttt_status read_undone(const sgf_property *property, transcript *out, ttt_problem *problem) {
    (void)problem; /* the name is private, so another program may mean something else by it */
    scanner value = property->value;
    ttt_cell cell;
    if (scan_point(&value, &cell) && is_done(&value) && out->undone_count < TTT_MAX_CELLS)
        out->undone[out->undone_count++] = cell;
    else
        out->has_extras = true;
    return TTT_OK;
}

static void put_in_order(int *low, int *high) {
    const int first = *low;
    if (first > *high) {
        *low = *high;
        *high = first;
    }
}

static ttt_status read_setup(const sgf_property *property, transcript *out, ttt_problem *problem) {
    scanner value = property->value;
    if (is_done(&value))
        return TTT_OK;
    ttt_cell from = {0, 0};
    const bool has_point = scan_point(&value, &from);
    ttt_cell to = from;
    if (!has_point || (accept(&value, ':') && !scan_point(&value, &to)) || !is_done(&value))
        return bad_value(property, "a point such as hh or a rectangle such as aa:cc", problem);
    if (out->entry_count > 0) {
        transcript_add(out, (entry){ENTRY_LATE_SETUP, TTT_X, from, value.line});
        return TTT_OK;
    }
    put_in_order(&from.row, &to.row);
    put_in_order(&from.column, &to.column);
    if (to.row >= TTT_MAX_SIDE || to.column >= TTT_MAX_SIDE)
        return bad_value(property, "on the board", problem);
    const uint32_t columns = (2U << to.column) - (1U << from.column);
    for (int row = from.row; row <= to.row; row++) {
        out->setup_x.rows[row] &= ~columns;
        out->setup_o.rows[row] &= ~columns;
        if (property->name[1] != 'E')
            (property->name[1] == 'B' ? &out->setup_x : &out->setup_o)->rows[row] |= columns;
    }
    out->setup_line = value.line;
    return TTT_OK;
}

static ttt_status read_turn(const sgf_property *property, transcript *out, ttt_problem *problem) {
    scanner value = property->value;
    ttt_skip_space(&value);
    const bool black = ttt_scan_word(&value, "B") || accept(&value, '1');
    if (!black && !ttt_scan_word(&value, "W") && !accept(&value, '2'))
        return bad_value(property, "B or W", problem);
    if (out->entry_count == 0)
        out->first_mover = black ? TTT_X : TTT_O;
    return TTT_OK;
}

static ttt_status read_size(const sgf_property *property, transcript *out, ttt_problem *problem) {
    scanner value = property->value;
    int columns = 0;
    const bool has_number = ttt_scan_number(&value, &columns);
    int rows = columns;
    if (!has_number || (accept(&value, ':') && !ttt_scan_number(&value, &rows)) || !is_done(&value))
        return bad_value(property, "a size such as 15 or 6:4", problem);
    return ttt_transcript_size(out, rows, columns, value.line, problem);
}

static ttt_status read_k(const sgf_property *property, transcript *out, ttt_problem *problem) {
    scanner value = property->value;
    if (!ttt_scan_number(&value, &out->rules.k) || !is_done(&value) || out->rules.k < 1)
        return bad_value(property, "a number in a row, from 1", problem);
    out->k_line = value.line;
    return TTT_OK;
}

/* Copies a value without its escapes. One that is altered, or replaces another, is not kept. */
static void copy_text(scanner value, char *buffer, size_t capacity, transcript *out) {
    out->has_extras |= buffer[0] != '\0';
    size_t length = 0;
    while (peek(&value) != END_OF_TEXT && length < capacity) {
        accept(&value, '\\');
        buffer[length++] = (char)advance(&value);
    }
    out->has_extras |= !ttt_printable(buffer, capacity, buffer, length);
}

static void read_description(const sgf_property *property, transcript *out) {
    /* These describe the file, not the game, so writing our own in their place drops nothing. */
    static const char *const housekeeping[] = {"FF", "GM", "CA", "AP"};
    const char *name = property->name;
    for (size_t i = 0; i < sizeof housekeeping / sizeof *housekeeping; i++)
        if (strcmp(name, housekeeping[i]) == 0)
            return;
    if (strcmp(name, "PB") == 0)
        copy_text(property->value, out->info.player_x, sizeof out->info.player_x, out);
    else if (strcmp(name, "PW") == 0)
        copy_text(property->value, out->info.player_o, sizeof out->info.player_o, out);
    else if (strcmp(name, "DT") == 0)
        copy_text(property->value, out->info.date, sizeof out->info.date, out);
    else if (strcmp(name, "RE") == 0)
        copy_text(property->value, out->result, sizeof out->result, out);
    else
        out->has_extras = true;
}

ttt_status ttt_apply_sgf_property(sgf_property property, transcript *out, ttt_problem *problem) {
    static const struct {
        const char *name;
        ttt_status (*read)(const sgf_property *, transcript *, ttt_problem *);
    } readers[] = {{"B", read_move},   {"W", read_move},   {"AB", read_setup},
                   {"AW", read_setup}, {"AE", read_setup}, {"PL", read_turn},
                   {"SZ", read_size},  {"KR", read_k},     {"UN", read_undone}};
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++)
        if (strcmp(property.name, readers[i].name) == 0)
            return readers[i].read(&property, out, problem);
    read_description(&property, out);
    return TTT_OK;
}
