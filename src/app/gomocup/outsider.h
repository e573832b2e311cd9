/* A player in a process of its own, from inside: an engine, or the host of a plug-in. */
#ifndef TTT_APP_GOMOCUP_OUTSIDER_H
#define TTT_APP_GOMOCUP_OUTSIDER_H

#include "app/gomocup/protocol.h"
#include "app/os/child.h"

#include <ttt/strategy.h>

enum { FAREWELL_MS = 1000 };

typedef enum { WANTS_OK, WANTS_MOVE, WANTS_SWAP2 } wanted_answer;

/** Whom to run, and how. The texts and the log must outlive every process. */
typedef struct {
    const char *label;
    const char *command; /* or a plug-in's file */
    bool is_plugin;
    bool asks_name; /* not in a game, which an engine that fails at ABOUT would lose */
    int grace_ms;   /* by which it may overrun */
    uint64_t seed;  /* for a process that starts before it has a request */
    FILE *log;      /* or NULL */
} external_plan;

typedef struct {
    external_plan plan;
    child process;
    ttt_rules rules; /* that the process was greeted with */
    ttt_rule rule;
    int variant;
    bool ready;              /* it has said OK */
    bool has_limits;         /* it has been told the rule, */
    int time_ms;             /* and this time for a move */
    bool any_k, has_variant; /* its ABOUT said so, */
    message name;            /* and gave this */
    bool timed_out;
    bool has_printed; /* something that is no part of the protocol */
    ttt_game *known;  /* the game as the process has it; NULL before its first move */
} external;

/** Sends a line. */
static inline void tell(const external *self, message line) {
    child_tell(&self->process, line.text);
}

/** Ends the process, if there is one, and forgets what it knew. */
void dismiss(external *self, int patience_ms);

/** Waits for an answer. A cancel is false with no `why`. */
bool await(external *self, wanted_answer wanted, int64_t limit_ms, const ttt_request *request,
           protocol_line *answer, message *why);

#endif
