/* `hard` as a Gomocup engine: a manager's line goes in, and the answer comes out. */
#ifndef TTT_APP_GOMOCUP_RESPONDER_H
#define TTT_APP_GOMOCUP_RESPONDER_H

#include "app/gomocup/protocol.h"
#include "app/os/message.h"

#include <ttt/strategy.h>

typedef struct {
    /* The engine's stones are always X, whoever began: the rules are the same for both. */
    ttt_board *board; /* NULL before START; its own K is not used */
    bool reading_board;
    message board_error;      /* the first fault in the BOARD being read */
    int64_t info[INFO_KEYS];  /* the latest value of each key */
    bool has_info[INFO_KEYS]; /* whether the manager has sent it */
    message info_error;       /* waits for the next move request */
    int64_t used_ms;          /* since START, or since the manager last said what is left */
    ttt_strategy strategy;
    ttt_request request; /* the caller sets the defaults; a cancel asks for the move at once */
    size_t memory;       /* that `strategy` was made with */
} brain;

/** Acts on one line. The answer is empty where the protocol has none. END is the caller's. */
message brain_answer(brain *self, const protocol_line *line);

/** Frees what a brain holds. */
void brain_close(brain *self);

#endif
