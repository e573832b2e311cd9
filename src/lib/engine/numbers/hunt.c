/* The two kinds of position in a proof-number search. */
#include "engine/numbers/hunt.h"

#include "rules/game.h"

enum {
    MOST_ATTACKS = 48,
    /* A proof is worth more room in the table than a guess that took as long. */
    WORTH_OF_PROOF = 16,
    MOST_MARKS_TO_MIRROR = 3,
    COUNTED_COUNTERS = 8,
    /* A guess never comes so low that the order of the moves is lost in it. */
    LEAST_GUESS = 2 * LEAST_POWER
};

/** A move, or NO_CELL for a pass, and the cost of the position after it. */
typedef struct {
    int cell;
    int handicap;
    cost cost;
} choice;

typedef cost position_work(hunt *self, cost most);

static cost lesser(cost a, cost b) {
    return a < b ? a : b;
}

static cost scaled(cost amount, int power) {
    return amount == PROVED || amount >= HOPELESS ? amount : cost_of(power_of(amount) + power);
}

static uint64_t key_after(const hunt *self, int cell) {
    return key_of(self) ^ TURN_KEY ^ (cell == NO_CELL ? 0 : mark_key(self->board->now->turn, cell));
}

/* Replaces a move's cost with the table's. Returns whether that has one. */
static bool recall(const hunt *self, choice *move) {
    const proof known = ttt_proof_read(self->asked->table, key_after(self, move->cell));
    if (known.effort > 0)
        move->cost = known.wins_within > 0             ? PROVED
                     : known.fails_within > MOST_POWER ? HOPELESS
                                                       : cost_of(known.fails_within);
    return known.effort > 0;
}

/* Makes a move, works there until the cost reaches `most`, and keeps what it has come to. */
static void work_after(hunt *self, choice *move, position_work *next, cost most) {
    position *board = self->board;
    const budget *work = self->asked->work;
    const uint64_t nodes_before = work->nodes;
    move->cell == NO_CELL ? ttt_position_pass(board) : ttt_position_play(board, move->cell);
    move->cost = next(self, most);
    const uint64_t nodes = work->nodes - nodes_before;
    if (move->cost == PROVED)
        ttt_proof_keep(self->asked->table, key_of(self), ANY_NUMBER, YES,
                       next == ttt_hunt_attack ? self->move : NO_CELL, WORTH_OF_PROOF * nodes);
    else
        ttt_proof_guess(self->asked->table, key_of(self), (uint16_t)power_of(move->cost), nodes);
    move->cell == NO_CELL ? position_unpass(board) : ttt_position_undo(board, move->cell);
}

/* The cost after the attacker blocks a four, which it has no choice about. */
static cost block_four(hunt *self, int cell, cost most) {
    choice only = {cell, 0, 1};
    recall(self, &only);
    if (only.cost != PROVED && only.cost < most)
        work_after(self, &only, ttt_hunt_defend, most);
    return only.cost;
}

/** The attacker's moves: those that have been tried, and the next in order. */
typedef struct {
    move_list untried;
    int power, best_order;
    choice listed[MOST_ATTACKS];
    int count;
    bool ends_untried;
} attacks;

/* Moves are first tried in order, so one that is untried stands for all that come after it. */
static void list_attacks(hunt *self, attacks *moves) {
    const int *tuned = self->weights;
    for (int cell; !moves->ends_untried && moves->count < MOST_ATTACKS &&
                   (cell = moves_next(&moves->untried)) != NO_CELL;) {
        if (is_forbidden(self->board, cell))
            continue;
        moves->best_order = moves->count == 0 ? moves->untried.order : moves->best_order;
        const int behind = moves->best_order - moves->untried.order;
        const threat made = threat_at(self->board, self->board->now->turn, cell);
        choice *next = &moves->listed[moves->count++];
        *next = (choice){cell,
                         max_of(0, tuned[HANDICAP_BASE] + behind * tuned[HANDICAP_BY_ORDER] / 4 +
                                       (made == THREAT_NONE) * tuned[HANDICAP_IF_QUIET]),
                         cost_of(moves->power + behind * tuned[ATTACK_BY_ORDER] / 4)};
        moves->ends_untried = !recall(self, next);
    }
}

static cost cheapest_attack(hunt *self, attacks *moves, cost most) {
    for (list_attacks(self, moves); moves->count > 0; list_attacks(self, moves)) {
        choice *best = moves->listed;
        cost least = HOPELESS;
        cost rival = HOPELESS;
        for (choice *each = moves->listed; each < moves->listed + moves->count; each++) {
            if (self->busy)
                recall(self, each);
            const cost weighed = scaled(each->cost, each->handicap);
            rival = lesser(rival, weighed < least ? least : weighed);
            best = weighed < least ? each : best;
            least = lesser(least, weighed);
        }
        self->move = best->cell;
        if (least == PROVED || least >= most || self->asked->work->stopped)
            return least;
        if (moves->ends_untried && best == &moves->listed[moves->count - 1]) {
            moves->ends_untried = false;
            rival = least; /* the next in order may be as good */
        }
        const cost enough =
            scaled(lesser(most, scaled(rival, self->weights[RIVAL_MARGIN])), -best->handicap);
        work_after(self, best, ttt_hunt_defend, enough > best->cost ? enough : best->cost + 1);
    }
    return HOPELESS;
}

cost ttt_hunt_attack(hunt *self, cost most) {
    position *board = self->board;
    const int *tuned = self->weights;
    const side_id attacker = board->now->turn;
    budget_spend(self->asked->work);
    if (find_fours(self) > 0)
        return PROVED;
    if (threat_count(board, other(attacker), THREAT_FIVE) > 0) {
        int blocks[MOST_BLOCKS];
        const cost left =
            ttt_position_blocks(board, blocks) > 0 ? block_four(self, blocks[0], most) : HOPELESS;
        self->move = blocks[0];
        return left;
    }
    cellset cells;
    const bool is_threatened = ttt_find_defences(board, &cells);
    if (!is_threatened)
        cells = board->now->empty_count < board->cell_count ? board->empty : only_centre(board);
    attacks moves;
    moves.count = 0;
    moves.ends_untried = false;
    moves.power =
        max_of(tuned[ATTACK_BASE] - ttt_evaluate(self->judge) * tuned[ATTACK_BY_VALUE] / 64,
               LEAST_GUESS) +
        is_threatened * tuned[ATTACK_UNDER_THREAT] +
        min_of(threat_count(board, other(attacker), THREAT_FOUR), COUNTED_COUNTERS) *
            tuned[ATTACK_PER_COUNTER];
    ttt_list_moves(self->judge, &cells, &moves.untried);
    self->asked->work->nodes += 2; /* so that nodes go by at an even pace */
    for (int32_t *move = moves.untried.packed; move < moves.untried.packed + moves.untried.count;
         move++)
        if (set_has(&board->now->fours[attacker], *move & MOVE_CELL_MASK))
            *move -= tuned[ATTACK_WITH_FOUR] / ORDER_SCALE * (1 << MOVE_CELL_BITS);
    return cheapest_attack(self, &moves, most);
}

/* How much a reply calls for work. Threads leave each other's while there is a choice. */
static cost urgency(const hunt *self, choice *move) {
    if (self->busy && move->cost != PROVED) {
        recall(self, move);
        if (is_claimed(self->busy, key_after(self, move->cell)))
            return lesser(move->cost, 1);
    }
    return move->cell == NO_CELL ? scaled(move->cost, self->weights[PASS_URGENCY]) : move->cost;
}

/* Works on the dearest reply, which is the likeliest to hold. It stops once a pass is won. */
static cost sum_of_replies(hunt *self, choice *replies, int count, cost most) {
    for (;;) {
        cost sum = PROVED;
        cost highest = PROVED;
        choice *dearest = replies;
        bool has_zone = false;
        for (choice *each = replies; each < replies + count; each++) {
            const cost urge = urgency(self, each);
            sum = lesser(sum + each->cost, HOPELESS);
            dearest = urge > highest ? each : dearest;
            highest = urge > highest ? urge : highest;
            has_zone |= each->cell == NO_CELL && each->cost == PROVED;
        }
        if (sum == PROVED || sum >= most || has_zone || self->asked->work->stopped)
            return sum;
        const uint64_t key = key_after(self, dearest->cell);
        const bool is_ours = self->busy && claim(self->busy, key);
        work_after(self, dearest, ttt_hunt_attack,
                   most == HOPELESS ? most : most - (sum - dearest->cost));
        if (is_ours)
            release(self->busy, key);
    }
}

static ttt_mark mark_at(const position *board, int cell) {
    const track_place place = board->places[cell][0];
    return set_has(&board->empty, cell)                          ? TTT_EMPTY
           : board->tracks[place.track][SIDE_X] >> place.bit & 1 ? TTT_X
                                                                 : TTT_O;
}

/* Leaves the first of each set of replies that are mirror images. */
static cellset without_twins(const hunt *self, cellset cells) {
    const position *board = self->board;
    const variant *kind = &self->asked->game->kind;
    for (int symmetry = 1; board->cell_count - board->now->empty_count <= MOST_MARKS_TO_MIRROR &&
                           kind->mirror(board->rules, symmetry, &(ttt_cell){0, 0});
         symmetry++) {
        cellset rest = cells;
        bool is_symmetric = true;
        for (int cell = 0; cell < board->cell_count && is_symmetric; cell++) {
            ttt_cell moved = cell_at(board->rules, cell);
            kind->mirror(board->rules, symmetry, &moved);
            const int image = cell_index(board->rules, moved);
            is_symmetric = mark_at(board, image) == mark_at(board, cell);
            if (image < cell && set_has(&cells, image))
                set_remove(&rest, cell);
        }
        cells = is_symmetric ? rest : cells;
    }
    return cells;
}

/* Shares out a position's guess among its replies, by how promising each is. */
static cost answer_replies(hunt *self, cellset cells, choice *pass, int power, cost most) {
    enum { WHOLE_SHARE = 20 * DOUBLING };
    const int *tuned = self->weights;
    position *board = self->board;
    move_list moves;
    cells = without_twins(self, cells);
    ttt_list_moves(self->judge, &cells, &moves);
    self->asked->work->nodes += 1 + (uint64_t)moves.count / 16;
    int best_order = 0;
    for (int i = 0; i < moves.count; i++) {
        best_order = max_of(best_order, moves.packed[i] >> MOVE_CELL_BITS);
        ttt_proof_prefetch(self->asked->table, key_after(self, moves.packed[i] & MOVE_CELL_MASK));
    }
    choice replies[TTT_MAX_CELLS + 1];
    int count = 0;
    cost shares = 1;
    for (int i = 0; i < moves.count; i++) {
        const int behind =
            (best_order - (moves.packed[i] >> MOVE_CELL_BITS)) * tuned[REPLY_BY_ORDER] / 4;
        replies[count] = (choice){moves.packed[i] & MOVE_CELL_MASK, -behind, 0};
        shares += cost_of(WHOLE_SHARE - behind);
        count += !is_forbidden(board, replies[count].cell);
    }
    power += tuned[REPLY_BASE] + WHOLE_SHARE - power_of(shares);
    for (choice *each = replies; each < replies + count; each++) {
        const bool is_four = set_has(&board->now->fours[board->now->turn], each->cell);
        each->cost = cost_of(power + each->handicap + is_four * tuned[REPLY_WITH_FOUR]);
        recall(self, each);
    }
    if (!pass)
        return sum_of_replies(self, replies, count, most);
    replies[count] = *pass;
    const cost sum = sum_of_replies(self, replies, count + 1, most);
    *pass = replies[count];
    return sum;
}

static cost answer_blocks(hunt *self, cost most) {
    int blocks[MOST_BLOCKS];
    choice replies[MOST_BLOCKS];
    const int count = ttt_position_blocks(self->board, blocks);
    for (int i = 0; i < count; i++) {
        replies[i] = (choice){blocks[i], 0, 1};
        recall(self, &replies[i]);
    }
    return sum_of_replies(self, replies, count, most);
}

/* Once a pass is won, only the replies in its zone need a proof of their own. */
cost ttt_hunt_defend(hunt *self, cost most) {
    position *board = self->board;
    const int *tuned = self->weights;
    const side_id defender = board->now->turn;
    budget_spend(self->asked->work);
    if (board->now->empty_count == 0 || threat_count(board, defender, THREAT_FIVE) > 0)
        return HOPELESS;
    if (threat_count(board, other(defender), THREAT_FIVE) > 0)
        return answer_blocks(self, most);
    const bool is_new = ttt_proof_read(self->asked->table, key_of(self)).effort == 0;
    if (is_new && find_fours(self) > 0)
        return HOPELESS;

    int power =
        max_of(tuned[DEFENCE_BASE] + ttt_evaluate(self->judge) * tuned[DEFENCE_BY_VALUE] / 64,
               LEAST_POWER + DOUBLING);
    ttt_position_pass(board);
    const int moves = find_fours(self);
    power += moves > 0 ? 0 : tuned[DEFENCE_IF_QUIET];
    const cost guess = cost_of(power);
    const bool can_wait = is_new && guess >= most;
    cellset cells = moves > 0 && !can_wait ? ttt_zone_of_fours(self, moves) : board->empty;
    position_unpass(board);
    if (can_wait)
        return guess;
    if (moves == 0) {
        choice pass = {NO_CELL, 0, cost_of(power + tuned[PASS_BASE])};
        recall(self, &pass);
        const cost sum =
            pass.cost == PROVED ? guess : answer_replies(self, cells, &pass, power, most);
        if (pass.cost != PROVED || sum == PROVED)
            return sum;
        ttt_position_pass(board);
        cells = ttt_zone_of_win(self);
        position_unpass(board);
    }
    return answer_replies(self, cells, NULL, power, most);
}
