/* What the log of progress adds up to. It is read as a stream, so its length costs no memory. */
#ifndef TTT_APP_PROGRESS_LEDGER_H
#define TTT_APP_PROGRESS_LEDGER_H

#include "app/os/line_reader.h"
#include "app/players/auto.h"
#include "app/progress/entry.h"
#include "app/progress/glicko.h"
#include "app/storage/files.h"

/** A new person's rating, in games and in puzzles, and how far off that may be. */
enum { FIRST_RATING = 1000, FIRST_DEVIATION = 350 };

enum { RATINGS_KEPT = 72, RECENT_GAMES = 20 };

/** How one person stands in one game; or that the person has done a lesson. */
typedef struct {
    char name[NAME_CAPACITY];
    char subject[SUBJECT_CAPACITY];
    bool is_lesson;
    long games[RESULTS], rated_games;
    skill in_games, in_puzzles;
    long puzzles_tried, puzzles_solved;
    int puzzle_streak;
    bool has_met_auto;
    follower opponent;
    uint32_t slipped[SLIPS];     /* a bit for each game with such a slip, the latest lowest */
    short ratings[RATINGS_KEPT]; /* after rated game N, at N modulo their number */
} account;

/** Start it zeroed. */
typedef struct {
    account **accounts; /* in order of name, and then of subject */
    int count;
    long lines, damaged_lines, first_damaged, later_lines;
    int error; /* an errno value if not all could be read; or 0 */
    off_t offset;
    line_reader reader;
} ledger;

/** Where the log is; empty if there is no home. */
path_name log_path(void);

/** Takes in up to about `most` bytes that are new in the log. True once there are no more. */
bool ledger_read_some(ledger *self, off_t most);

/** Takes in all that is new in the log. */
void ledger_read(ledger *self);

/** Takes in one line, which it cuts up. */
void ledger_add_line(ledger *self, char *line);

/** Takes in an entry. */
void ledger_add(ledger *self, const log_entry *entry);

/** Takes in only what `auto` learns from an entry. */
void ledger_teach_auto(ledger *self, const log_entry *entry);

/** The account that an entry would go to. If there is none, a beginner's with no name. */
const account *ledger_account(const ledger *self, const log_entry *entry);

/** What could not be read, without a capital or a full stop; else empty. */
message ledger_trouble(const ledger *self);

/** Frees the accounts, and zeroes the ledger. */
void ledger_clear(ledger *self);

/** How many games an account has. */
static inline long games_played(const account *self) {
    return self->games[RESULT_LOST] + self->games[RESULT_DRAWN] + self->games[RESULT_WON];
}

#endif
