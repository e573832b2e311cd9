#include "app/clocks/time_control.h"

#include "app/os/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MINUTE = 60, MOST_MINUTES = 600, MOST_INCREMENT = 600 };

static const char *const TIME_LEFT[SIDES] = {"BL", "WL"};

bool time_control_read(const char *text, time_control *out, message *why) {
    const int length = (int)strcspn(text, "+");
    const int colon = (int)strcspn(text, ":+");
    const int minutes = number_up_to(say("%.*s", colon, text).text, MOST_MINUTES);
    const int seconds =
        colon < length
            ? number_up_to(say("%.*s", length - colon - 1, text + colon + 1).text, MINUTE - 1)
            : 0;
    *out = (time_control){minutes * MINUTE + seconds,
                          text[length] ? number_up_to(text + length + 1, MOST_INCREMENT) : 0};
    return (minutes >= 0 && seconds >= 0 && is_timed(*out) && out->increment >= 0) ||
           fail(why,
                "bad clock '%s': give minutes (up to %d) or minutes:seconds, a plus, and the "
                "seconds that each move adds (up to %d), as in 5+3 or 0:30+0",
                text, MOST_MINUTES, MOST_INCREMENT);
}

message time_in_words(int ms) {
    const int seconds = (ms + SECOND_MS - 1) / SECOND_MS;
    return say("%d:%02d", seconds / MINUTE, seconds % MINUTE);
}

message time_control_in_words(time_control control) {
    const message start = control.seconds % MINUTE == 0
                              ? say("%d", control.seconds / MINUTE)
                              : time_in_words(control.seconds * SECOND_MS);
    return is_timed(control) ? say("%s+%d", start.text, control.increment) : say("none");
}

/* A property that holds seconds, in milliseconds; or -1. */
static int read_time(const ttt_tree *tree, ttt_node node, const char *name) {
    char text[32];
    char *end = NULL;
    if (!ttt_tree_property(tree, node, name, 0, text, sizeof text))
        return -1;
    const double ms = fmin(fmax(strtod(text, &end) * SECOND_MS, 0), MOST_CLOCK_MS);
    return end > text ? (int)lround(ms) : -1;
}

time_control time_control_of(const ttt_tree *tree) {
    char text[32] = "";
    ttt_tree_property(tree, TTT_ROOT, "OT", 0, text, sizeof text);
    const char *kind = text;
    const int increment = number_up_to(take_word(&kind).text, MOST_INCREMENT);
    return increment >= 0 && strcasecmp(kind, "fischer") == 0
               ? (time_control){read_time(tree, TTT_ROOT, "TM") / SECOND_MS, increment}
               : (time_control){0};
}

bool time_control_write(time_control control, ttt_tree *tree, message *why) {
    if (!is_timed(control))
        return true;
    const ttt_node node = ttt_tree_current(tree);
    const int ms = control.seconds * SECOND_MS;
    bool is_written =
        ttt_tree_set_property(tree, TTT_ROOT, "TM", say("%d", control.seconds).text) == TTT_OK &&
        ttt_tree_set_property(tree, TTT_ROOT, "OT", say("%d fischer", control.increment).text) ==
            TTT_OK;
    for (side_id side = SIDE_X; side < SIDES && is_written; side++)
        is_written =
            time_left_at(tree, node, side) == ms || time_left_write(tree, node, side, ms) == TTT_OK;
    return is_written || fail(why, "out of memory");
}

int time_left_at(const ttt_tree *tree, ttt_node node, side_id side) {
    int ms = -1;
    for (; node != TTT_NO_NODE && ms < 0; node = ttt_tree_parent(tree, node))
        ms = read_time(tree, node, TIME_LEFT[side]);
    return ms >= 0 ? ms : time_control_of(tree).seconds * SECOND_MS;
}

ttt_status time_left_write(ttt_tree *tree, ttt_node node, side_id side, int ms) {
    return ttt_tree_set_property(tree, node, TIME_LEFT[side],
                                 say("%d.%03d", ms / SECOND_MS, ms % SECOND_MS).text);
}
