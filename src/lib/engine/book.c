#include "engine/book.h"

#include "engine/cellset.h"
#include "rules/game.h"

#include <stdlib.h>
#include <string.h>

extern const uint8_t ttt_book_bytes[];
extern const size_t ttt_book_size;

book ttt_built_in_book(void) {
    return (book){(const book_entry *)ttt_book_bytes, ttt_book_size / sizeof(book_entry)};
}

static int image_of(const ttt_game *game, int symmetry, int index) {
    ttt_cell cell = cell_at(game->rules, index);
    game->kind.mirror(game->rules, symmetry, &cell);
    return cell_index(game->rules, cell);
}

static book_entry entry_for(const ttt_game *game, int symmetry, int cell) {
    const int facts[] = {game->board.variant, game->rules.rows, game->rules.columns, game->rules.k,
                         (int)ttt_game_turn(game)};
    uint64_t key = 0;
    for (size_t i = 0; i < sizeof facts / sizeof facts[0]; i++)
        key = scramble(key + (uint64_t)facts[i]);
    for (int index = 0; index < area_of(game->rules); index++)
        if (game->cells[index] != TTT_EMPTY)
            key ^= scramble((uint64_t)image_of(game, symmetry, index) << 8 |
                            (uint8_t)game->cells[index]);
    book_entry entry = {.cell = {(uint8_t)(cell >> 8), (uint8_t)cell}};
    for (size_t i = 0; i < sizeof entry.key; i++)
        entry.key[i] = (uint8_t)(key >> 8 * i);
    return entry;
}

book_entry ttt_book_entry(const ttt_game *game, ttt_cell cell) {
    return entry_for(game, 0, cell_index(game->rules, cell));
}

int ttt_book_compare(const void *a, const void *b) {
    return memcmp(a, b, sizeof(book_entry){0}.key);
}

int ttt_book_move(book pages, const ttt_game *game) {
    for (int symmetry = 0; game->kind.mirror(game->rules, symmetry, &(ttt_cell){0, 0});
         symmetry++) {
        const book_entry sought = entry_for(game, symmetry, 0);
        const book_entry *found =
            bsearch(&sought, pages.entries, pages.count, sizeof sought, ttt_book_compare);
        for (int index = 0; found && index < area_of(game->rules); index++)
            if (image_of(game, symmetry, index) == (found->cell[0] << 8 | found->cell[1]))
                return index;
    }
    return NO_CELL;
}
