#include "app/storage/settings.h"

#include "app/os/words.h"
#include "app/storage/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_FILE = 1 << 20 };

const setting_info SETTING_TABLE[SETTINGS] = {
    [SETTING_OPPONENT] = {"opponent", {NULL}},
    [SETTING_NAME] = {"name", {NULL}},
    [SETTING_STYLE] = {"style", {"classic", "smooth", "stones"}},
    [SETTING_ROWS_FROM] = {"rows-from", {"top", "bottom"}},
    [SETTING_ALTERNATE] = {"alternate", {"no", "yes"}},
    [SETTING_NUMBERS] = {"numbers", {"no", "yes"}},
    [SETTING_SPOKEN] = {"spoken", {"no", "yes"}},
};

settings default_settings(void) {
    return (settings){.opponent = player_at_level(TTT_LEVELS), .person = NAMELESS_HUMAN};
}

setting_id setting_named(const char *key) {
    setting_id id = SETTING_OPPONENT;
    while (id < SETTINGS && strcasecmp(key, SETTING_TABLE[id].key) != 0)
        id++;
    return id;
}

const char *setting_text(const settings *self, setting_id id) {
    if (id == SETTING_OPPONENT)
        return self->opponent.name[0] ? self->opponent_text : self->opponent.word;
    return id == SETTING_NAME ? self->person.name : SETTING_TABLE[id].words[self->choices[id]];
}

static const char *as_yes_or_no(const char *value) {
    static const char *const SPELLINGS[] = {"false", "true", "off", "on", "0", "1", NULL};
    const int index = word_index(value, SPELLINGS);
    return index < 0 ? value : index % 2 ? "yes" : "no";
}

bool setting_set(settings *self, setting_id id, const char *value, message *why) {
    player_id who;
    if (id == SETTING_NAME)
        return player_set_name(&self->person, value, why);
    if (id == SETTING_OPPONENT) {
        if (!player_parse(value, &who, why) ||
            who.kind == PLAYER_ENGINE) /* no file holds a command */
            return fail(why,
                        "bad opponent '%s': choose human, human:NAME, auto, easy, medium, hard, "
                        "level1 to level%d, or plugin:FILE",
                        value, TTT_LEVELS);
        if (!player_loads(&who, why))
            return false;
        self->opponent = from_anywhere(&who);
        snprintf(self->opponent_text, sizeof self->opponent_text, "human:%s", who.name);
        return true;
    }
    const int choice = word_index(as_yes_or_no(value), SETTING_TABLE[id].words);
    if (choice < 0)
        return refuse_word(SETTING_TABLE[id].key, value, SETTING_TABLE[id].words, why);
    self->choices[id] = choice;
    return true;
}

static path_name config_path(void) {
    return path_of(own_folder("XDG_CONFIG_HOME", "/.config").text, "/", "config");
}

/** One line of the file. */
typedef struct {
    const char *start, *next;
    const char *value, *value_end; /* with its quotes; NULL if there is no '=' */
    message key, text;
} config_line;

static message trimmed(const char *start, const char *end) {
    while (start < end && strchr(" \t", *start))
        start++;
    while (end > start && strchr(" \t", end[-1]))
        end--;
    return say("%.*s", (int)(end - start), start);
}

/* Where the comment starts, or else the end. Its # follows a blank or starts the line. */
static const char *comment_in(const char *start, const char *end) {
    const char *at = start;
    while (at < end && !(*at == '#' && (at == start || at[-1] == ' ' || at[-1] == '\t')))
        at++;
    return at;
}

static config_line split_line(const char *start) {
    const char *end = start + strcspn(start, "\r\n");
    config_line line = {.start = start,
                        .next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n')};
    start += strncmp(start, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    const char *comment = comment_in(start, end);
    const char *equals = memchr(start, '=', (size_t)(comment - start));
    line.key = trimmed(start, equals ? equals : comment);
    if (!equals)
        return line;
    line.value = equals + 1 + strspn(equals + 1, " \t");
    const char *quote =
        *line.value == '"' ? memchr(line.value + 1, '"', (size_t)(end - line.value - 1)) : NULL;
    line.value_end = quote ? quote + 1 : comment;
    while (line.value_end > line.value && strchr(" \t", line.value_end[-1]))
        line.value_end--;
    line.text = quote ? trimmed(line.value + 1, quote) : trimmed(line.value, line.value_end);
    return line;
}

/* The file's text, which is empty if there is no file; or NULL, with errno set. */
static char *read_config(const path_name *path) {
    size_t length = 0;
    char *text = file_read(path->text, LARGEST_FILE, &length);
    if (!text)
        return errno == ENOENT || errno == ENOTDIR ? strdup("") : NULL;
    if (length < LARGEST_FILE && strlen(text) == length)
        return text;
    free(text);
    errno = length < LARGEST_FILE ? EILSEQ : EFBIG;
    return NULL;
}

void settings_load(settings *self, message *notice) {
    const path_name path = config_path();
    self->remembers = true;
    char *text = read_config(&path);
    if (!text)
        fail(notice, "The settings in %s cannot be read as UTF-8 text: %s.", path.text,
             strerror(errno));
    int number = 0;
    for (config_line line = split_line(text ? text : ""); *line.start;
         line = split_line(line.next)) {
        message why =
            say(line.value ? "there is no setting '%s'" : "'%s' is not key = value", line.key.text);
        const setting_id id = line.value ? setting_named(line.key.text) : SETTINGS;
        number++;
        if ((!line.value && !said(&line.key)) ||
            (id < SETTINGS && setting_set(self, id, line.text.text, &why)))
            continue;
        if (said(notice))
            say_more(notice, " See line %d too.", number);
        else
            fail(notice, "Settings, line %d: %s.", number, why.text);
    }
    free(text);
}

static void rewrite(FILE *out, const char *old, setting_id id, const char *value) {
    const char *quote = strchr(value, '#') ? "\"" : "";
    bool found = false;
    for (config_line line = split_line(old); *line.start; line = split_line(line.next)) {
        const char *kept = line.start;
        if (line.value && setting_named(line.key.text) == id) {
            fprintf(out, "%.*s%s%s%s%s", (int)(line.value - kept), kept, quote, value, quote,
                    *line.value_end == '#' ? " " : "");
            kept = line.value_end;
            found = true;
        }
        fwrite(kept, 1, (size_t)(line.next - kept), out);
    }
    if (!found)
        fprintf(out, "%s%s = %s%s%s\n", old[0] && !strchr("\r\n", old[strlen(old) - 1]) ? "\n" : "",
                SETTING_TABLE[id].key, quote, value, quote);
}

bool setting_store(const settings *self, setting_id id, message *why) {
    const path_name path = config_path();
    if (!self->remembers)
        return true;
    char *old = read_config(&path);
    char *text = NULL;
    size_t length = 0;
    FILE *out = old ? open_memstream(&text, &length) : NULL;
    int error = out ? 0 : errno;
    if (out) {
        rewrite(out, old, id, setting_text(self, id));
        error = fclose(out) == 0
                    ? file_replace(path.text, text, length, (replacement){.synced = true})
                    : ENOMEM;
    }
    free(old);
    free(text);
    return error == 0 || fail(why, "That holds for now, but cannot be remembered: %s: %s.",
                              path.text[0] ? path.text : "no home folder", strerror(error));
}
