/*
 * Pairing proofs. If every line of the attacker holds a pair of cells, and no two pairs overlap,
 * the defender answers each cell with its mate and no line is ever completed.
 *
 * Neighbouring lines form a group that shares one pair, and a matching gives each group two cells
 * of its own. Failing to find a pairing proves nothing.
 */
#ifndef TTT_ENGINE_PROVE_PAIRING_INC
#define TTT_ENGINE_PROVE_PAIRING_INC

#include "engine/prove/line_list.inc"

typedef struct {
    cellset common; /* the cells that all its lines need */
    int first, end; /* its lines in the list */
} group;

enum { MAX_GROUPS = MAX_CELLS / 2 };

typedef struct {
    const line *lines;
    group groups[MAX_GROUPS];
    int count;
    cellset taken;
    cellset visited; /* by the current search for a free cell */
    int16_t owner[MAX_CELLS];
} pairing;

/** Gives a group one more cell, if need be by moving other groups to other cells. */
static inline bool claim_cell(pairing *plan, int claimant) {
    const cellset common = plan->groups[claimant].common;
    int cell = set_first(set_minus(common, plan->taken));
    if (cell != NO_CELL) {
        set_add(&plan->taken, cell);
        plan->owner[cell] = (int16_t)claimant;
        return true;
    }
    const cellset untried = set_minus(common, plan->visited);
    plan->visited = set_or(plan->visited, common);
    for (cell_walk each = walk(&untried); next_cell(&each, &cell);)
        if (plan->owner[cell] != claimant && claim_cell(plan, plan->owner[cell])) {
            plan->owner[cell] = (int16_t)claimant;
            return true;
        }
    return false;
}

/** The group of the lines from `first` to before `end`. */
static inline group group_of(const pairing *plan, int first, int end) {
    group made = {plan->lines[first].gaps, first, end};
    for (int i = first + 1; i < end; i++)
        made.common = set_and(made.common, plan->lines[i].gaps);
    return made;
}

/**
 * The groups within the visited cells are too many for them. Splitting one costs another pair, so
 * it helps if the halves reach three cells or more outside. Splits the best, if there is one.
 */
static inline bool split_group(pairing *plan) {
    int best = -1;
    int best_cut = 0;
    int best_gain = 2;
    for (int i = 0; i < plan->count; i++) {
        const group *whole = &plan->groups[i];
        if (!set_within(whole->common, plan->visited))
            continue;
        for (int cut = whole->first + 1; cut < whole->end; cut++) {
            const cellset reach = set_or(group_of(plan, whole->first, cut).common,
                                         group_of(plan, cut, whole->end).common);
            const int gain = set_count(set_minus(reach, plan->visited));
            if (gain > best_gain) {
                best = i;
                best_cut = cut;
                best_gain = gain;
            }
        }
    }
    if (best < 0 || plan->count == MAX_GROUPS)
        return false;
    plan->groups[plan->count++] = group_of(plan, best_cut, plan->groups[best].end);
    plan->groups[best] = group_of(plan, plan->groups[best].first, best_cut);
    return true;
}

/** Makes as few groups as it can. False if even those need more cells than there are. */
static inline bool form_groups(pairing *plan, const line_list *list) {
    cellset all = {{0}};
    for (int i = 0; i < list->count; i++) {
        const cellset gaps = list->lines[i].gaps;
        group *last = &plan->groups[max_of(plan->count - 1, 0)];
        all = set_or(all, gaps);
        if (plan->count > 0 && set_has_two(set_and(last->common, gaps))) {
            last->common = set_and(last->common, gaps);
            last->end++;
        } else if (plan->count < MAX_GROUPS) {
            plan->groups[plan->count++] = (group){gaps, i, i + 1};
        } else {
            return false;
        }
    }
    return 2 * plan->count <= set_count(all);
}

/** Whether a pairing covers every line. Inlined, its plan would fill every frame of the search. */
__attribute__((noinline)) static bool has_pairing(const line_list *list) {
    pairing plan;
    plan.lines = list->lines;
    plan.count = 0;
    plan.taken = (cellset){{0}};
    if (!form_groups(&plan, list))
        return false;
    for (int claims = 0; claims < 2 * plan.count;) {
        plan.visited = (cellset){{0}};
        if (claim_cell(&plan, claims / 2))
            claims++;
        else if (!split_group(&plan))
            return false;
    }
    return true;
}

#endif
