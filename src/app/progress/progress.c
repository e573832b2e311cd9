#include "app/progress/progress.h"

bool progress_start(session *app, message *why) {
    return app && why;
}

int progress_puzzle_rating(session *app, const ttt_game *game) {
    (void)app, (void)game;
    return FIRST_RATING;
}

int progress_puzzle_streak(session *app, const ttt_game *game) {
    (void)app, (void)game;
    return 0;
}

void progress_note_puzzle(session *app, const ttt_game *game, int rating, bool is_solved) {
    (void)app, (void)game, (void)rating, (void)is_solved;
}

bool progress_has_lesson(session *app, const char *name) {
    (void)app, (void)name;
    return false;
}

void progress_note_lesson(session *app, const char *name) {
    (void)app, (void)name;
}
