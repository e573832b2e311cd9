#include "ui/line/coach_output.h"

#include "ui/wording.h"

#include <ttt/notation.h>

#include <stdio.h>

void print_analysis(const ttt_game *game, const ttt_analysis *analysis) {
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_state(game) == TTT_CONTINUE ? ttt_game_empty_cells(game, cells) : 0;
    for (int i = 0; i < count; i++)
        puts(outcome_in_words(cells[i], analysis->at[cells[i].row][cells[i].column]).text);
}

void print_review(const ttt_game *game, const ttt_review *review) {
    for (int i = 0; i < review->length; i++) {
        const ttt_reviewed_move *move = &review->moves[i];
        printf("%d %c %s ", i + 1, ttt_game_mover(game, i),
               ttt_cell_name(ttt_game_move(game, i)).text);
        if (move->judgement == TTT_MOVE_MISTAKE)
            printf("mistake %s -> %s, better %s\n", verdict_in_words(move->before),
                   verdict_in_words(move->after), ttt_cell_name(move->better).text);
        else if (move->judgement == TTT_MOVE_OK)
            printf("ok %s\n", verdict_in_words(move->before));
        else if (move->after != TTT_VERDICT_UNKNOWN)
            printf("unknown leads to a %s\n", verdict_in_words(move->after));
        else
            puts("unknown");
    }
}

void print_review_summary(const ttt_game *game, const ttt_review *review) {
    const message reach = reach_in_words(review);
    message words = review_in_words(game, review);
    if (review->deciding >= 0)
        say_more(&words, " Better was %s.",
                 ttt_cell_name(review->moves[review->deciding].better).text);
    printf("%s%s%s\n", words.text, said(&reach) ? " " : "", reach.text);
}
