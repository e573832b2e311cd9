/* The lines that two machines exchange; tictactoe(5) has the protocol. Any text may be given. */
#ifndef TTT_APP_PEER_WIRE_H
#define TTT_APP_PEER_WIRE_H

#include "app/players/swap2.h"

/** What release 1.1.0 is told that it cannot play, besides the variants. */
#define WITH_A_CLOCK "with a clock"

/** Likewise, where one has been made. */
#define WITH_A_PASS "with a pass"

enum { WIRE_VERSION = 1, CODE_CAPACITY = 64 };

typedef enum {
    WIRE_NONSENSE,
    WIRE_JOIN,    /* tictactoe VERSION join CODE NAME */
    WIRE_WELCOME, /* tictactoe VERSION welcome NAME */
    WIRE_REFUSAL, /* tictactoe VERSION refuse REASON */
    WIRE_OTHER_VERSION,
    WIRE_GAME,
    WIRE_MOVE,
    WIRE_CHOOSE,
    WIRE_RESIGN,
    WIRE_UNDO,
    WIRE_REMATCH,
    WIRE_YES,
    WIRE_NO,
    WIRE_CLOCK,
    WIRE_PASSES,
    WIRE_PING,
    WIRE_BYE,
    WIRE_WORDS
} wire_word;

/** The numbers of a game line, in their order. */
typedef enum {
    GAME_NUMBER,
    GAME_GUEST_SIDE,
    GAME_STAGE,
    GAME_SETTLED,
    GAME_X_WINS,
    GAME_O_WINS,
    GAME_DRAWS,
    GAME_LOSER, /* 0; or 1 and the side, and SIDES more if it lost on time */
    GAME_NUMBERS
} game_number;

typedef struct {
    wire_word word;
    int numbers[GAME_NUMBERS]; /* each from 0; a greeting has its version */
    char code[CODE_CAPACITY];
    ttt_cell cell;
    const char *rest; /* a name, a reason or a game, within the text */
} wire_line;

/** Takes a line apart. */
wire_line wire_parse(const char *text);

/** Makes a code from the system's randomness: 16 digits in fours, which is 53 bits. */
bool code_make(char code[CODE_CAPACITY]);

/** Whether a guess is the code, dashes apart. Its time says nothing of how near the guess is. */
bool code_matches(const char code[CODE_CAPACITY], const char guess[CODE_CAPACITY]);

#endif
