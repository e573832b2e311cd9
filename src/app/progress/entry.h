/* A line of the log of progress. tictactoe(5) describes it. */
#ifndef TTT_APP_PROGRESS_ENTRY_H
#define TTT_APP_PROGRESS_ENTRY_H

#include "app/players/players.h"
#include "app/reasons/slips.h"

enum { LOG_VERSION = 1, SUBJECT_CAPACITY = 256, MOST_RATING = 9999 };

/** `auto`'s level is logged in whole hundredths, which no locale writes differently. */
enum { LEVEL_PARTS = 100 };

typedef enum { ENTRY_GAME, ENTRY_PUZZLE, ENTRY_LESSON, ENTRY_KINDS } entry_kind;

/** In half points. A puzzle that is solved, and a lesson, are won. */
typedef enum { RESULT_LOST, RESULT_DRAWN, RESULT_WON, RESULTS } entry_result;

/** One thing that one person did. */
typedef struct {
    entry_kind kind;
    char name[NAME_CAPACITY];
    char subject[SUBJECT_CAPACITY]; /* the game's label, or the lesson's name */
    entry_result result;
    int against, deviation; /* the opponent's or puzzle's rating; with no deviation, unrated */
    int auto_level;         /* in LEVEL_PARTS, or 0 */
    int slips[SLIPS];
} log_entry;

typedef enum { LINE_SOUND, LINE_DAMAGED, LINE_OF_LATER_VERSION } line_verdict;

/** Room for any entry. */
typedef struct {
    char text[1024];
} log_line;

/** A result as a score from 0 to 1. */
static inline double score_of(entry_result result) {
    return (int)result / 2.0;
}

/** An entry with no more than these. Its texts are cut to fit, and made printable. */
log_entry entry_of(entry_kind kind, const char *name, const char *subject, entry_result result);

/** An entry's line, dated now, without the newline. */
log_line entry_line(const log_entry *entry);

/** Reads a line, which it cuts up. */
line_verdict entry_parse(char *line, log_entry *out);

#endif
