/** The rules that clubs play: which runs of marks win, and which moves are forbidden. */
#ifndef TTT_RULE_H
#define TTT_RULE_H

#include <stdbool.h>
#include <ttt/status.h>

/** A rule. Every function that is given none plays freestyle. */
typedef enum {
    TTT_FREESTYLE, /**< K or more in a row wins. */
    TTT_EXACT,     /**< Exactly K wins; a longer run is legal, and wins nothing. */
    TTT_RENJU,     /**< X needs exactly five and has forbidden moves; O needs five or more. */
    TTT_CARO,      /**< Five wins unless the opponent holds both its ends; six or more wins. */
    TTT_CARO_EXACT /**< As caro, but six or more wins nothing. */
} ttt_rule;

/** Why a move is forbidden. Whoever plays it loses. */
typedef enum {
    TTT_NO_FOUL,     /**< It is allowed. */
    TTT_OVERLINE,    /**< It makes six or more in a row. */
    TTT_DOUBLE_FOUR, /**< It makes two fours. */
    TTT_DOUBLE_THREE /**< It makes two threes that can each become a straight four. */
} ttt_foul;

/** A rule's name, such as "renju"; NULL past the last rule, so a loop from 0 lists them all. */
TTT_API const char *ttt_rule_name(ttt_rule rule);

/** Finds a rule by its name, in either case; "standard" is TTT_EXACT too. False if none has it. */
TTT_API bool ttt_rule_parse(const char *name, ttt_rule *out);

/** The only K that a rule is played with, or 0 if it takes any. */
TTT_API int ttt_rule_k(ttt_rule rule);

/** The number that Gomocup's protocol and records give a rule. */
TTT_API int ttt_rule_number(ttt_rule rule);

/** Finds a rule by that number. False if none has it. */
TTT_API bool ttt_rule_numbered(int number, ttt_rule *out);

#endif
