/* Starts a proof-number search, on one thread and then on all. */
#include "engine/numbers/hunt.h"

/* Keeps the steps of a win by fours apart from other entries for the same position. */
static const uint64_t LINE_KEY = 0x1f83d9abfb41bd6bU;

static hunt hunt_for(const number_prover *memory, const question *asked, int member) {
    const searcher *guide = &memory->team->members[member];
    const size_t zones = memory->zone_bytes / (size_t)memory->team->size / sizeof(known_zone);
    ttt_position_load(guide->board, asked->game);
    return (hunt){.asked = asked,
                  .weights = memory->weights,
                  .judge = &guide->judge,
                  .board = guide->board,
                  .fours = {.board = guide->board, .work = asked->work},
                  .zones = (known_zone *)memory->zones + (size_t)member * zones,
                  .zone_count = zones};
}

static cost work_on(hunt *self, cost most) {
    const cost left =
        attacker_moves(self->asked) ? ttt_hunt_attack(self, most) : ttt_hunt_defend(self, most);
    if (left == PROVED)
        ttt_proof_keep(self->asked->table, key_of(self), ANY_NUMBER, YES,
                       attacker_moves(self->asked) ? self->move : NO_CELL,
                       self->asked->work->nodes);
    return left;
}

static reply prove_as_member(const void *memory, const question *asked, int member, claims *busy) {
    hunt self = hunt_for(memory, asked, member);
    self.busy = busy;
    if (work_on(&self, HOPELESS) != PROVED)
        return (reply){UNKNOWN, NO_CELL, 0};
    return (reply){YES, attacker_moves(asked) ? self.move : NO_CELL, 0};
}

reply ttt_prove_by_numbers(const number_prover *memory, const question *asked) {
    return ttt_prove_on_threads(prove_as_member, memory, memory->team->size, asked);
}

int ttt_power_of_proof(const number_prover *memory, const question *asked) {
    hunt self = hunt_for(memory, asked, 0);
    const cost left = work_on(&self, 2);
    return left == PROVED ? 0 : power_of(left);
}

/* Keeps the rest of a win by fours, since another line would have another zone. */
static void keep_fours(hunt *self, int moves) {
    position *board = self->board;
    const side_id attacker = board->now->turn;
    for (int i = 1; i < moves - 1 && !board->line_rules[attacker].can_be_capped; i++) {
        ttt_position_play(board, self->fours.line[i - 1]);
        ttt_position_play(board, ttt_position_find(board, attacker, THREAT_FIVE));
        ttt_proof_keep(self->asked->table, key_of(self) ^ LINE_KEY, ANY_NUMBER, YES,
                       self->fours.line[i], 1);
    }
}

int ttt_numbers_move(const number_prover *memory, const question *asked) {
    hunt self = hunt_for(memory, asked, 0);
    if (ttt_proof_find(asked->table, key_of(&self) ^ LINE_KEY, ANY_NUMBER, &self.move) == YES)
        return self.move;
    const int moves = find_fours(&self);
    keep_fours(&self, moves);
    return moves > 0 ? self.move : move_in_table(&self);
}
