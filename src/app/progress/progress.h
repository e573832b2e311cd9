/* Progress as a service: it hears of each game that ends, and answers from the log. */
#ifndef TTT_APP_PROGRESS_PROGRESS_H
#define TTT_APP_PROGRESS_PROGRESS_H

#include "app/progress/ledger.h"
#include "app/session.h"

/** Starts the service, which the rest of this file needs. It logs only what is autosaved. */
bool progress_start(session *app, message *why);

/** All that the log says now, and what this run could not write to it. */
const ledger *progress_ledger(session *app);

/** The name under which puzzles and lessons are counted. */
const char *progress_person(const session *app);

/** The level of `auto` in the game that is kept. It stays the same for the whole game. */
double progress_auto_level(session *app);

/** "Rating 1043 (+21).", while the game on show stands at a result that was rated; else empty. */
message progress_new_rating(const session *app);

/** The person's puzzle rating in such a game. */
int progress_puzzle_rating(session *app, const ttt_game *game);

/** How many puzzles in a row the person has solved there. */
int progress_puzzle_streak(session *app, const ttt_game *game);

/** Counts a puzzle whose own rating is `rating`. */
void progress_note_puzzle(session *app, const ttt_game *game, int rating, bool is_solved);

/** Whether the person has done the lesson of this name. */
bool progress_has_lesson(session *app, const char *name);

/** Counts a lesson as done. */
void progress_note_lesson(session *app, const char *name);

#endif
