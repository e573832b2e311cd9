#include "app/players/swap2.h"

#include <string.h>

enum { FIRST_MARKS = 3, ALL_MARKS = 5, LEAST_CELLS = 8 };

const char *const SWAP2_NAMES[SWAP2_STAGES] = {"over", "three", "choice", "two", "last-choice"};

swap2_stage swap2_stage_named(const char *name, int ply) {
    static const int PLIES[SWAP2_STAGES][2] = {{0, 0}, {0, 2}, {3, 3}, {3, 4}, {5, 5}};
    int stage = SWAP2_STAGES - 1;
    while (stage > SWAP2_OVER && !(strcmp(name, SWAP2_NAMES[stage]) == 0 &&
                                   ply >= PLIES[stage][0] && ply <= PLIES[stage][1]))
        stage--;
    return (swap2_stage)stage;
}

bool swap2_fits(const ttt_game *game) {
    return ttt_game_variant(game) == 0 && ttt_game_rules(game).k == GOMOKU_K && !has_marks(game) &&
           ttt_game_turn(game) == TTT_X && ttt_game_empty_cells(game, NULL) >= LEAST_CELLS;
}

side_id swap2_actor(swap2_stage stage, const ttt_game *game) {
    if (stage == SWAP2_OVER)
        return side_of(ttt_game_turn(game));
    return stage == SWAP2_PLACE_THREE || stage == SWAP2_LAST_CHOICE ? SIDE_X : SIDE_O;
}

bool swap2_is_choosing(swap2_stage stage) {
    return stage == SWAP2_FIRST_CHOICE || stage == SWAP2_LAST_CHOICE;
}

swap2_stage swap2_after_move(swap2_stage stage, int ply) {
    if (stage == SWAP2_PLACE_THREE && ply == FIRST_MARKS)
        return SWAP2_FIRST_CHOICE;
    return stage == SWAP2_PLACE_TWO && ply == ALL_MARKS ? SWAP2_LAST_CHOICE : stage;
}

bool swap2_choose(swap2_stage *stage, swap2_choice choice) {
    const swap2_choice takes_other_side = *stage == SWAP2_FIRST_CHOICE ? TAKES_X : TAKES_O;
    *stage = choice == PLACES_MARKS ? SWAP2_PLACE_TWO : SWAP2_OVER;
    return choice == takes_other_side;
}

bool swap2_offers(swap2_stage stage, swap2_choice choice) {
    return stage == SWAP2_FIRST_CHOICE || (stage == SWAP2_LAST_CHOICE && choice != PLACES_MARKS);
}

int swap2_marks_due(swap2_stage stage, const ttt_game *game) {
    if (stage == SWAP2_OVER || swap2_is_choosing(stage))
        return 0;
    return (stage == SWAP2_PLACE_THREE ? FIRST_MARKS : ALL_MARKS) - ttt_game_ply(game);
}

bool swap2_takes(swap2_stage stage, const ttt_cell *moves, int count) {
    while (count > 0 && !ttt_is_pass(moves[count - 1]))
        count--;
    return stage == SWAP2_OVER || count == 0;
}

bool swap2_allows(swap2_stage stage, const ttt_game *game, const swap2_answer *answer) {
    bool allowed = swap2_is_choosing(stage) ? swap2_offers(stage, answer->choice)
                                            : answer->choice == PLACES_MARKS;
    if (swap2_is_choosing(stage))
        swap2_choose(&stage, answer->choice);
    allowed &= stage == SWAP2_OVER ? answer->count <= (answer->choice == TAKES_O)
                                   : answer->count == swap2_marks_due(stage, game);
    for (int i = 0; i < answer->count; i++) {
        allowed &= ttt_game_check(game, answer->cells[i]) == TTT_OK;
        for (int earlier = 0; earlier < i; earlier++)
            allowed &= !is_cell(answer->cells[i], answer->cells[earlier]);
    }
    return allowed;
}

ttt_status swap2_think(swap2_stage stage, const ttt_game *game, const ttt_request *request,
                       swap2_answer *answer) {
    ttt_solver *solver = NULL;
    ttt_status status = ttt_solver_new(&solver);
    ttt_mark side = TTT_X;
    *answer = (swap2_answer){.count = swap2_marks_due(stage, game)};
    if (status == TTT_OK)
        status = answer->count > 0
                     ? ttt_swap2_place(solver, game, request, answer->count, answer->cells)
                     : ttt_swap2_choose(solver, game, request, &side);
    if (answer->count == 0)
        answer->choice = side == TTT_X ? TAKES_X : TAKES_O;
    ttt_solver_free(solver);
    return status;
}
