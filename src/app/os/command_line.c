#include "app/os/command_line.h"

#include <string.h>

static const char BLANKS[] = " \t";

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
