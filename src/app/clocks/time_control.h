/* How much time each side has for a game: as it is typed, shown, and kept in a record. */
#ifndef TTT_APP_CLOCKS_TIME_CONTROL_H
#define TTT_APP_CLOCKS_TIME_CONTROL_H

#include "app/game_facts.h"
#include "app/os/message.h"

#include <ttt/record.h>

enum { SECOND_MS = 1000, MOST_CLOCK_MS = 999999999 };

/** Zeroed, there is no clock. */
typedef struct {
    int seconds;   /* for each side */
    int increment; /* seconds that each move adds */
} time_control;

/** Whether there is a clock. */
static inline bool is_timed(time_control control) {
    return control.seconds > 0;
}

/** Reads one such as 5+3 or 0:30+0. */
bool time_control_read(const char *text, time_control *out, message *why);

/** As time_control_read takes it; or "none". */
message time_control_in_words(time_control control);

/** A time such as 4:59. It is rounded up, so that only a clock that has run out shows 0:00. */
message time_in_words(int ms);

/** That of a record. One with any other kind of overtime than an increment has none. */
time_control time_control_of(const ttt_tree *tree);

/** Gives a record a clock, if there is one, with all its time left where play stands. */
bool time_control_write(time_control control, ttt_tree *tree, message *why);

/** What a record says that `side` has left at a node. */
int time_left_at(const ttt_tree *tree, ttt_node node, side_id side);

/** Has it say so. */
ttt_status time_left_write(ttt_tree *tree, ttt_node node, side_id side, int ms);

#endif
