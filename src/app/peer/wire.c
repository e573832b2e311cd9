#include "app/peer/wire.h"

#include "app/clocks/time_control.h"
#include "app/os/words.h"

#include <ttt/notation.h>

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

enum { CODE_GROUPS = 4 };

static const struct {
    const char *text;
    int numbers;
    bool has_rest;
} WORDS[WIRE_WORDS] = {
    [WIRE_JOIN] = {"join", 0, true},
    [WIRE_WELCOME] = {"welcome", 0, true},
    [WIRE_REFUSAL] = {"refuse", 0, true},
    [WIRE_GAME] = {"game", GAME_NUMBERS, true},
    [WIRE_MOVE] = {"move", 1, true},
    [WIRE_CHOOSE] = {"choose", 1, false},
    [WIRE_RESIGN] = {"resign", 1, false},
    [WIRE_UNDO] = {"undo", 1, false},
    [WIRE_REMATCH] = {"rematch", 0, false},
    [WIRE_YES] = {"yes", 0, false},
    [WIRE_NO] = {"no", 0, false},
    [WIRE_PING] = {"ping", 0, false},
    [WIRE_CLOCK] = {"clock", 1 + SIDES, false},
    [WIRE_PASSES] = {"passes", 0, false},
    [WIRE_BYE] = {"bye", 0, false},
};

static bool take_number(const char **text, int *out) {
    return (*out = number_up_to(take_word(text).text, MOST_CLOCK_MS)) >= 0;
}

wire_line wire_parse(const char *text) {
    const wire_line nonsense = {.rest = ""};
    wire_line line = nonsense;
    message word = take_word(&text);
    const bool greets = strcmp(word.text, "tictactoe") == 0;
    if (greets && !take_number(&text, &line.numbers[0]))
        return nonsense;
    if (greets && line.numbers[0] != WIRE_VERSION) {
        line.word = WIRE_OTHER_VERSION;
        return line;
    }
    word = greets ? take_word(&text) : word;
    const wire_word end = greets ? WIRE_OTHER_VERSION : WIRE_WORDS;
    line.word = greets ? WIRE_JOIN : WIRE_GAME;
    while (line.word < end && strcmp(word.text, WORDS[line.word].text) != 0)
        line.word++;
    if (line.word == end)
        return nonsense;
    for (int i = 0; i < WORDS[line.word].numbers; i++)
        if (!take_number(&text, &line.numbers[i]))
            return nonsense;
    if (line.word == WIRE_JOIN)
        snprintf(line.code, sizeof line.code, "%.63s", take_word(&text).text);
    line.rest = text;
    line.cell = ttt_pass();
    if ((text[0] && !WORDS[line.word].has_rest) ||
        (line.word == WIRE_CHOOSE && line.numbers[0] >= SWAP2_CHOICES) ||
        (line.word == WIRE_GAME &&
         (line.numbers[GAME_GUEST_SIDE] >= SIDES || line.numbers[GAME_STAGE] >= SWAP2_STAGES ||
          line.numbers[GAME_LOSER] > 2 * SIDES)) ||
        (line.word == WIRE_MOVE && strcmp(text, "pass") != 0 &&
         ttt_cell_parse(text, &line.cell) != TTT_OK))
        return nonsense;
    return line;
}

bool code_make(char code[CODE_CAPACITY]) {
    uint64_t random[CODE_GROUPS];
    if (getentropy(random, sizeof random) != 0)
        return false;
    for (int i = 0; i < CODE_GROUPS; i++)
        code += snprintf(code, sizeof "-0000", "%s%04u", i > 0 ? "-" : "",
                         (unsigned)(random[i] % 10000));
    return true;
}

static void without_dashes(const char *code, unsigned char out[CODE_CAPACITY]) {
    for (int i = 0; i < CODE_CAPACITY && code[i]; i++)
        if (code[i] != '-')
            *out++ = (unsigned char)code[i];
}

bool code_matches(const char code[CODE_CAPACITY], const char guess[CODE_CAPACITY]) {
    unsigned char ours[CODE_CAPACITY] = {0};
    unsigned char theirs[CODE_CAPACITY] = {0};
    without_dashes(code, ours);
    without_dashes(guess, theirs);
    volatile unsigned difference = 0;
    for (int i = 0; i < CODE_CAPACITY; i++)
        difference |= ours[i] ^ theirs[i];
    return difference == 0;
}
