/* The Gomocup protocol: one parser for the lines of a manager and of an engine. */
#ifndef TTT_APP_GOMOCUP_PROTOCOL_H
#define TTT_APP_GOMOCUP_PROTOCOL_H

#include "app/os/message.h"

#include <ttt/game.h>

#include <stdint.h>

/** What an engine adds to its ABOUT line if it honours `INFO win_length K`. */
#define ANY_WIN_LENGTH "win_length=\"any\""

/** How the list of an engine's variants begins in its ABOUT line. */
#define VARIANTS_KEY "variants=\""

enum { MOST_NUMBERS = 6 };

typedef struct {
    message word;     /* empty if the line is nothing but numbers, or nothing at all */
    const char *rest; /* what follows the word, within the parsed text */
    int count;        /* of `numbers`; 0 unless the rest is nothing but numbers */
    int64_t numbers[MOST_NUMBERS];
    bool is_spaced; /* some of them have only blanks between them */
} protocol_line;

/** Takes a line apart. Any text is accepted. */
protocol_line protocol_parse(const char *text);

/** Whether a line begins with `word`, in either case. */
bool says(const protocol_line *line, const char *word);

/** Whether there is nothing on a line. */
static inline bool says_nothing(const protocol_line *line) {
    return !said(&line->word) && line->count == 0;
}

/** A line's number, held to a range that an int can take and no board reaches. */
int protocol_number(const protocol_line *line, int index);

/** The cell that a line's pair of numbers `index` names. It may be off the board. */
ttt_cell protocol_cell(const protocol_line *line, int index);

/** The move that a line's first pair names. Where one `may_pass`, that is -1,-1. */
ttt_cell protocol_move(const protocol_line *line, bool may_pass);

/** A move as x,y. */
message protocol_text(ttt_cell move);

#endif
