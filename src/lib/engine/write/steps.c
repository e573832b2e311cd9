#include "engine/write/steps.h"

#include "proof/replies.h"
#include "rules/allocate.h"

/* With more marks than this, mirror images are too rare to look for. */
enum { MOST_SYMMETRIES = 192, MIRRORED_MARKS = 12, BUCKET_SLOTS = 2 };

/* So that nodes go by at the pace of a search. */
enum { NODES_A_STEP = 12 };

/** A position whose steps are written. */
typedef struct {
    uint64_t key;
    int32_t step;
    int32_t size;   /* in steps; the larger of two is worth more */
    int symmetry;   /* that turned it into the image that has the key */
    uint8_t zone[]; /* by the cells of the image that has the key */
} written;

/** What the walk over a win needs besides the draft. */
typedef struct {
    draft *paper;
    proof_board board;
    int cells;
    int symmetries;
    int16_t images[MOST_SYMMETRIES][TTT_MAX_CELLS];
    size_t slot_bytes, buckets;
    _Alignas(written) char slots[];
} scribe;

/** A position's key, and the symmetries that turn it into the image that has that key. */
typedef struct {
    uint64_t key;
    int count;
    uint8_t symmetries[MOST_SYMMETRIES];
} identity;

static bool write_replies(scribe *self, int depth, relevance *zone);

static identity identify(const scribe *self) {
    const ttt_game *game = self->board.game;
    const int symmetries = self->cells - game->empty_cells <= MIRRORED_MARKS ? self->symmetries : 1;
    const int last =
        game->kind.recalls_last_move ? cell_index(game->rules, game->board.last_move) : NO_CELL;
    uint64_t keys[MOST_SYMMETRIES];
    memset(keys, 0, (size_t)symmetries * sizeof *keys);
    for (int cell = 0; cell < self->cells; cell++)
        for (int i = 0; i < symmetries && game->cells[cell] != TTT_EMPTY; i++)
            keys[i] ^= scramble((uint64_t)self->images[i][cell] << 9 |
                                (uint64_t)(cell == last) << 8 | (uint8_t)game->cells[cell]);
    identity least = {.key = UINT64_MAX};
    for (int i = 0; i < symmetries; i++)
        least.key = keys[i] < least.key ? keys[i] : least.key;
    for (int i = 0; i < symmetries; i++)
        if (keys[i] == least.key)
            least.symmetries[least.count++] = (uint8_t)i;
    least.key = scramble(least.key);
    return least;
}

/* The slot that has `key`, or else the one that is least worth keeping. */
static written *slot_for(scribe *self, uint64_t key) {
    char *bucket = self->slots + key % self->buckets * BUCKET_SLOTS * self->slot_bytes;
    written *first = (written *)(void *)bucket;
    written *second = (written *)(void *)(bucket + self->slot_bytes);
    return first->key == key || (second->key != key && first->size <= second->size) ? first
                                                                                    : second;
}

static bool add_step(draft *paper, proof_step step, int32_t same_as) {
    enum { STEPS_BETWEEN_REPORTS = 1024 };
    const bool is_full = paper->count == paper->room;
    if (is_full || paper->count % STEPS_BETWEEN_REPORTS == 0)
        ttt_complain(&paper->solver->work.report->problem, 0,
                     is_full ? "%c wins, but the proof has more than %zu steps"
                             : "%c's win is being written: %zu steps so far",
                     paper->winner, paper->count);
    paper->is_full = is_full;
    if (!is_full)
        paper->steps[paper->count++] = (drafted_step){step, same_as, false};
    return !is_full;
}

/* The answer that an earlier call gave here, or NO_CELL. Taking it up again is off the clock. */
static int earlier_answer(draft *paper, int depth, int met) {
    proof_step *next = &paper->taken_up;
    while (next->depth > depth || (next->depth == depth && next->reply < met))
        ttt_read_step(&paper->earlier, paper->start->rules, next);
    if (next->depth != depth || next->reply != met)
        return NO_CELL;
    const int cell = next->repeats ? NO_CELL : next->answer;
    ttt_read_step(&paper->earlier, paper->start->rules, next);
    ttt_budget_renew(&paper->solver->work);
    return cell;
}

/* Adds to `zone` what the checker will make of a repeat. */
static void join_repeat(const scribe *self, const written *kept, const identity *name,
                        relevance *zone) {
    relevance image = *zone;
    const bool is_same = kept->symmetry == name->symmetries[0];
    for (int i = 0; i < (is_same ? 1 : name->count) && self->board.has_zones; i++) {
        for (int cell = 0; cell < self->cells; cell++)
            image.of[cell] = kept->zone[self->images[name->symmetries[i]][cell]];
        ttt_relevance_join(zone, &image, false);
    }
}

/* NO_CELL if there is no win, or no time. */
static int solver_answer(draft *paper) {
    ttt_solver *solver = paper->solver;
    knowledge known = {.loses = {NO, NO_CELL, 0}, .move = solver->engine.proved_move(solver)};
    if (known.move == NO_CELL)
        ttt_draft_prove(paper, &known);
    return known.wins.found == NO ? NO_CELL : known.move;
}

/* The winner is to move, after the reply `met`. Leaves no step behind if it has no win there. */
static answer write_answer(scribe *self, int depth, int met, relevance *zone) {
    draft *paper = self->paper;
    ttt_game *game = self->board.game;
    const int zone_cells = self->board.has_zones ? self->cells : 0;
    const identity name = identify(self);
    written *kept = slot_for(self, name.key);
    relevance own = ttt_relevance_of_all(game->rules.k);
    proof_step step = {(int16_t)depth, (int16_t)met, (int16_t)earlier_answer(paper, depth, met),
                       false, 0};
    if (game->state != TTT_CONTINUE)
        return NO;
    if (kept->key == name.key) {
        join_repeat(self, kept, &name, zone);
        step.repeats = paper->steps[kept->step].is_repeated = true;
        return add_step(paper, step, kept->step) ? YES : UNKNOWN;
    }
    if (step.answer == NO_CELL)
        step.answer = (int16_t)solver_answer(paper);
    paper->solver->work.nodes += NODES_A_STEP;
    if (!ttt_draft_goes_on(paper))
        return UNKNOWN;
    if (step.answer == NO_CELL || !ttt_play_answer(&self->board, step.answer, &own))
        return NO;
    const size_t first = paper->count;
    if (!add_step(paper, step, 0) || !write_replies(self, depth + 1, &own))
        return UNKNOWN;
    ttt_game_undo(game);
    kept = slot_for(self, name.key);
    *kept =
        (written){name.key, (int32_t)first, (int32_t)(paper->count - first), name.symmetries[0]};
    for (int cell = 0; cell < zone_cells; cell++)
        kept->zone[self->images[kept->symmetry][cell]] = own.of[cell];
    ttt_relevance_join(zone, &own, false);
    return YES;
}

/* The solver has no false wins, so this one came from the earlier text. */
static bool refuse_claim(draft *paper) {
    paper->trouble =
        ttt_complain(&paper->solver->work.report->problem, 0, "it claims a win that is not there");
    return false;
}

static bool write_replies(scribe *self, int depth, relevance *zone) {
    ttt_game *game = self->board.game;
    if (game->state != TTT_CONTINUE)
        return game->winner == self->board.winner || refuse_claim(self->paper);
    relevance passed = ttt_relevance_of_all(game->rules.k);
    answer found = NO;
    if (self->board.has_zones) {
        give_turn(game);
        found = ttt_wins_at_once(&self->board, &passed)
                    ? YES
                    : write_answer(self, depth, ANY_OTHER, &passed);
        give_turn(game);
    }
    if (found == NO && ttt_game_rule(game) == TTT_RENJU)
        return refuse_claim(self->paper);
    if (found == NO)
        passed = ttt_relevance_of_all(1);
    ttt_relevance_join(zone, &passed, true);
    for (int cell = -1;
         found != UNKNOWN && (cell = ttt_next_reply(&self->board, &passed, cell + 1, zone)) >= 0;) {
        ttt_game_play(game, cell_at(game->rules, cell));
        if ((found = write_answer(self, depth, cell, zone)) == NO)
            return refuse_claim(self->paper);
        ttt_game_undo(game);
    }
    return found != UNKNOWN;
}

static void learn_symmetries(scribe *self, const ttt_game *game) {
    for (; self->symmetries < MOST_SYMMETRIES &&
           game->kind.mirror(game->rules, self->symmetries, &(ttt_cell){0, 0});
         self->symmetries++)
        for (int cell = 0; cell < self->cells; cell++) {
            ttt_cell image = cell_at(game->rules, cell);
            game->kind.mirror(game->rules, self->symmetries, &image);
            self->images[self->symmetries][cell] = (int16_t)cell_index(game->rules, image);
        }
}

static bool write_all(scribe *self) {
    ttt_game *game = self->board.game;
    relevance zone = ttt_relevance_of_all(game->rules.k);
    learn_symmetries(self, game);
    if (game->state != TTT_CONTINUE || ttt_game_turn(game) != self->board.winner)
        return write_replies(self, 1, &zone);
    const answer found = write_answer(self, 0, NO_REPLY, &zone);
    return found == YES || (found == NO && refuse_claim(self->paper));
}

bool ttt_write_steps(draft *paper) {
    ttt_solver *solver = paper->solver;
    const size_t slot_room = ttt_enough_for(solver->rules, solver->memory / 12);
    const size_t cells = (size_t)area_of(solver->rules);
    paper->room = solver->memory / 4 / STEP_BYTES;
    paper->room = paper->room < HUGE_NUMBER ? paper->room : HUGE_NUMBER;
    paper->steps = ttt_allocate(paper->room * sizeof *paper->steps + 1);
    scribe *self =
        ttt_allocate(sizeof *self + slot_room + BUCKET_SLOTS * (sizeof(written) + ZONE_CELLS));
    bool is_whole = false;
    if (self && paper->steps) {
        self->paper = paper;
        self->cells = (int)cells;
        ttt_proof_board_init(&self->board, &solver->game, paper->winner);
        self->slot_bytes = sizeof(written) + (self->board.has_zones ? (cells + 7) / 8 * 8 : 0);
        self->buckets = slot_room / BUCKET_SLOTS / self->slot_bytes + 1;
        is_whole = write_all(self);
    } else {
        paper->trouble = TTT_NO_MEMORY;
    }
    ttt_release(self);
    return is_whole;
}
