/*
 * book FILE VARIANT NODES adds the first player's win to the book in FILE. It walks every defence,
 * and keeps a move for each position that a new solver cannot win within NODES.
 */
#include "tune/games.h"

#include "engine/book.h"
#include "engine/cellset.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ENTRIES = 1 << 20, MEMORY_MB = 1000 };

typedef struct {
    book_entry entries[MOST_ENTRIES];
    size_t count;
} draft;

typedef struct {
    const char *path;
    uint64_t nodes;
    ttt_solver *patient; /* keeps its proofs from one position to the next */
    draft kept, quick;
} builder;

static void require(bool is_so, const char *otherwise) {
    if (!is_so) {
        fprintf(stderr, "book: %s\n", otherwise);
        exit(1);
    }
}

static bool holds(const draft *pages, const ttt_game *game) {
    return ttt_book_move((book){pages->entries, pages->count}, game) != NO_CELL;
}

static void add(draft *pages, book_entry entry) {
    size_t at = pages->count++;
    require(at < MOST_ENTRIES, "there are too many positions");
    for (; at > 0 && ttt_book_compare(&pages->entries[at - 1], &entry) > 0; at--)
        pages->entries[at] = pages->entries[at - 1];
    pages->entries[at] = entry;
}

static void save(const builder *self) {
    FILE *file = fopen(self->path, "wb");
    require(file, "the file cannot be written");
    const size_t written = fwrite(self->kept.entries, sizeof(book_entry), self->kept.count, file);
    require(fclose(file) == 0 && written == self->kept.count, "the file cannot be written");
    printf("\r%zu kept, %zu proved quickly", self->kept.count, self->quick.count);
    fflush(stdout);
}

static bool is_quick(const ttt_game *game, uint64_t nodes, ttt_report *report) {
    ttt_solver *solver = NULL;
    ttt_solver_new(&solver);
    ttt_solve(checked(solver), game, &(ttt_request){.nodes = nodes}, report);
    ttt_solver_free(solver);
    return report->verdict == TTT_VERDICT_WIN;
}

/* A position is kept only once all that follows it is, so a run that is cut short can go on. */
static void cover(builder *self, ttt_game *game) {
    ttt_report report;
    if (holds(&self->kept, game) || holds(&self->quick, game))
        return;
    if (is_quick(game, self->nodes, &report)) {
        add(&self->quick, ttt_book_entry(game, report.move));
        return;
    }
    const ttt_request endless = {.nodes = UINT64_MAX, .memory = (size_t)MEMORY_MB << 20};
    ttt_solve(self->patient, game, &endless, &report);
    require(report.verdict == TTT_VERDICT_WIN, "no win was proved");
    const book_entry entry = ttt_book_entry(game, report.move);
    ttt_cell defences[TTT_MAX_CELLS];
    ttt_game_play(game, report.move);
    for (int i = ttt_game_legal_moves(game, defences) - 1; i >= 0; i--) {
        ttt_game_play(game, defences[i]);
        cover(self, game);
        ttt_game_undo(game);
    }
    ttt_game_undo(game);
    add(&self->kept, entry);
    save(self);
}

int main(int count, char **arguments) {
    static builder self;
    ttt_game *game = NULL;
    require(count == 4 && ttt_game_new_variant(&game, ttt_variant_find(arguments[2]),
                                               (ttt_rules){0}, TTT_FREESTYLE, NULL) == TTT_OK,
            "give FILE VARIANT NODES");
    self.path = arguments[1];
    self.nodes = strtoull(arguments[3], NULL, 10);
    FILE *file = fopen(self.path, "a+b");
    require(file, "the file cannot be opened");
    rewind(file);
    for (book_entry entry; fread(&entry, sizeof entry, 1, file) == 1;)
        add(&self.kept, entry);
    fclose(file);
    ttt_solver_new(&self.patient);
    checked(self.patient);
    cover(&self, game);
    save(&self);
    putchar('\n');
    ttt_solver_free(self.patient);
    ttt_game_free(game);
    return 0;
}
