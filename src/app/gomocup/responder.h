/* `hard` as a Gomocup engine: a manager's line goes in, and the answer comes out. */
#ifndef TTT_APP_GOMOCUP_RESPONDER_H
#define TTT_APP_GOMOCUP_RESPONDER_H

#include "app/gomocup/protocol.h"
#include "app/os/message.h"

#include <ttt/strategy.h>

typedef struct {
    ttt_cell cell;
    bool is_own;
} stone;

/** The block of lines that is being read, up to DONE. */
typedef enum { NO_BLOCK, BLOCK_TO_ANSWER, BLOCK_TO_LOAD, BLOCK_OF_OPENING } block_kind;

/** Start it zeroed, but for `request` and `threads`. */
typedef struct {
    int rows, columns; /* 0 before START */
    stone stones[TTT_MAX_CELLS];
    int stone_count;
    block_kind block;
    message block_error;      /* the first fault in it */
    int64_t info[INFO_KEYS];  /* the latest value of each key */
    bool has_info[INFO_KEYS]; /* whether the manager has sent it */
    message info_error;       /* waits for the next move request */
    bool is_yixin;            /* the manager is Yixin-Board, whose rule 2 is renju */
    int64_t used_ms;          /* since START, or since the manager last said what is left */
    ttt_request request;      /* the defaults; a cancel asks for the move at once */
    int threads;
    ttt_strategy strategy;
    size_t strategy_memory; /* what it was made with */
    int strategy_threads;
} responder;

/** Acts on one line. The answer is empty where the protocol has none. END is the caller's. */
message responder_answer(responder *self, const protocol_line *line);

/** Frees what it holds. */
void responder_close(responder *self);

#endif
