/* The rules that clubs play, a row for each. */
#include "rules/board.h"

#include <strings.h>

static const struct {
    const char *name;
    int number;   /* Gomocup's */
    int k;        /* the only one that it is played with, or 0 */
    bool exact;   /* a run of more than K does not win */
    bool capped;  /* OXXXXXO does not win */
    bool binds_x; /* X has fouls, and needs exactly K */
} RULES[] = {
    [TTT_FREESTYLE] = {"freestyle", .number = 0},
    [TTT_EXACT] = {"exact", .number = 1, .exact = true},
    [TTT_RENJU] = {"renju", .number = 4, .k = 5, .binds_x = true},
    [TTT_CARO] = {"caro", .number = 8, .k = 5, .capped = true},
    [TTT_CARO_EXACT] = {"caro-exact", .number = 9, .k = 5, .exact = true, .capped = true},
};

enum { RULE_COUNT = sizeof RULES / sizeof RULES[0] };

line_rule ttt_line_rule(ttt_rule rule, int k, ttt_mark side) {
    const bool has_fouls = RULES[rule].binds_x && side == TTT_X;
    return (line_rule){k, !RULES[rule].exact && !has_fouls, RULES[rule].capped, has_fouls};
}

const char *ttt_rule_name(ttt_rule rule) {
    return (unsigned)rule < RULE_COUNT ? RULES[rule].name : NULL;
}

int ttt_rule_k(ttt_rule rule) {
    return (unsigned)rule < RULE_COUNT ? RULES[rule].k : 0;
}

int ttt_rule_number(ttt_rule rule) {
    return (unsigned)rule < RULE_COUNT ? RULES[rule].number : -1;
}

bool ttt_rule_numbered(int number, ttt_rule *out) {
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (RULES[rule].number == number) {
            *out = (ttt_rule)rule;
            return true;
        }
    return false;
}

bool ttt_rule_parse(const char *name, ttt_rule *out) {
    if (strcasecmp(name, "standard") == 0)
        name = RULES[TTT_EXACT].name;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (strcasecmp(RULES[rule].name, name) == 0)
            return ttt_rule_numbered(RULES[rule].number, out);
    return false;
}

const char *ttt_foul_name(ttt_foul foul) {
    static const char *const WORDS[] = {[TTT_NO_FOUL] = "",
                                        [TTT_OVERLINE] = "six or more in a row",
                                        [TTT_DOUBLE_FOUR] = "a double four",
                                        [TTT_DOUBLE_THREE] = "a double three"};
    return foul >= TTT_NO_FOUL && foul <= TTT_DOUBLE_THREE ? WORDS[foul] : "";
}
