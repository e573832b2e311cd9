/* Listening to a player in another process, and saying why if no answer comes. */
#include "app/gomocup/outsider.h"

#include "app/os/system.h"

#include <ttt/variant.h>

#include <signal.h>
#include <string.h>

enum {
    CANCEL_POLL_MS = 5,
    PROGRESS_MS = 200,
    DYING_MS = 1000, /* from the end of its output to its exit status */
    AFTER_UNKNOWN_MS = 250,
    OVERDUE_LINES = 100
};

void dismiss(external *self, int patience_ms) {
    if (self->process.pid != 0)
        tell(self, say("END"));
    child_dismiss(&self->process, patience_ms);
    ttt_game_free(self->known);
    self->known = NULL;
    self->ready = self->has_limits = self->any_k = self->has_variant = self->timed_out = false;
}

/* The author of a plug-in may be a beginner. */
static bool advise(const external *self, message what, const char *advice, message *why) {
    const message *last_words = &self->process.last_error;
    return fail(why, "%s; %s%s%.80s", what.text, advice,
                said(last_words) ? ". It last printed: " : "", last_words->text);
}

static bool report_death(external *self, message *why) {
    const message *last_words = &self->process.last_error;
    const message how = child_stop(&self->process, DYING_MS);
    const int signal = self->process.signal;
    if (!self->plan.is_plugin)
        return fail(why, "%s%s%s", how.text, said(last_words) ? ": " : "", last_words->text);
    return advise(self, say("crashed: it %s", how.text),
                  signal == 0         ? "it must return its move, and never exit"
                  : signal == SIGABRT ? "an assertion failed, or memory was misused"
                  : signal == SIGFPE  ? "look for a division, or a %, by zero"
                                      : "look for a bad pointer or index, or an endless recursion",
                  why);
}

static bool report_timeout(const external *self, wanted_answer wanted, int64_t limit_ms,
                           const char *clue, message *why) {
    const char *start = self->plan.is_plugin ? "return from ttt_plugin" : "answer to START";
    const message what = say("timed out: no %s within %lld ms", wanted == WANTS_OK ? start : "move",
                             (long long)limit_ms);
    return self->plan.is_plugin
               ? advise(self, what, "look for an endless loop, or allow more with --grace", why)
               : fail(why, "%s; %s", what.text, clue);
}

static bool answers(const protocol_line *line, wanted_answer wanted) {
    const int numbers = said(&line->word) ? 0 : line->count;
    if (wanted == WANTS_SWAP2)
        return says(line, "SWAP") || (numbers > 0 && numbers % 2 == 0);
    return wanted == WANTS_MOVE ? numbers == 2 && !line->is_spaced : says(line, "OK");
}

static bool lists_variant(const char *about, int variant) {
    const char *list = strstr(about, VARIANTS_KEY);
    for (const char *name = list ? list + strlen(VARIANTS_KEY) : ""; *name && *name != '"';) {
        const size_t length = strcspn(name, ", \"");
        if (ttt_variant_find(say("%.*s", (int)length, name).text) == variant)
            return true;
        name += length + strspn(name + length, ", ");
    }
    return false;
}

static void read_about(external *self, const char *about) {
    static const char NAME_KEY[] = "name=\"";
    const char *name = strstr(about, NAME_KEY);
    self->any_k |= strstr(about, ANY_WIN_LENGTH) != NULL;
    self->has_variant |= lists_variant(about, self->variant);
    if (name && (name == about || strchr(" ,", name[-1]))) {
        name += strlen(NAME_KEY);
        self->name = say("%.*s", (int)strcspn(name, "\""), name);
    }
}

/* Real engines chatter, so all but the answer is skipped. */
bool await(external *self, wanted_answer wanted, int64_t limit_ms, const ttt_request *request,
           protocol_line *answer, message *why) {
    const int64_t began = milliseconds();
    int64_t last_progress = began;
    int overdue = 0;
    /* An answer stuck in the engine's buffer looks like none, and is the usual first mistake. */
    message clue = say("its output must be flushed after each line");
    message refusal = {0};
    int64_t refused_at = 0;
    self->process.bytes_read = 0;
    while (!request->cancelled || !request->cancelled(request->context)) {
        text_line text;
        const child_event event = child_listen(&self->process, CANCEL_POLL_MS, &text);
        const protocol_line line = protocol_parse(event == CHILD_SPOKE ? text.text : "");
        const int64_t now = milliseconds();
        self->has_printed |= self->process.errors.begun || self->process.errors.end > 0;
        if (event == CHILD_GONE)
            return report_death(self, why);
        if (answers(&line, wanted)) {
            *answer = line;
            return true;
        }
        if (says(&line, "SUGGEST") && line.count == 2 && wanted == WANTS_MOVE)
            tell(self, say("PLAY %d,%d", protocol_number(&line, 0), protocol_number(&line, 1)));
        /* UNKNOWN may be for ABOUT or an INFO, so the real answer has a moment to follow it. */
        if (says(&line, "UNKNOWN")) {
            refusal = say("answered \"%.160s\"", text.text);
            refused_at = now;
        }
        if (said(&refusal) && event == CHILD_SILENT && now - refused_at > AFTER_UNKNOWN_MS)
            return fail(why, "%s", refusal.text);
        if (says(&line, "ERROR") && self->plan.is_plugin)
            return fail(why, "%s", line.rest);
        /* One that is asked again just as it has moved may garble the INFO, and still answer. */
        if (says(&line, "ERROR") && !(self->known && strstr(line.rest, "Unknown command")))
            return fail(why, "answered \"%.160s\"", text.text);
        if (!says_nothing(&line) && !says(&line, "MESSAGE") && !says(&line, "DEBUG")) {
            read_about(self, text.text);
            clue = say("it last said \"%.80s\"", text.text);
        }
        if (self->process.bytes_read > FLOOD_BYTES && !self->plan.is_plugin)
            return fail(why, "flooded its output: over 4 MB without an answer");
        /* After Ctrl-Z the time is up, but the answer may be waiting behind some chatter. */
        self->timed_out =
            now - began > limit_ms && (event == CHILD_SILENT || ++overdue > OVERDUE_LINES);
        if (self->timed_out)
            return report_timeout(self, wanted, limit_ms, clue.text, why);
        if (request->progress && now - last_progress >= PROGRESS_MS) {
            last_progress = now;
            request->progress(request->context, &(ttt_report){0});
        }
    }
    return false;
}
