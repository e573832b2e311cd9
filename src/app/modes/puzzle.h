/* Puzzles: a win in so many moves, or a defence. They are made to suit, or come from a file. */
#ifndef TTT_APP_MODES_PUZZLE_H
#define TTT_APP_MODES_PUZZLE_H

#include "app/modes/task.h"
#include "app/storage/records.h"

#include <ttt/puzzle.h>

enum { EASIEST_PUZZLE = 2, PUZZLE_MS = 8000 };

/** What is asked for. What is left 0 is chosen to suit the player. */
typedef struct {
    int moves;
    bool has_kind;
    ttt_puzzle_kind kind;
} puzzle_wish;

/**
 * Asks for a puzzle, found by playing on from the game as it stands. Its kind holds for those that
 * follow.
 */
bool puzzle_ask(session *app, puzzle_wish wish, message *why);

/** Asks for a file's positions, from the game that its choice names. It takes over the text. */
bool puzzle_ask_file(session *app, record_file *file, puzzle_wish wish, message *why);

/** Asks for the puzzle that a command names, on an empty board; or for the file's next. */
handler puzzle_start;

/** The goal of a kind of puzzle. */
static inline task_goal goal_of_kind(ttt_puzzle_kind kind) {
    return kind == TTT_PUZZLE_WIN ? GOAL_WIN : GOAL_DEFEND;
}

#endif
