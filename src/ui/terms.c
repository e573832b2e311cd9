#include "ui/terms.h"

#include "app/game_facts.h"
#include "app/reasons/reasons.h"

/** The games that use a term. */
typedef enum {
    WITH_FORKS = 1 << 0,
    WITH_NAMES = 1 << 1,
    WITH_FOULS = 1 << 2,
    WITH_FALLING = 1 << 3,
    WITH_BOARDS = 1 << 4,
    WITH_LOSING = 1 << 5,
    WITH_LAYERS = 1 << 6,
    IN_ALL = (1 << 7) - 1
} term_use;

enum { TERM_ROWS = 4 };

/* A row has at most 9 columns of picture and 25 of words, to fit a column of the help. */
// clang-format off
static const struct {
    term_use use;
    const char *rows[TERM_ROWS][2];
} TERMS[] = {
    {IN_ALL & ~WITH_LOSING & ~WITH_BOARDS,
                   {{"X X *",     "Threat: a line that lacks"},
                    {"",          "just one mark."}}},
    {WITH_FORKS,   {{"X * X",     "Fork: two threats at"},
                    {"* O .",     "once. Only one of them"},
                    {"X . O",     "can be blocked."}}},
    {WITH_NAMES,   {{"OXXXX*",    "Four: one more mark wins,"},
                    {"",          "so it must be blocked."}}},
    {WITH_NAMES,   {{"*XXXX*",    "Open four: it wins at"},
                    {"",          "either end."}}},
    {WITH_NAMES,   {{".XXX*.",    "Open three: one more mark"},
                    {".X*XX.",    "makes an open four."}}},
    {WITH_NAMES,   {{".XXX.",     "Double three: one move"},
                    {"   X",      "makes two open threes."},
                    {"   X",      "A four with an open three"},
                    {"   .",      "is stronger still."}}},
    {WITH_FOULS,   {{"XXX*XX",    "Foul: X may not make six,"},
                    {"X.X*X.X",   "two fours or a double"},
                    {"",          "three. O may."}}},
    {WITH_FALLING, {{"XXX* 3",    "Odd row, even row: count"},
                    {"OXO. 2",    "from the bottom. As the"},
                    {"XOO. 1",    "board fills, X tends to"},
                    {"",          "get odd rows, and O even."}}},
    {WITH_BOARDS,  {{"X X *",     "Small board: three in a"},
                    {". O .",     "row takes it. Three"},
                    {"O . .",     "boards in a row win."}}},
    {WITH_BOARDS,  {{"won | . X", "Free move: who is sent to"},
                    {"    | . .", "a won or full board may"},
                    {"    | . .", "play in any other."}}},
    {WITH_LAYERS,  {{"- : / \\ +", "Signs trace the lines"},
                    {"",          "through the cursor, seen"},
                    {"",          "from above. + is upright."}}},
    {WITH_LOSING,  {{"X X !",     "Safe cell: one where a"},
                    {"* O *",     "mark completes no line."}}},
    {IN_ALL,       {{"X wins",    "Proved: every reply has"},
                    {"in 3",      "been tried. In 3 counts"},
                    {"",          "the winner's moves."}}},
    {IN_ALL,       {{"about 63%", "Estimate: the score that"},
                    {"",          "the coach expects."}}},
    {IN_ALL,       {{"h8??",      "Blunder: it gives away"},
                    {"",          "the result, or 30 points."}}},
    {IN_ALL,       {{"h8?",       "Doubtful: a lesser error."}}},
};
// clang-format on

static unsigned uses_of(const ttt_game *game) {
    if (ttt_game_line_loses(game))
        return WITH_LOSING;
    if (has_small_boards(game))
        return WITH_BOARDS;
    return WITH_FORKS | (has_named_threats(game) ? WITH_NAMES : 0) |
           (ttt_game_rule(game) == TTT_RENJU ? WITH_FOULS : 0) |
           (ttt_game_marks_fall(game) ? WITH_FALLING : 0) |
           (ttt_game_layers(game) > 1 ? WITH_LAYERS : 0);
}

bool term_line(const ttt_game *game, int index, bool spoken, message *out) {
    for (size_t term = 0; term < sizeof TERMS / sizeof *TERMS; term++) {
        if (!(TERMS[term].use & uses_of(game)))
            continue;
        *out = (message){0};
        if (!spoken && index-- == 0) /* a blank line keeps the pictures apart */
            return true;
        for (int row = 0; row < TERM_ROWS && TERMS[term].rows[row][0]; row++) {
            const char *const *parts = TERMS[term].rows[row];
            *out = spoken ? say("%s%s%s", out->text, row > 0 ? " " : "", parts[1])
                          : say("%-10s %s", parts[0], parts[1]);
            if (!spoken && index-- == 0)
                return true;
        }
        if (spoken && index-- == 0)
            return true;
    }
    return false;
}
