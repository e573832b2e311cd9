#include "rules/rule.h"

#include "rules/renju.h"

#include <strings.h>

static bool k_or_more(mark_run run, int k) {
    return run.length >= k;
}

static bool exactly_k(mark_run run, int k) {
    return run.length == k;
}

static bool exactly_k_for_x(mark_run run, int k) {
    return run.mark == TTT_X ? exactly_k(run, k) : k_or_more(run, k);
}

/* OXXXXXO does not win. */
static bool uncapped_k(mark_run run, int k) {
    return run.length == k && run.capped_ends < 2;
}

static bool uncapped_k_or_more(mark_run run, int k) {
    return uncapped_k(run, k) || run.length > k;
}

static const rule_definition RULES[] = {
    [TTT_FREESTYLE] = {"freestyle", .number = 0, .wins = k_or_more},
    [TTT_EXACT] = {"exact", .number = 1, .wins = exactly_k},
    [TTT_RENJU] = {"renju", .number = 4, .k = 5, .wins = exactly_k_for_x, .foul = ttt_renju_foul},
    [TTT_CARO] = {"caro", .number = 8, .k = 5, .wins = uncapped_k_or_more},
    [TTT_CARO_EXACT] = {"caro-exact", .number = 9, .k = 5, .wins = uncapped_k},
};

enum { RULE_COUNT = sizeof RULES / sizeof RULES[0] };

const rule_definition *ttt_rule_definition(ttt_rule rule) {
    return (unsigned)rule < RULE_COUNT ? &RULES[rule] : NULL;
}

const char *ttt_rule_name(ttt_rule rule) {
    return ttt_rule_definition(rule) ? RULES[rule].name : NULL;
}

int ttt_rule_k(ttt_rule rule) {
    return ttt_rule_definition(rule) ? RULES[rule].k : 0;
}

int ttt_rule_number(ttt_rule rule) {
    return ttt_rule_definition(rule) ? RULES[rule].number : -1;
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
