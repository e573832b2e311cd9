/* Every kind of game, and how one is chosen by its name. */
#include "rules/board.h"

#include <strings.h>

static variant_maker *const VARIANTS[] = {ttt_in_a_row};

enum { VARIANT_COUNT = sizeof VARIANTS / sizeof VARIANTS[0] };

const char *ttt_variant_name(int index) {
    return index >= 0 && index < VARIANT_COUNT ? VARIANTS[index]().name : NULL;
}

ttt_status ttt_board_set_variant(ttt_board *board, const char *name) {
    for (int index = 0; index < VARIANT_COUNT; index++)
        if (strcasecmp(VARIANTS[index]().name, name) == 0) {
            board->make_variant = VARIANTS[index];
            return TTT_OK;
        }
    return TTT_BAD_ARGUMENT;
}
