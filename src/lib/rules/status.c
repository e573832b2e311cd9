#include <ttt/status.h>

static const char *const MESSAGES[] = {
    [TTT_OK] = "no error",
    [TTT_BAD_ARGUMENT] = "an argument is out of range",
    [TTT_OUT_OF_BOUNDS] = "the cell is off the board",
    [TTT_NO_MEMORY] = "out of memory",
    [TTT_OCCUPIED] = "the cell is taken",
    [TTT_GAME_OVER] = "the game is over",
    [TTT_NO_HISTORY] = "there is no move to undo or redo",
    [TTT_BAD_FORMAT] = "the text cannot be read",
    [TTT_CANCELLED] = "cancelled",
    [TTT_FAILED] = "the strategy gave no legal move",
    [TTT_ILLEGAL_MOVE] = "the game does not allow that move",
};

const char *ttt_status_message(ttt_status status) {
    return (unsigned)status < sizeof MESSAGES / sizeof *MESSAGES ? MESSAGES[status]
                                                                 : "unknown status";
}
