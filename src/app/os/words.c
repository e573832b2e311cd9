#include "app/os/words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char BLANKS[] = " \t";

message take_word(const char **text) {
    const size_t length = strcspn(*text, BLANKS);
    const message word = say("%.*s", (int)length, *text);
    *text += length + strspn(*text + length, BLANKS);
    return word;
}

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool read_number(const char *text, uint64_t least, uint64_t most, uint64_t *out) {
    char *end = NULL;
    errno = 0;
    *out = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && !*end && errno == 0 && *out >= least && *out <= most;
}

int number_up_to(const char *text, int most) {
    uint64_t number = 0;
    return read_number(text, 0, (uint64_t)most, &number) ? (int)number : -1;
}

message unquoted(const char *typed) {
    const size_t length = strlen(typed);
    const bool quoted = length >= 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0];
    return say("%.*s", (int)(quoted ? length - 2 : length), typed + quoted);
}

int word_index(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

bool refuse_word(const char *what, const char *word, const char *const *words, message *why) {
    *why = say("bad %s '%s': choose", what, word);
    for (int i = 0; words[i]; i++)
        say_more(why, "%s %s", i == 0 ? "" : words[i + 1] ? "," : " or", words[i]);
    return false;
}

bool command_line_split(command_line *out, const char *command, message *why) {
    if (strlen(command) >= COMMAND_CAPACITY)
        return fail(why, "the command is over %d bytes", COMMAND_CAPACITY - 1);
    char *to = out->text;
    int count = 0;
    for (const char *from = command + strspn(command, BLANKS); *from;
         from += strspn(from, BLANKS)) {
        if (count == MOST_WORDS)
            return fail(why, "the command has over %d words", MOST_WORDS);
        out->words[count++] = to;
        char quote = '\0';
        for (; *from && (quote || !strchr(BLANKS, *from)); from++) {
            if (*from == quote)
                quote = '\0';
            else if (!quote && (*from == '"' || *from == '\''))
                quote = *from;
            else
                *to++ = *from;
        }
        if (quote)
            return fail(why, "a %c quote is not closed", quote);
        *to++ = '\0';
    }
    out->words[count] = NULL;
    return count > 0 || fail(why, "a command must follow, as in engine:./pbrain-mine");
}
