/** Game records: SGF is read and written, PSQ is read. See tictactoe(5). */
#ifndef TTT_RECORD_H
#define TTT_RECORD_H

#include <ttt/game.h>

/** The longest text that ttt_record_parse takes: 16 MB. */
#define TTT_MAX_RECORD_BYTES ((size_t)16 << 20)

/** The deepest nesting of SGF variations that ttt_record_parse takes. */
#define TTT_MAX_RECORD_DEPTH 10000

/** Room for any game as SGF, with its NUL. */
#define TTT_SGF_CAPACITY 8192

/** What a record says beside the moves. An empty string is left out of the SGF. */
typedef struct {
    char player_x[128];  /**< Who played X. */
    char player_o[128];  /**< Who played O. */
    char date[32];       /**< When, as YYYY-MM-DD. */
    bool mover_forfeits; /**< The game stopped because the side to move forfeited it. */
} ttt_record_info;

/** One game out of a file. */
typedef struct {
    ttt_game *game;       /**< The game at its end. The caller frees it. */
    ttt_record_info info; /**< Names and date, made printable. */
    int games;            /**< How many games the text holds. */
    bool whole;           /**< Writing this game back as SGF would drop nothing of the text. */
    ttt_problem warning;  /**< Set if the record breaks the rules; the moves before that load. */
} ttt_record;

/** Which game to read, and how. All zero reads the first as it is. */
typedef struct {
    int index; /**< The game, from 0. */
    int k;     /**< Replaces the record's K, unless 0. */
} ttt_record_choice;

/**
 * Reads SGF or PSQ, told apart by content, in time linear in `length`. A broken record is
 * TTT_BAD_FORMAT, and a choice that does not fit the record TTT_BAD_ARGUMENT; `problem` says why.
 */
TTT_API ttt_status ttt_record_parse(const char *text, size_t length, ttt_record_choice choice,
                                    ttt_record *out, ttt_problem *problem);

/** Writes a game as SGF. `info` may be NULL. The result and `capacity` are as snprintf's. */
TTT_API size_t ttt_record_to_sgf(const ttt_game *game, const ttt_record_info *info, char *buffer,
                                 size_t capacity);

#endif
