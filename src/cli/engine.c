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

/* Whether the next line that has come, INFO apart, begins with `word`. It consumes nothing. */
static bool comes_next(manager *from, const char *word) {
    if (wait_for_input(from->reader.fd, 0))
        line_reader_fill(&from->reader);
    line_reader ahead = from->reader;
    for (text_line text; line_reader_take(&ahead, &text);) {
        const protocol_line line = protocol_parse(text.text);
        if (!says_nothing(&line) && !says(&line, "INFO"))
            return says(&line, word);
    }
    return false;
}

static bool told_to_stop(void *context) {
    manager *from = context;
    const int64_t now = milliseconds();
    if (from->stop_at == INT64_MAX && now - from->listened_at >= LISTEN_EVERY_MS) {
        from->listened_at = now;
        from->wants_no_answer = comes_next(from, "END");
        from->stop_at = from->wants_no_answer || comes_next(from, "YXSTOP") ? now : INT64_MAX;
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
        if (says(&line, "END"))
            break;
        from.stop_at = comes_next(&from, "END") ? milliseconds() + THINK_AFTER_END_MS : INT64_MAX;
        const message answer = responder_answer(&self, &line);
        if (said(&answer) && !from.wants_no_answer)
            puts(answer.text);
    }
    responder_close(&self);
    return true;
}
