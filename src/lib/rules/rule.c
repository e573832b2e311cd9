#include "rules/rule.h"

#include <strings.h>

static const rule_definition *const RULES[] = {
    [TTT_FREESTYLE] = &ttt_freestyle,   //
    [TTT_EXACT] = &ttt_exact,           //
    [TTT_RENJU] = &ttt_renju,           //
    [TTT_CARO] = &ttt_caro,             //
    [TTT_CARO_EXACT] = &ttt_caro_exact, //
};

enum { RULE_COUNT = sizeof RULES / sizeof RULES[0] };

const rule_definition *ttt_rule_definition(ttt_rule rule) {
    return (unsigned)rule < RULE_COUNT ? RULES[rule] : NULL;
}

const char *ttt_rule_name(ttt_rule rule) {
    return ttt_rule_definition(rule) ? RULES[rule]->name : NULL;
}

int ttt_rule_k(ttt_rule rule) {
    return ttt_rule_definition(rule) ? RULES[rule]->k : 0;
}

int ttt_rule_number(ttt_rule rule) {
    return ttt_rule_definition(rule) ? RULES[rule]->number : -1;
}

bool ttt_rule_numbered(int number, ttt_rule *out) {
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (RULES[rule]->number == number) {
            *out = (ttt_rule)rule;
            return true;
        }
    return false;
}

bool ttt_rule_parse(const char *name, ttt_rule *out) {
    if (strcasecmp(name, "standard") == 0)
        name = ttt_exact.name;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        if (strcasecmp(RULES[rule]->name, name) == 0)
            return ttt_rule_numbered(RULES[rule]->number, out);
    return false;
}

const char *ttt_foul_name(ttt_foul foul) {
    static const char *const WORDS[] = {[TTT_NO_FOUL] = "",
                                        [TTT_OVERLINE] = "six or more in a row",
                                        [TTT_DOUBLE_FOUR] = "a double four",
                                        [TTT_DOUBLE_THREE] = "a double three"};
    return foul >= TTT_NO_FOUL && foul <= TTT_DOUBLE_THREE ? WORDS[foul] : "";
}
