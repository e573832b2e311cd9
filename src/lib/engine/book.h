/* Winning moves that take too long to prove during play. `make book` computes them. */
#ifndef TTT_ENGINE_BOOK_H
#define TTT_ENGINE_BOOK_H

#include <ttt/game.h>

#include <stdint.h>

/** A position's key and its winning cell, high byte first, so that entries sort as bytes. */
typedef struct {
    uint8_t key[6], cell[2];
} book_entry;

/** Entries in the order of ttt_book_compare. */
typedef struct {
    const book_entry *entries;
    size_t count;
} book;

/** The book that is part of the library. */
book ttt_built_in_book(void);

/** The entry that gives `cell` for `game`. */
book_entry ttt_book_entry(const ttt_game *game, ttt_cell cell);

/** Orders two entries, as qsort wants. */
int ttt_book_compare(const void *a, const void *b);

/** The book's cell for `game` or any mirror image of it; else NO_CELL. */
int ttt_book_move(book pages, const ttt_game *game);

#endif
