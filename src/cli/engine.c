/* tictactoe engine */
#include "cli/commands.h"

#include "app/brain.h"
#include "app/line_reader.h"
#include "app/system.h"
#include "cli/output.h"

#include <stdio.h>
#include <unistd.h>

enum {
    LISTEN_EVERY_MS = 10,
    /* END leaves a second to exit in, and a script that sent it early still wants a good move. */
    THINK_AFTER_END_MS = 600
};

/** The manager's lines, with one of look-ahead: the next may be a call to stop thinking. */
typedef struct {
    line_reader reader;
    text_line next;
    bool has_next;
    int64_t listened_at, stop_at;
} manager;

static bool told_to_stop(void *context) {
    manager *from = context;
    const int64_t now = milliseconds();
    if (!from->has_next && now - from->listened_at >= LISTEN_EVERY_MS) {
        from->listened_at = now;
        if (wait_for_input(from->reader.fd, 0))
            line_reader_fill(&from->reader);
        from->has_next = line_reader_take(&from->reader, &from->next) && from->next.text[0];
        const protocol_word word = protocol_parse(from->has_next ? from->next.text : "").word;
        if (word == SAYS_STOP || word == SAYS_END)
            from->stop_at = now + (word == SAYS_END ? THINK_AFTER_END_MS : 0);
    }
    return now >= from->stop_at;
}

exit_status run_engine(const arguments *asked, const origin *start, message *why) {
    (void)start;
    (void)why;
    const limits allowed = arguments_limits(asked, DEFAULT_MOVE_MS, 1);
    manager from = {.reader.fd = STDIN_FILENO};
    brain self = {.request = {.time_ms = allowed.time_ms,
                              .seed = allowed.seed,
                              .cancelled = told_to_stop,
                              .context = &from}};
    while (flush_output() && (from.has_next || line_reader_next(&from.reader, &from.next))) {
        const text_line text = from.next;
        const protocol_line line = protocol_parse(text.text);
        if (line.word == SAYS_END)
            break;
        from.has_next = false;
        from.stop_at = INT64_MAX;
        const message answer = brain_answer(&self, &line);
        if (said(&answer))
            puts(answer.text);
    }
    brain_close(&self);
    return EXIT_DONE;
}
