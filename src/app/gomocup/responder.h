/* `hard` as a Gomocup engine: a manager's line goes in, and the answer comes out. */
#ifndef TTT_APP_GOMOCUP_RESPONDER_H
#define TTT_APP_GOMOCUP_RESPONDER_H

#include "app/gomocup/protocol.h"

#include <ttt/strategy.h>

typedef struct {
    ttt_cell cell;
    bool is_own;
} stone;

/** The keys of INFO that are heeded. */
typedef enum {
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

/** The block of lines that is being read, up to DONE. */
typedef enum { NO_BLOCK, BLOCK_TO_ANSWER, BLOCK_TO_LOAD, BLOCK_OF_OPENING } block_kind;

/** Start it zeroed, but for `request` and `threads`. */
typedef struct {
    int rows, columns; /* 0 before START */
    int variant;       /* -1 for one that is not known */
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

/** The nodes of a leash's first round, which takes a few hundredths of a second. */
enum { FIRST_ROUND_NODES = 20000 };

/** As ttt_strategy_choose, but also within `nodes` on each thread, and within `depth`. */
ttt_status choose_on_leash(const ttt_strategy *strategy, const ttt_game *game,
                           const ttt_request *request, int64_t nodes, int depth,
                           ttt_report *report);

#endif
