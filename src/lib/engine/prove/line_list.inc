/* One side's open lines, each as the cells that it still needs. */
#ifndef TTT_ENGINE_PROVE_LINE_LIST_INC
#define TTT_ENGINE_PROVE_LINE_LIST_INC

#include "engine/cellset.h"
#include "engine/prove/prover.h"

enum { MAX_CELLS = CELLSET_WORDS * 64 };

typedef struct {
    cellset gaps;
    int missing; /* how many gaps there are */
} line;

/** Lines along one row, column or diagonal stand next to each other. */
typedef struct {
    line *lines;
    int count;
    cellset winning; /* the cells that complete a line */
} line_list;

/** Adds a line. One that needs all another's gaps and more can never come first, and is dropped. */
static inline void add_line(line_list *list, line next) {
    while (list->count > 0 && set_within(next.gaps, list->lines[list->count - 1].gaps))
        list->count--;
    if (list->count > 0 && set_within(list->lines[list->count - 1].gaps, next.gaps))
        return;
    list->lines[list->count++] = next;
    if (next.missing == 1)
        list->winning = set_or(list->winning, next.gaps);
}

/** The mover's lines once it has taken `cell`, without those that need over `moves` more. */
static inline line_list after_own_move(const line_list *before, int cell, int moves, line *room) {
    line_list after = {.lines = room};
    for (int i = 0; i < before->count; i++) {
        line next = before->lines[i];
        next.missing -= set_has(&next.gaps, cell);
        set_remove(&next.gaps, cell);
        if (next.missing <= moves)
            add_line(&after, next);
    }
    return after;
}

/** The other side's lines once `cell` is taken from it. */
static inline line_list after_block(const line_list *before, int cell, line *room) {
    line_list after = {.lines = room, .winning = before->winning};
    set_remove(&after.winning, cell);
    for (int i = 0; i < before->count; i++) {
        room[after.count] = before->lines[i];
        after.count += !set_has(&before->lines[i].gaps, cell);
    }
    return after;
}

/** The image of `cells` in a mirror. */
static inline cellset mirrored(cellset cells, const int16_t *mirror) {
    cellset image = {{0}};
    int cell = NO_CELL;
    for (cell_walk each = walk(&cells); next_cell(&each, &cell);)
        set_add(&image, mirror[cell]);
    return image;
}

/** A hash of the lines, whatever their order, as seen in `mirror` unless that is NULL. */
static inline uint64_t hash_lines(const line_list *list, const int16_t *mirror, uint64_t salt) {
    uint64_t sum = 0;
    for (int i = 0; i < list->count; i++) {
        const cellset gaps = mirror ? mirrored(list->lines[i].gaps, mirror) : list->lines[i].gaps;
        uint64_t hash = salt;
        for (int word = 0; word < CELLSET_WORDS; word++)
            hash = scramble(hash ^ gaps.words[word]);
        sum += hash;
    }
    return sum;
}

/** The cells where a side would threaten to win. */
static inline cellset forcing_cells(const line_list *list) {
    cellset cells = {{0}};
    for (int i = 0; i < list->count; i++)
        cells = set_or(cells, set_if(list->lines[i].missing == 2, list->lines[i].gaps));
    return cells;
}

/** What a side can do with its lines that lack two marks. */
typedef struct {
    cellset forcing; /* the cells where it would threaten to win */
    int fork;        /* a cell where it would threaten twice, or NO_CELL */
    cellset answers; /* with a fork: the cells in which the other side spoils every fork */
} pressure;

/** Finds a side's threats and forks. */
static inline pressure find_pressure(const line_list *list) {
    pressure found = {.fork = NO_CELL};
    cellset shared = {{0}};
    for (int i = 0; i < list->count; i++) {
        const cellset gaps = set_if(list->lines[i].missing == 2, list->lines[i].gaps);
        shared = set_or(shared, set_and(found.forcing, gaps));
        found.forcing = set_or(found.forcing, gaps);
    }
    found.answers = found.forcing;
    int cell = NO_CELL;
    for (cell_walk each = walk(&shared); next_cell(&each, &cell);) {
        cellset involved = {{0}};
        for (int i = 0; i < list->count; i++)
            involved = set_or(involved, set_if((list->lines[i].missing == 2) &
                                                   set_has(&list->lines[i].gaps, cell),
                                               list->lines[i].gaps));
        const int threats = set_count(involved) - 1;
        if (threats > 2) { /* blocking one would leave two, so only the cell itself helps */
            involved = (cellset){{0}};
            set_add(&involved, cell);
        }
        if (threats >= 2) {
            found.fork = cell;
            found.answers = set_and(found.answers, involved);
        }
    }
    return found;
}

#endif
