/* What a rule is. Each has a file of its own, and a row in the table of rule.c. */
#ifndef TTT_RULES_RULE_H
#define TTT_RULES_RULE_H

#include <ttt/game.h>

/** Marks of one kind in a row, with no more of them at either end. */
typedef struct {
    char mark;
    int length;
    int capped_ends; /* how many of its two ends touch another mark; an edge caps nothing */
} mark_run;

typedef struct {
    const char *name;
    int number; /* Gomocup's */
    int k;      /* the only one that it is played with, or 0 */
    bool (*wins)(mark_run run, int k);
    /** Judges a move of X's in an empty cell. NULL if the rule forbids nothing. */
    ttt_foul (*foul)(const ttt_game *game, ttt_cell cell);
} rule_definition;

/** The rules, a file each; the two kinds of caro share one. */
extern const rule_definition ttt_freestyle, ttt_exact, ttt_renju, ttt_caro, ttt_caro_exact;

/** The definition of a rule, or NULL if there is no such rule. */
const rule_definition *ttt_rule_definition(ttt_rule rule);

#endif
