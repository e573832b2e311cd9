/* The Gomocup protocol: one parser for the lines of a manager and of an engine. */
#ifndef TTT_APP_GOMOCUP_PROTOCOL_H
#define TTT_APP_GOMOCUP_PROTOCOL_H

#include <ttt/game.h>

#include <stdint.h>

/** What an engine adds to its ABOUT line if it honours `INFO win_length K`. */
#define ANY_WIN_LENGTH "win_length=\"any\""

enum { MOST_NUMBERS = 6 };

typedef enum {
    SAYS_NOTHING, /* an empty line */
    SAYS_NUMBERS, /* a move, or a stone of BOARD */
    SAYS_START,
    SAYS_RECTSTART,
    SAYS_RESTART,
    SAYS_BEGIN,
    SAYS_TURN,
    SAYS_BOARD,
    SAYS_DONE,
    SAYS_TAKEBACK,
    SAYS_INFO,
    SAYS_ABOUT,
    SAYS_END,
    SAYS_STOP,
    SAYS_SWAP2BOARD,
    SAYS_LOAD,   /* Yixin-Board's BOARD, which asks for no move */
    SAYS_FORBID, /* it asks for the forbidden cells */
    SAYS_SWAP,
    SAYS_SUGGEST,
    SAYS_UNKNOWN,
    SAYS_OK,
    SAYS_ERROR,
    SAYS_REMARK, /* MESSAGE or DEBUG */
    SAYS_OTHER
} protocol_word;

typedef enum {
    INFO_OTHER,
    INFO_TIMEOUT_TURN,
    INFO_TIMEOUT_MATCH,
    INFO_TIME_LEFT,
    INFO_MAX_MEMORY,
    INFO_MAX_NODE,
    INFO_MAX_DEPTH,
    INFO_RULE,
    INFO_WIN_LENGTH,
    INFO_THREADS,
    INFO_KEYS
} info_key;

typedef struct {
    protocol_word word;
    info_key key;     /* after INFO */
    const char *rest; /* what follows the word, within the parsed text */
    int count;        /* of `numbers`; 0 unless the rest is nothing but numbers */
    int64_t numbers[MOST_NUMBERS];
    bool is_spaced; /* some of them have only blanks between them */
    bool is_yixin;  /* its word is one of Yixin-Board's own */
} protocol_line;

/** Takes a line apart. Words match in either case, and any text is accepted. */
protocol_line protocol_parse(const char *text);

/** A line's number, held to a range that an int can take and no board reaches. */
int protocol_number(const protocol_line *line, int index);

/** The cell that a line's pair of numbers `index` names. It may be off the board. */
ttt_cell protocol_cell(const protocol_line *line, int index);

#endif
