/* tictactoe engine */
#include "cli/commands.h"

#include "app/gomocup/responder.h"
#include "app/os/line_reader.h"
#include "app/os/system.h"
#include "ui/line/output.h"

#include <stdio.h>
#include <unistd.h>

enum {
    LISTEN_EVERY_MS = 10,
    /* END leaves a second to exit in, and a script that sent it early still wants a good move. */
    THINK_AFTER_END_MS = 600
};

/** The manager's lines, which are watched during thought for a call to stop. */
typedef struct {
    line_reader reader;
    int64_t listened_at, stop_at;
    bool wants_no_answer;
} manager;

/* The next line that is not merely INFO, among those that have come. It consumes nothing. */
static protocol_word peek_at_command(manager *from) {
    if (wait_for_input(from->reader.fd, 0))
        line_reader_fill(&from->reader);
    line_reader ahead = from->reader;
    for (text_line line; line_reader_take(&ahead, &line);) {
        const protocol_word word = protocol_parse(line.text).word;
        if (word != SAYS_NOTHING && word != SAYS_INFO)
            return word;
    }
    return SAYS_NOTHING;
}

static bool told_to_stop(void *context) {
    manager *from = context;
    const int64_t now = milliseconds();
    if (from->stop_at == INT64_MAX && now - from->listened_at >= LISTEN_EVERY_MS) {
        from->listened_at = now;
        const protocol_word word = peek_at_command(from);
        from->stop_at = word == SAYS_STOP || word == SAYS_END ? now : INT64_MAX;
        from->wants_no_answer = word == SAYS_END;
    }
    return now >= from->stop_at;
}

bool run_engine(const arguments *asked, start_point *start, message *why) {
    (void)start, (void)why;
    const limits allowed = arguments_limits(asked, DEFAULT_MOVE_MS, 1);
    manager from = {.reader.fd = STDIN_FILENO};
    responder self = {.request = {.time_ms = allowed.time_ms,
                                  .seed = allowed.seed,
                                  .cancelled = told_to_stop,
                                  .context = &from},
                      .threads = allowed.threads};
    for (text_line text; flush_output() && line_reader_next(&from.reader, &text);) {
        const protocol_line line = protocol_parse(text.text);
        if (line.word == SAYS_END)
            break;
        from.stop_at =
            peek_at_command(&from) == SAYS_END ? milliseconds() + THINK_AFTER_END_MS : INT64_MAX;
        const message answer = responder_answer(&self, &line);
        if (said(&answer) && !from.wants_no_answer)
            puts(answer.text);
    }
    responder_close(&self);
    return true;
}
