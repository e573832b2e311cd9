#include <ttt/status.h>

const char *ttt_status_message(ttt_status status) {
    switch (status) {
    case TTT_OK:
        return "no error";
    case TTT_BAD_ARGUMENT:
        return "an argument is out of range";
    case TTT_OUT_OF_BOUNDS:
        return "the cell is off the board";
    case TTT_NO_MEMORY:
        return "out of memory";
    case TTT_OCCUPIED:
        return "the cell is taken";
    case TTT_GAME_OVER:
        return "the game is over";
    case TTT_NO_HISTORY:
        return "there is no move to undo or redo";
    case TTT_BAD_FORMAT:
        return "the text cannot be read";
    case TTT_CANCELLED:
        return "cancelled";
    case TTT_FAILED:
        return "the strategy gave no legal move";
    case TTT_ILLEGAL_MOVE:
        return "the game does not allow that move";
    }
    return "unknown status";
}
