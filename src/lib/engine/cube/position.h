/* The cube's fast position: for each side, its open lines, sorted by how many marks they lack. */
#ifndef TTT_ENGINE_CUBE_POSITION_H
#define TTT_ENGINE_CUBE_POSITION_H

#include "engine/bits.h"

#include <ttt/game.h>

enum { CUBE_LONGEST_SIDE = 5, CUBE_BITS = 128 };

/** A set of cells or of lines: side 5 has 125 and 109. `&`, `|` and `~` work on the whole. */
typedef uint64_t bitset __attribute__((vector_size(CUBE_BITS / 8)));

/** Whether `set` has a member. */
static inline bool any_in(bitset set) {
    return (set[0] | set[1]) != 0;
}

/** The set of one member. */
static inline bitset just(int member) {
    const uint64_t bit = (uint64_t)1 << (member & 63);
    return (bitset){member < 64 ? bit : 0, member < 64 ? 0 : bit};
}

/** The lowest member of a set that has one. */
static inline int first_in(bitset set) {
    return set[0] ? lowest_bit(set[0]) : 64 + lowest_bit(set[1]);
}

/** All but the lowest member. */
static inline bitset rest_of(bitset set) {
    return set & (set - (bitset){1, set[0] == 0});
}

/** Takes the lowest member out of a set that has one. */
static inline int take_first(bitset *set) {
    const int member = first_in(*set);
    *set = rest_of(*set);
    return member;
}

/** How many members `set` has. */
static inline int size_of(bitset set) {
    return count_bits(set[0]) + count_bits(set[1]);
}

/** The lines that were open to one side when the game was loaded. */
typedef struct {
    bitset cells_of[CUBE_BITS]; /* by line */
    bitset through[CUBE_BITS];  /* by cell */
} cube_lines;

/** One side's part of a position. */
typedef struct {
    bitset lacking[CUBE_LONGEST_SIDE + 1]; /* its open lines, by their empty cells */
    bitset marks;
    const cube_lines *lines;
} cube_side;

/** It is small, so a move makes a new one and none is taken back. */
typedef struct {
    cube_side mover, waiter;
    bitset empty;
} cube_position;

/** The position of `game`. It and those that follow from it point into `lines`. */
cube_position ttt_cube_load(const ttt_game *game, cube_lines lines[2]);

/** Gives `cell` to the side `own`, which closes the lines of `other` through it. */
static inline void take_cell(cube_side *own, cube_side *other, int cell) {
    const bitset helped = own->lines->through[cell];
    const bitset closed = other->lines->through[cell];
#pragma GCC unroll 5
    for (int gaps = 1; gaps <= CUBE_LONGEST_SIDE; gaps++) {
        own->lacking[gaps - 1] |= own->lacking[gaps] & helped;
        own->lacking[gaps] &= ~helped;
        other->lacking[gaps] &= ~closed;
    }
    own->marks |= just(cell);
}

/** The position after the mover takes `cell`. */
static inline cube_position after_move(const cube_position *at, int cell) {
    cube_position next = {at->waiter, at->mover, at->empty & ~just(cell)};
    take_cell(&next.waiter, &next.mover, cell);
    return next;
}

/** The lines that a side could still complete. */
static inline bitset open_lines_of(const cube_side *side) {
    bitset lines = {0};
    for (int gaps = 1; gaps <= CUBE_LONGEST_SIDE; gaps++)
        lines |= side->lacking[gaps];
    return lines;
}

/** The empty cells on some of a side's lines. */
static inline bitset gaps_of(const cube_position *at, const cube_side *side, bitset lines) {
    bitset cells = {0};
    while (any_in(lines))
        cells |= side->lines->cells_of[take_first(&lines)];
    return cells & at->empty;
}

/** What an open line is worth: the mover's or the other's, by how many marks it lacks. */
typedef int16_t cube_weights[2][CUBE_LONGEST_SIDE + 1];

/** The sum of the weights of all open lines. */
int ttt_cube_weigh(const cube_position *at, const cube_weights weights);

/** A move, and the sum of the weights of the lines through it. */
typedef struct {
    int cell, heat;
} cube_move;

/** Adds a move to the `count` that are listed, hottest first. */
static inline void put_in_order(cube_move *moves, int count, cube_move move) {
    for (; count > 0 && moves[count - 1].heat < move.heat; count--)
        moves[count] = moves[count - 1];
    moves[count] = move;
}

/** Lists `cells`, hottest first, and counts them. */
int ttt_cube_rank(const cube_position *at, bitset cells, const cube_weights weights,
                  cube_move moves[CUBE_BITS]);

#endif
