/** What every other header needs: the version, linkage and status codes. */
#ifndef TTT_STATUS_H
#define TTT_STATUS_H

/** The version of the library and the game. The Makefile reads it from here. */
#define TTT_VERSION "1.2.0"

/** Gives a declaration C linkage in C++ too. */
#ifdef __cplusplus
#define TTT_EXTERN extern "C"
#else
#define TTT_EXTERN extern
#endif

/** Marks a public function. The shared library exports these and nothing else. */
#ifdef __GNUC__
#define TTT_API TTT_EXTERN __attribute__((visibility("default")))
#else
#define TTT_API TTT_EXTERN
#endif

/** How a call ended. */
typedef enum {
    TTT_OK,            /**< It worked. */
    TTT_BAD_ARGUMENT,  /**< An argument is outside what the function documents. */
    TTT_OUT_OF_BOUNDS, /**< The cell is off the board. */
    TTT_NO_MEMORY,     /**< An allocation failed; nothing has leaked. */
    TTT_OCCUPIED,      /**< The cell holds a mark. */
    TTT_GAME_OVER,     /**< The game has ended, so there is no move to make. */
    TTT_NO_HISTORY,    /**< There is no move to undo or redo. */
    TTT_BAD_FORMAT,    /**< Text could not be read. */
    TTT_CANCELLED,     /**< The caller's cancel callback asked to stop. */
    TTT_FAILED,        /**< A strategy gave no legal move. */
    TTT_ILLEGAL_MOVE   /**< The cell is empty, but the game's variant does not let it be played. */
} ttt_status;

/** The cause of a failure, in words for people. */
typedef struct {
    int line;       /**< The line of the input, from 1; 0 if none applies. */
    char text[256]; /**< One line, free of control characters; empty if nothing is wrong. */
} ttt_problem;

/** A short phrase for `status`, such as "the cell is taken". Never NULL. */
TTT_API const char *ttt_status_message(ttt_status status);

#endif
