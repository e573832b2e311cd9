/* What a rule is. Each is a row in the table of rule.c. */
#ifndef TTT_RULES_RULE_H
#define TTT_RULES_RULE_H

#include "rules/lines.h"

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
    /** Judges a move of X's in a cell, whatever it holds. NULL if the rule forbids nothing. */
    ttt_foul (*foul)(const grid *marks, ttt_cell cell);
} rule_definition;

/** The definition of a rule, or NULL if there is no such rule. */
const rule_definition *ttt_rule_definition(ttt_rule rule);

#endif
