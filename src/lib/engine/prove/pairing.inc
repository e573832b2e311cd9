/*
 * Pairing proofs. If every line of the attacker holds a pair of cells, and no two pairs overlap,
 * the defender answers each cell with its mate and no line is ever completed.
 *
 * Neighbouring lines form a group that shares one pair, and a matching gives each group two cells
 * of its own. Where groups are too many for their cells, their lines are grouped in another way.
 * Failing to find a pairing proves nothing.
 */
#ifndef TTT_ENGINE_PROVE_PAIRING_INC
#define TTT_ENGINE_PROVE_PAIRING_INC

#include "engine/prove/line_list.inc"

typedef struct group {
    cellset common;     /* the cells that all its lines need */
    cellset own;        /* those of them that it has been given */
    int first, end;     /* its lines */
    struct group *next; /* along the same row, column or diagonal; or NULL */
} group;

enum { MAX_GROUPS = MAX_CELLS / 2, MOST_RECUTS = 3 };

typedef struct {
    cellset *lines;
    group groups[MAX_GROUPS + 1];
    int count;
    cellset wanting; /* the numbers of the groups that may lack a cell */
    cellset taken;
    cellset crowded; /* the cells from which no group can be moved to a free one */
    group *owner[MAX_CELLS];
} pairing;

static inline void give_cell(pairing *plan, group *claimant, int cell) {
    set_add(&claimant->own, cell);
    set_add(&plan->taken, cell);
    plan->owner[cell] = claimant;
}

/** Gives a group one more cell, if need be by moving other groups to other cells. */
static inline bool claim_cell(pairing *plan, group *claimant) {
    int cell = set_first(set_minus(claimant->common, plan->taken));
    const cellset untried = set_minus(set_minus(claimant->common, claimant->own), plan->crowded);
    plan->crowded = set_or(plan->crowded, claimant->common);
    bool found = cell != NO_CELL;
    for (cell_walk each = walk(&untried); !found && next_cell(&each, &cell);)
        if ((found = claim_cell(plan, plan->owner[cell])))
            set_remove(&plan->owner[cell]->own, cell);
    if (found)
        give_cell(plan, claimant, cell);
    return found;
}

/** Gives every group its pair if it can. Returns how many cells are still lacking. */
static inline int match(pairing *plan) {
    const cellset wanting = plan->wanting;
    int lacking = 0;
    int number = 0;
    plan->crowded = (cellset){{0}};
    for (cell_walk each = walk(&wanting); next_cell(&each, &number);) {
        group *claimant = &plan->groups[number];
        for (const cellset before = plan->crowded;
             !set_has_two(claimant->own) && claim_cell(plan, claimant);)
            plan->crowded = before;
        lacking += !set_has_two(claimant->own) + set_is_empty(claimant->own);
        if (set_has_two(claimant->own))
            set_remove(&plan->wanting, number);
    }
    return lacking;
}

/** The cells that the lines from `first` to before `end` share. They overlap in a row, like tiles.
 */
static inline cellset common_to(const pairing *plan, int first, int end) {
    return set_and(plan->lines[first], plan->lines[end - 1]);
}

static inline void set_lines(pairing *plan, group *changed, int first, int end) {
    const cellset common = common_to(plan, first, end);
    plan->taken = set_minus(plan->taken, set_minus(changed->own, common));
    *changed = (group){common, set_and(changed->own, common), first, end, changed->next};
    set_add(&plan->wanting, (int)(changed - plan->groups));
}

/** Passes a line from a crowded group to its neighbour, if that lets it out of the crowd. */
static inline bool recut(pairing *plan) {
    for (group *left = plan->groups; left < plan->groups + plan->count; left++)
        for (int step = -1; step <= 1 && left->next; step += 2) {
            group *right = left->next;
            const group *giver = step < 0 ? left : right;
            const int cut = left->end + step;
            if (!set_within(giver->common, plan->crowded) || giver->end - giver->first < 2)
                continue;
            const cellset halves[2] = {common_to(plan, left->first, cut),
                                       common_to(plan, cut, right->end)};
            if (!set_has_two(halves[step < 0]) || set_within(halves[step > 0], plan->crowded))
                continue;
            set_lines(plan, left, left->first, cut);
            set_lines(plan, right, cut, right->end);
            return true;
        }
    return false;
}

/** A split costs another pair, so it helps only if the halves reach three cells outside the crowd.
 */
static inline int gain_of_split(const pairing *plan, const group *whole, int cut) {
    const cellset left = set_minus(common_to(plan, whole->first, cut), plan->crowded);
    const cellset right = set_minus(common_to(plan, cut, whole->end), plan->crowded);
    const int outside = set_count(set_or(left, right));
    if (outside < 3)
        return 0;
    return outside + 4 * (set_count(set_minus(set_or(left, right), plan->taken)) +
                          (set_has_two(left) && set_has_two(right)));
}

static inline bool split_group(pairing *plan) {
    group *best = NULL;
    int best_cut = 0;
    int best_gain = 0;
    for (group *whole = plan->groups; whole < plan->groups + plan->count; whole++)
        for (int cut = whole->first + 1;
             cut < whole->end && set_within(whole->common, plan->crowded); cut++) {
            const int gain = gain_of_split(plan, whole, cut);
            if (gain > best_gain) {
                best = whole;
                best_cut = cut;
                best_gain = gain;
            }
        }
    if (!best)
        return false;
    group *half = &plan->groups[plan->count++];
    *half = (group){.next = best->next};
    best->next = half;
    set_lines(plan, half, best_cut, best->end);
    set_lines(plan, best, best->first, best_cut);
    return true;
}

/** Makes as few groups as it can of the lines that miss `blocked`. Returns the cells to spare. */
static inline int form_groups(pairing *plan, const line_list *list, cellset blocked) {
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        plan->lines[count] = list->lines[i].gaps;
        count += set_is_empty(set_and(list->lines[i].gaps, blocked));
    }
    cellset all = {{0}};
    cellset common = {{0}};
    int groups = 0;
    for (int i = 0, first = 0; i < count && groups <= MAX_GROUPS; i++) {
        const bool joins = set_has_two(set_and(common, plan->lines[i]));
        common = set_minus(plan->lines[i], set_if(joins, set_minus(plan->lines[i], common)));
        first = joins ? first : i;
        groups += !joins;
        plan->groups[groups - 1].common = common;
        plan->groups[groups - 1].first = first;
        plan->groups[groups - 1].end = i + 1;
        all = set_or(all, plan->lines[i]);
    }
    plan->count = groups;
    return set_count(all) - 2 * groups;
}

/** Gives each group the first two cells that are free, which is most of the matching. */
static inline void deal_cells(pairing *plan) {
    plan->taken = plan->wanting = (cellset){{0}};
    for (int i = 0; i < plan->count; i++) {
        group *each = &plan->groups[i];
        const bool has_next = i + 1 < plan->count && set_has_two(set_and(plan->lines[each->end - 1],
                                                                         plan->lines[each->end]));
        const cellset free = set_minus(each->common, plan->taken);
        each->next = has_next ? each + 1 : NULL;
        each->own = (cellset){{0}};
        if (!set_has_two(free)) {
            set_add(&plan->wanting, i);
            continue;
        }
        give_cell(plan, each, set_first(free));
        give_cell(plan, each, set_first(set_minus(free, each->own)));
    }
}

/** A group that could move to a cell which no pair needs can spare either of its own. */
static inline cellset needed_cells(const pairing *plan) {
    cellset needed = plan->taken;
    cellset before;
    do {
        before = needed;
        for (const group *each = plan->groups; each < plan->groups + plan->count; each++)
            needed = set_minus(needed, set_if(!set_within(each->common, needed), each->own));
    } while (!set_within(before, needed));
    return needed;
}

/**
 * Whether a pairing covers every line that misses `blocked`. If so, it would still with any one
 * mark of the attacker outside `needed`. `room` holds a cellset for each line.
 */
__attribute__((noinline)) static bool has_pairing(const line_list *list, cellset blocked,
                                                  void *room, cellset *needed) {
    pairing plan;
    plan.lines = room;
    int spare = form_groups(&plan, list, blocked);
    if (spare < 0)
        return false;
    deal_cells(&plan);
    for (int recuts = 0, lacking = 0; (lacking = match(&plan)) > 0;) {
        if (lacking <= spare + 2 && recuts < MOST_RECUTS && recut(&plan)) {
            recuts++;
            continue;
        }
        if (lacking > spare || spare < 2 || !split_group(&plan))
            return false;
        spare -= 2;
    }
    *needed = set_or(needed_cells(&plan), blocked);
    return true;
}

#endif
