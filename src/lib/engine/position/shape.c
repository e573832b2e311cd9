#include "engine/position/shape.h"

#include "engine/bits.h"

/* A line that lacks `missing` marks, with `room` ways of placing it that share all gaps but one. */
static shape name_shape(int missing, int room, int k) {
    switch (missing) {
    case 0:
        return SHAPE_FIVE;
    case 1:
        return room > 1 ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    case 2:
        return (shape)(SHAPE_CLOSED_THREE + min_of(room, 3) - 1);
    case 3:
        return (shape)(SHAPE_CLOSED_TWO + min_of(room, 4) - 1);
    case 4:
        return k > 5 ? SHAPE_WIDE_ONE : (shape)(SHAPE_CLOSED_ONE + min_of(room / 2, 2));
    default: /* far from a long line, all that matters is whether it has been begun */
        return missing < k - 1 ? SHAPE_ONE : SHAPE_CLOSED_ONE;
    }
}

static bool touches(uint64_t marks, uint64_t window) {
    return (marks & (window << 1 | window >> 1) & ~window) != 0;
}

/* Whether filling the K cells of `window` would win. */
static bool would_win(const line_rule *rule, track_view view, uint64_t window) {
    if (window & (view.enemy | view.walls))
        return false;
    if (touches(view.own, window))
        return rule->overline_wins;
    return !rule->can_be_capped || count_bits(view.enemy & (window << 1 | window >> 1)) < 2;
}

static bool makes_overline(uint64_t own, int at, int k) {
    for (int start = max_of(at - k, 0); start <= at; start++)
        if (!(low_bits(k + 1) << start & ~own))
            return true;
    return false;
}

shape ttt_shape_at(const line_rule *rule, track_view view, int at) {
    const int k = rule->k;
    view.own |= (uint64_t)1 << at;
    if (rule->has_fouls && makes_overline(view.own, at, k))
        return SHAPE_FOUL;
    int fewest = k;
    int room = 0;
    int last_start = 0;
    for (int start = max_of(at - k + 1, 0); start <= at; start++) {
        const uint64_t window = low_bits(k) << start;
        const int missing = count_bits(window & ~view.own);
        if (missing > fewest || !would_win(rule, view, window))
            continue;
        const uint64_t last_window = low_bits(k) << last_start;
        bool adds_room = count_bits((window ^ last_window) & ~view.own) == 2;
        /* One mark would block one of the two, and cap the other. */
        if (rule->can_be_capped)
            adds_room &= !touches(view.enemy, window) && !touches(view.enemy, last_window);
        /* Two that are not a straight four, as in X.XXX.X, are two fours. */
        if (rule->has_fouls && missing == fewest && start > last_start + 1) {
            if (missing == 1)
                return SHAPE_FOUL;
            adds_room = false;
        }
        room = missing < fewest ? 1 : room + adds_room;
        fewest = missing;
        last_start = start;
    }
    return room > 0 ? name_shape(fewest, room, k) : SHAPE_DEAD;
}

shape ttt_shape_in_game(const ttt_game *game, ttt_mark side, ttt_cell cell, int direction) {
    const ttt_rules rules = ttt_game_rules(game);
    const line_rule rule = ttt_line_rule(ttt_game_rule(game), rules.k, side);
    track_view view = {0, 0, 0};
    for (int bit = 0; bit <= 2 * rules.k; bit++) {
        const ttt_cell each = step_from(cell, direction, bit - rules.k);
        view.walls |= (uint64_t)!on_board(rules, each) << bit;
        view.own |= (uint64_t)(ttt_game_at(game, each) == side) << bit;
        view.enemy |= (uint64_t)(ttt_game_at(game, each) == ttt_opponent(side) && bit != rules.k)
                      << bit;
    }
    return ttt_shape_at(&rule, view, rules.k);
}

uint64_t ttt_shape_completions(const line_rule *rule, track_view view, int at) {
    view.own |= (uint64_t)1 << at;
    uint64_t cells = 0;
    for (int start = max_of(at - rule->k + 1, 0); start <= at; start++) {
        const uint64_t window = low_bits(rule->k) << start;
        const uint64_t gaps = window & ~view.own;
        if (!(gaps & (gaps - 1)) && would_win(rule, view, window))
            cells |= gaps;
    }
    return cells;
}

threat ttt_pattern_threat(pattern shapes) {
    int count[16] = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count[shape_in(shapes, direction)]++;
    const int threes = count[SHAPE_THREE] + count[SHAPE_WIDE_THREE];
    if (count[SHAPE_FIVE] > 0)
        return THREAT_FIVE;
    if (count[SHAPE_OPEN_FOUR] > 0 || count[SHAPE_FOUR] > 1)
        return THREAT_OPEN_FOUR;
    if (count[SHAPE_FOUR] > 0 && threes > 0)
        return THREAT_FOUR_THREE;
    if (count[SHAPE_FOUR] > 0)
        return count[SHAPE_CLOSED_THREE] > 0 ? THREAT_FOUR_PLUS : THREAT_FOUR;
    if (threes > 1)
        return THREAT_DOUBLE_THREE;
    return threes > 0 ? THREAT_THREE : THREAT_NONE;
}

ttt_foul ttt_pattern_foul(pattern shapes) {
    int count[16] = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++)
        count[shape_in(shapes, direction)]++;
    if (count[SHAPE_FIVE] > 0)
        return TTT_NO_FOUL;
    if (count[SHAPE_FOUL] > 0 || count[SHAPE_FOUR] + count[SHAPE_OPEN_FOUR] > 1)
        return TTT_DOUBLE_FOUR;
    return count[SHAPE_THREE] + count[SHAPE_WIDE_THREE] > 1 ? TTT_DOUBLE_THREE : TTT_NO_FOUL;
}
