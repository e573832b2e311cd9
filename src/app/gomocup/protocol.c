#include "app/gomocup/protocol.h"

#include "app/os/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *after_blanks(const char *text) {
    return text + strspn(text, " \t");
}

static int take_numbers(const char *text, protocol_line *line) {
    for (int count = 0; count < MOST_NUMBERS;) {
        char *end = NULL;
        line->numbers[count++] = strtoll(text, &end, 10);
        if (end == text)
            return 0;
        text = after_blanks(end);
        if (*text == '\0')
            return count;
        if (*text != ',' && text == end)
            return 0;
        line->is_spaced |= *text != ',';
        text += *text == ',';
    }
    return 0;
}

protocol_line protocol_parse(const char *text) {
    protocol_line line = {.rest = after_blanks(text)};
    line.count = take_numbers(line.rest, &line);
    if (line.count == 0) {
        line.word = take_word(&line.rest);
        line.count = take_numbers(line.rest, &line);
    }
    return line;
}

bool says(const protocol_line *line, const char *word) {
    return strcasecmp(line->word.text, word) == 0;
}

int protocol_number(const protocol_line *line, int index) {
    const int limit = 999999999;
    const int64_t number = line->numbers[index];
    if (number < -limit)
        return -limit;
    return number < limit ? (int)number : limit;
}

ttt_cell protocol_cell(const protocol_line *line, int index) {
    return (ttt_cell){protocol_number(line, 2 * index + 1), protocol_number(line, 2 * index)};
}

ttt_cell protocol_move(const protocol_line *line, bool may_pass) {
    const ttt_cell cell = protocol_cell(line, 0);
    return may_pass && cell.row == -1 && cell.column == -1 ? ttt_pass() : cell;
}

message protocol_text(ttt_cell move) {
    return ttt_is_pass(move) ? say("-1,-1") : say("%d,%d", move.column, move.row);
}
