#include "app/gomocup/protocol.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *text;
    protocol_word word;
} WORDS[] = {
    {"START", SAYS_START},
    {"RECTSTART", SAYS_RECTSTART},
    {"RESTART", SAYS_RESTART},
    {"BEGIN", SAYS_BEGIN},
    {"TURN", SAYS_TURN},
    {"BOARD", SAYS_BOARD},
    {"DONE", SAYS_DONE},
    {"TAKEBACK", SAYS_TAKEBACK},
    {"INFO", SAYS_INFO},
    {"ABOUT", SAYS_ABOUT},
    {"END", SAYS_END},
    {"YXSTOP", SAYS_STOP},
    {"OK", SAYS_OK},
    {"ERROR", SAYS_ERROR},
    {"MESSAGE", SAYS_REMARK},
    {"DEBUG", SAYS_REMARK},
    {"SWAP2BOARD", SAYS_SWAP2BOARD},
    {"SWAP", SAYS_SWAP},
    {"YXBOARD", SAYS_LOAD},
    {"YXSHOWFORBID", SAYS_FORBID},
    {"SUGGEST", SAYS_SUGGEST},
    {"UNKNOWN", SAYS_UNKNOWN},
};

static const char *const KEYS[INFO_KEYS] = {
    [INFO_TIMEOUT_TURN] = "timeout_turn",
    [INFO_TIMEOUT_MATCH] = "timeout_match",
    [INFO_TIME_LEFT] = "time_left",
    [INFO_MAX_MEMORY] = "max_memory",
    [INFO_MAX_NODE] = "max_node",
    [INFO_MAX_DEPTH] = "max_depth",
    [INFO_RULE] = "rule",
    [INFO_WIN_LENGTH] = "win_length",
    [INFO_THREADS] = "thread_num",
};

static const char *after_blanks(const char *text) {
    return text + strspn(text, " \t");
}

static bool take_word(const char **text, const char *word) {
    const size_t length = strcspn(*text, " \t");
    if (length != strlen(word) || strncasecmp(*text, word, length) != 0)
        return false;
    *text = after_blanks(*text + length);
    return true;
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
    protocol_line line = {.word = SAYS_OTHER, .rest = after_blanks(text)};
    line.is_yixin = strncasecmp(line.rest, "yx", 2) == 0;
    if (*line.rest == '\0')
        line.word = SAYS_NOTHING;
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS && line.word == SAYS_OTHER; i++)
        if (take_word(&line.rest, WORDS[i].text))
            line.word = WORDS[i].word;
    for (int key = INFO_OTHER + 1; key < INFO_KEYS; key++)
        if (line.word == SAYS_INFO && line.key == INFO_OTHER && take_word(&line.rest, KEYS[key]))
            line.key = (info_key)key;
    line.count = take_numbers(line.rest, &line);
    if (line.word == SAYS_OTHER && line.count > 0)
        line.word = SAYS_NUMBERS;
    return line;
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
