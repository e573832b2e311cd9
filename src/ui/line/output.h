/* What the commands share for printing. */
#ifndef TTT_UI_LINE_OUTPUT_H
#define TTT_UI_LINE_OUTPUT_H

#include "app/os/message.h"

#include <ttt/game.h>

/** Prints one line on stderr, after the program's name. */
void print_error(message text);

/** Prints the library's string for the board, and a newline. */
void print_bare_board(const ttt_game *game);

/** Prints the board for people: a wide one with labels, and if also tall, in dots to fit 24 rows.
 */
void print_board(const ttt_game *game);

/** Prints the board for a screen reader: a sentence for each row, column or group, and on a small
 * board one for the empty cells. */
void print_board_in_words(const ttt_game *game);

/** Replaces the line of progress on stderr, if that is a terminal. Empty text clears it. */
void print_progress(message text);

/** Flushes stdout. Once that has failed it returns false, having said why the first time. */
bool flush_output(void);

/** Makes Ctrl-C ask the work to stop, so that what is known can still be printed. */
void catch_interrupt(void);

/** Whether Ctrl-C was pressed; it fits a request's cancel callback. */
bool was_interrupted(void *unused);

/** What must come before text in a table, or a spreadsheet would run it or read on to a quote. */
const char *text_mark(const char *text);

#endif
