/* Progress as a service: it hears of each game that ends, and answers from the log. */
#ifndef TTT_APP_PROGRESS_PROGRESS_H
#define TTT_APP_PROGRESS_PROGRESS_H

#include "app/session.h"

/** Starts the service. It reads nothing until it is asked, and writes only what is autosaved. */
bool progress_start(session *app, message *why);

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

/** A new person's rating, in games and in puzzles. */
enum { FIRST_RATING = 1000 };

#endif
