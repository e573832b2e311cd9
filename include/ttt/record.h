/** Game records: SGF is written, and it and other formats are read. See tictactoe(5). */
#ifndef TTT_RECORD_H
#define TTT_RECORD_H

#include <ttt/tree.h>

/** The longest text that is read: 16 MB. */
#define TTT_MAX_RECORD_BYTES ((size_t)16 << 20)

/** The deepest nesting of SGF variations that is read. */
#define TTT_MAX_RECORD_DEPTH 10000

/** A reader of records. It holds the options, and what it learnt of the text last read. */
typedef struct ttt_reader ttt_reader;

/** What a reader can be told. */
typedef enum {
    TTT_READ_GAME,        /**< Which game, from 0; the first unless set. */
    TTT_READ_K,           /**< Replaces the record's K. */
    TTT_READ_RULE,        /**< A ttt_rule, which replaces the record's. */
    TTT_READ_ROWS,        /**< With the next, the size for a bare list of moves; 15 unless set. */
    TTT_READ_COLUMNS,     /**< See TTT_READ_ROWS. */
    TTT_READ_FROM_BOTTOM, /**< 1 if row 1 is the bottom one, in such a list and in warnings. */
    TTT_READ_VARIANT,     /**< The index of the variant, for a record that names none. */
    TTT_READ_PASSES       /**< 1 to keep renju's passes; else a line ends at one, with a warning. */
} ttt_read_option;

/** How a record says that a game ended. */
typedef enum {
    TTT_NO_CLAIM,       /**< It does not say. */
    TTT_BY_PLAY,        /**< It names only the winner, or a draw. */
    TTT_BY_RESIGNATION, /**< The loser gave up. */
    TTT_BY_TIME,        /**< The loser's time ran out. */
    TTT_BY_FORFEIT      /**< The loser broke a rule, or gave no move. */
} ttt_ending;

/** A result that a record claims. The state of a game comes from its moves alone. */
typedef struct {
    ttt_mark winner; /**< TTT_EMPTY for a draw, and with no claim. */
    ttt_ending how;  /**< How. */
} ttt_claim;

/** Makes a reader. */
TTT_API ttt_status ttt_reader_new(ttt_reader **out);

/** Frees a reader. NULL is allowed. */
TTT_API void ttt_reader_free(ttt_reader *reader);

/** Sets an option for the texts to come. */
TTT_API void ttt_reader_set(ttt_reader *reader, ttt_read_option option, int value);

/**
 * Reads a record in any format, told apart by content, in time linear in `length`. A broken one is
 * TTT_BAD_FORMAT, and an option that does not fit it TTT_BAD_ARGUMENT; `problem` says why.
 */
TTT_API ttt_status ttt_reader_parse(ttt_reader *reader, const char *text, size_t length,
                                    ttt_tree **out, ttt_problem *problem);

/** How many games the text held. */
TTT_API int ttt_reader_games(const ttt_reader *reader);

/** Whether ttt_tree_to_sgf would drop nothing of the text, and move nothing to another node. */
TTT_API bool ttt_reader_whole(const ttt_reader *reader);

/** What was wrong with a record that loaded all the same; its text is empty if nothing was. */
TTT_API const ttt_problem *ttt_reader_warning(const ttt_reader *reader);

/** Writes a tree as SGF, its main line ending where play stands. The rest is as for snprintf. */
TTT_API size_t ttt_tree_to_sgf(const ttt_tree *tree, char *buffer, size_t capacity);

/** The result that is claimed at a node. */
TTT_API ttt_claim ttt_tree_claim(const ttt_tree *tree, ttt_node node);

/** Claims a result at a node, or with TTT_NO_CLAIM withdraws one. */
TTT_API ttt_status ttt_tree_set_claim(ttt_tree *tree, ttt_node node, ttt_claim claim);

/**
 * Copies value number `index`, from 0, of an SGF property such as "LB" among a node's
 * TTT_TEXT_OTHER, as one line with no escapes, cut to fit. False if there is no such value.
 */
TTT_API bool ttt_tree_property(const ttt_tree *tree, ttt_node node, const char *name, int index,
                               char *buffer, size_t capacity);

/** Gives such a property one value, in place of any that it had. The value is written as SGF. */
TTT_API ttt_status ttt_tree_set_property(ttt_tree *tree, ttt_node node, const char *name,
                                         const char *value);

/* The rest is for programs that want only the main line. */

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

/** As ttt_reader_parse, and keeps the main line. */
TTT_API ttt_status ttt_record_parse(const char *text, size_t length, ttt_record_choice choice,
                                    ttt_record *out, ttt_problem *problem);

/** Writes a game as SGF. `info` may be NULL. The result and `capacity` are as snprintf's. */
TTT_API size_t ttt_record_to_sgf(const ttt_game *game, const ttt_record_info *info, char *buffer,
                                 size_t capacity);

#endif
