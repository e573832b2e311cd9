#include "app/progress/ledger.h"

#include "app/storage/game_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_SKILL                                                                                \
    { FIRST_RATING, FIRST_DEVIATION, 0.06 }

static const double MOST_VOLATILITY = 0.1;
static const account BEGINNER = {
    .in_games = FIRST_SKILL, .in_puzzles = FIRST_SKILL, .ratings = {FIRST_RATING}};

path_name log_path(void) {
    return game_slot(UNFINISHED, "progress.log");
}

static int order_of(const log_entry *entry, const account *other) {
    int order = strcmp(entry->name, other->name);
    order = order != 0 ? order : strcmp(entry->subject, other->subject);
    return order != 0 ? order : (entry->kind == ENTRY_LESSON) - other->is_lesson;
}

/* An entry's account, or NULL; `place` gets where it is, or belongs. */
static account *find(const ledger *self, const log_entry *entry, int *place) {
    for (int low = *place = 0, high = self->count; low < high; *place = low) {
        const int middle = low + (high - low) / 2;
        const int order = order_of(entry, self->accounts[middle]);
        if (order == 0)
            return self->accounts[middle];
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return NULL;
}

const account *ledger_account(const ledger *self, const log_entry *entry) {
    const account *found = find(self, entry, &(int){0});
    return found ? found : &BEGINNER;
}

static account *open_account(ledger *self, const log_entry *entry) {
    int place = 0;
    account *found = find(self, entry, &place);
    if (found)
        return found;
    account **all = realloc(self->accounts, ((size_t)self->count + 1) * sizeof(account *));
    self->accounts = all ? all : self->accounts;
    if (!all || !(found = malloc(sizeof *found))) {
        self->error = ENOMEM;
        return NULL;
    }
    memmove(all + place + 1, all + place, (size_t)(self->count++ - place) * sizeof(account *));
    *found = BEGINNER;
    memcpy(found->name, entry->name, sizeof found->name);
    memcpy(found->subject, entry->subject, sizeof found->subject);
    found->is_lesson = entry->kind == ENTRY_LESSON;
    return all[place] = found;
}

/* Each game is a rating period. Over very many of those, Glicko-2 can run away unless it is held.
 */
static void rate(skill *self, const log_entry *entry) {
    const rated_game game = {entry->against, entry->deviation, score_of(entry->result)};
    const skill next = glicko_update(*self, &game, 1);
    *self = (skill){fmin(fmax(next.rating, 0), MOST_RATING), fmin(next.deviation, FIRST_DEVIATION),
                    fmin(next.volatility, MOST_VOLATILITY)};
}

void ledger_teach_auto(ledger *self, const log_entry *entry) {
    account *own = entry->auto_level > 0 ? open_account(self, entry) : NULL;
    if (!own)
        return;
    if (!own->has_met_auto)
        own->opponent = follower_at_first();
    own->has_met_auto = true;
    own->opponent.level = (double)entry->auto_level / LEVEL_PARTS;
    follower_learn(&own->opponent, score_of(entry->result));
}

static void add_game(account *own, const log_entry *entry) {
    own->games[entry->result]++;
    for (int slip = 0; slip < SLIPS; slip++)
        own->slipped[slip] = own->slipped[slip] << 1 | (entry->slips[slip] > 0);
    if (entry->deviation == 0)
        return;
    rate(&own->in_games, entry);
    own->ratings[++own->rated_games % RATINGS_KEPT] = (short)lround(own->in_games.rating);
}

static void add_puzzle(account *own, const log_entry *entry) {
    const bool is_solved = entry->result == RESULT_WON;
    own->puzzles_tried++;
    own->puzzles_solved += is_solved;
    own->puzzle_streak = is_solved ? own->puzzle_streak + 1 : 0;
    if (entry->deviation != 0)
        rate(&own->in_puzzles, entry);
}

void ledger_add(ledger *self, const log_entry *entry) {
    account *own = open_account(self, entry);
    if (own && entry->kind == ENTRY_GAME)
        add_game(own, entry);
    else if (own && entry->kind == ENTRY_PUZZLE)
        add_puzzle(own, entry);
    ledger_teach_auto(self, entry);
}

void ledger_add_line(ledger *self, char *line) {
    log_entry entry;
    self->lines++;
    if (!line[0])
        return;
    const line_verdict verdict = entry_parse(line, &entry);
    if (verdict == LINE_SOUND)
        ledger_add(self, &entry);
    else if (verdict == LINE_OF_LATER_VERSION)
        self->later_lines++;
    else if (self->damaged_lines++ == 0)
        self->first_damaged = self->lines;
}

bool ledger_read_some(ledger *self, off_t most) {
    const int fd = open(log_path().text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct stat facts = {0};
    const int error = (fd >= 0 && fstat(fd, &facts) == 0) || errno == ENOENT ? 0 : errno;
    if (facts.st_size < self->offset) /* the user has deleted it, or some of it */
        ledger_clear(self);
    line_reader *reader = &self->reader;
    reader->fd = fd;
    reader->error = error;
    reader->ended = self->offset == facts.st_size || lseek(fd, self->offset, SEEK_SET) < 0;
    text_line line;
    for (const off_t from = self->offset; !reader->ended && self->offset - from < most;) {
        self->offset += (off_t)line_reader_fill(reader);
        reader->ended |= self->offset >= facts.st_size;
        while (line_reader_take(reader, &line))
            ledger_add_line(self, line.text);
    }
    self->error = reader->error != 0 ? reader->error : self->error;
    close_fd(&reader->fd);
    return reader->ended;
}

void ledger_read(ledger *self) {
    while (!ledger_read_some(self, INT32_MAX))
        continue;
}

message ledger_trouble(const ledger *self) {
    if (self->error != 0)
        return say("cannot read %s: %s", log_path().text, strerror(self->error));
    message words = {0};
    if (self->damaged_lines > 0)
        words = say("%ld damaged line%s (the first is line %ld)", self->damaged_lines,
                    plural(self->damaged_lines), self->first_damaged);
    if (self->later_lines > 0)
        say_more(&words, "%s%ld line%s from a later version", said(&words) ? " and " : "",
                 self->later_lines, plural(self->later_lines));
    return said(&words) ? say("%s: skipped %s", log_path().text, words.text) : words;
}

void ledger_clear(ledger *self) {
    for (int i = 0; i < self->count; i++)
        free(self->accounts[i]);
    free(self->accounts);
    *self = (ledger){0};
}
