/* One thread's state in a proof-number search, and how its table keeps costs. */
#ifndef TTT_ENGINE_NUMBERS_HUNT_H
#define TTT_ENGINE_NUMBERS_HUNT_H

#include "engine/numbers/numbers.h"
#include "engine/prove/claims.h"
#include "engine/prove/fours.h"

enum { LEAST_POWER = 4 * DOUBLING, MOST_POWER = 52 * DOUBLING, RINGS = 3, MOST_FOURS = 16 };

/** The costs that are no guess: of a win, and of an attack that is given up. */
static const cost PROVED = 0, HOPELESS = (cost)1 << 54;

/**
 * A relevance zone: where more marks of the defender could spoil a win. Ring n holds the cells to
 * which the checker gives a number of n + 1 or less. The ring after the last is the whole board.
 */
typedef struct {
    cellset rings[RINGS];
} zone;

/** The zone of a position that is won. */
typedef struct {
    uint64_t key;
    zone area;
} known_zone;

/** What one thread works with. */
typedef struct {
    const question *asked;
    const int *weights;
    const evaluator *judge;
    position *board;
    four_search fours;
    known_zone *zones;
    size_t zone_count;
    claims *busy; /* or NULL, with one thread */
    int move;     /* that wins the attacker's position just left */
} hunt;

/** Works on a position of the attacker's until it is proved or costs `most`. Returns its cost. */
cost ttt_hunt_attack(hunt *self, cost most);

/** The same, with the defender to move. */
cost ttt_hunt_defend(hunt *self, cost most);

/** The replies that could stop the win in `moves` by fours which was just found after a pass. */
cellset ttt_zone_of_fours(hunt *self, int moves);

/** The same for any win that the table has. Where a part of it is lost, that is every cell. */
cellset ttt_zone_of_win(hunt *self);

/** The cost with this power, or the nearest that there is. */
static inline cost cost_of(int power) {
    power = max_of(LEAST_POWER, min_of(power, MOST_POWER));
    return (cost)(DOUBLING + power % DOUBLING) << power / DOUBLING >> 6;
}

/** Rounds up, so that a cost that has passed a limit is still past it when it is read back. */
static inline int power_of(cost amount) {
    const int whole = 63 - __builtin_clzll(amount);
    return whole * DOUBLING + (int)(((amount << 6) - 1) >> whole) + 1 - DOUBLING;
}

/** The position's key, apart from those of other provers and of the other attacker. */
static inline uint64_t key_of(const hunt *self) {
    return self->board->now->key ^
           (self->asked->attacker == TTT_X ? 0xbb67ae8584caa73bU : 0x9b05688c2b3e6c1fU);
}

/** The attacker's win by fours, in moves, or 0. Its first move goes to `move`. */
static inline int find_fours(hunt *self) {
    const int moves = ttt_find_fours(&self->fours, MOST_FOURS);
    self->move = self->fours.line[0];
    return moves;
}

/** The move with which the table has the attacker win here, or NO_CELL. */
static inline int move_in_table(const hunt *self) {
    const proof known = ttt_proof_read(self->asked->table, key_of(self));
    const bool fits = known.move >= 0 && known.move < self->board->cell_count &&
                      set_has(&self->board->empty, known.move);
    return known.wins_within > 0 && fits ? known.move : NO_CELL;
}

#endif
