#include "app/progress/entry.h"

#include "app/os/words.h"

#include <ttt/notation.h>
#include <ttt/strategy.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

/* It ends every line, so that one which is cut short cannot pass for whole. */
#define LAST_FIELD "\t."

enum { DETAILS = 3 + SLIPS };

static const char *const KINDS[ENTRY_KINDS + 1] = {"game", "puzzle", "lesson"};
static const char *const RESULT_WORDS[RESULTS + 1] = {"lost", "drawn", "won"};

/* A field of the form key=number, which is left out when it is 0. */
typedef struct {
    const char *key;
    int *value;
    int least, most;
} detail;

static detail detail_at(log_entry *entry, int index) {
    const detail fixed[] = {{"against", &entry->against, -MOST_RATING, MOST_RATING},
                            {"deviation", &entry->deviation, 0, MOST_RATING},
                            {"auto", &entry->auto_level, LEVEL_PARTS, LEVEL_PARTS * TTT_LEVELS}};
    const int slip = index - (DETAILS - SLIPS);
    return slip < 0 ? fixed[index]
                    : (detail){SLIP_TABLE[slip].key, &entry->slips[slip], 0, TTT_MAX_CELLS};
}

static bool copy_text(char *to, size_t capacity, const char *text) {
    return ttt_printable(to, capacity, text, strlen(text)) && text[0];
}

log_entry entry_of(entry_kind kind, const char *name, const char *subject, entry_result result) {
    log_entry entry = {.kind = kind, .result = result};
    copy_text(entry.name, sizeof entry.name, name);
    copy_text(entry.subject, sizeof entry.subject, subject);
    return entry;
}

log_line entry_line(const log_entry *entry) {
    log_entry copy = *entry;
    copy.against += copy.against == 0 && copy.deviation != 0; /* 0 would be left out */
    log_line line;
    struct tm now;
    char date[32] = "-";
    if (gmtime_r(&(time_t){time(NULL)}, &now))
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &now);
    char *end = line.text;
    end += sprintf(end, "%d\t%s\t%s\t%s\t%s\t%s", LOG_VERSION, date, KINDS[entry->kind],
                   entry->name, entry->subject, RESULT_WORDS[entry->result]);
    for (int i = 0; i < DETAILS; i++) {
        const detail each = detail_at(&copy, i);
        if (*each.value != 0)
            end += sprintf(end, "\t%s=%d", each.key, clamp(*each.value, each.least, each.most));
    }
    memcpy(end, LAST_FIELD, sizeof LAST_FIELD);
    return line;
}

static char *take_field(char **rest, const char *separator) {
    char *field = *rest;
    char *end = field + strcspn(field, separator);
    *rest = end + (*end != '\0');
    *end = '\0';
    return field;
}

/* A key that is not known is a later version's, and is passed over. */
static bool read_detail(char *field, log_entry *out) {
    const char *key = take_field(&field, "=");
    const bool is_negative = field[0] == '-';
    const int size = number_up_to(field + is_negative, MOST_RATING);
    for (int i = 0; i < DETAILS; i++) {
        const detail each = detail_at(out, i);
        if (strcmp(key, each.key) != 0)
            continue;
        *each.value = is_negative ? -size : size;
        return size >= 0 && *each.value >= each.least && *each.value <= each.most;
    }
    return field[0];
}

line_verdict entry_parse(char *line, log_entry *out) {
    char *last = strrchr(line, '\t');
    if (!last || strcmp(last, LAST_FIELD) != 0)
        return LINE_DAMAGED;
    *last = '\0';
    const int version = number_up_to(take_field(&line, "\t"), INT32_MAX);
    take_field(&line, "\t"); /* the date is for people */
    const int kind = word_index(take_field(&line, "\t"), KINDS);
    if (version != LOG_VERSION || kind < 0)
        return version < LOG_VERSION ? LINE_DAMAGED : LINE_OF_LATER_VERSION;
    *out = (log_entry){.kind = (entry_kind)kind};
    bool is_sound = copy_text(out->name, sizeof out->name, take_field(&line, "\t")) &&
                    copy_text(out->subject, sizeof out->subject, take_field(&line, "\t"));
    const int result = word_index(take_field(&line, "\t"), RESULT_WORDS);
    out->result = (entry_result)result;
    while (is_sound && *line)
        is_sound = read_detail(take_field(&line, "\t"), out);
    return is_sound && result >= 0 && (out->against == 0) == (out->deviation == 0) ? LINE_SOUND
                                                                                   : LINE_DAMAGED;
}
