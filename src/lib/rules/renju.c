/*
 * Renju. O is free, and wins with five or more. A move of X's is judged in this order:
 *
 *   1. Exactly five wins, whatever else it makes.
 *   2. Six or more loses.
 *   3. Two fours lose. A four needs one mark for exactly five.
 *   4. Two threes lose. A three needs one mark, which X may play, for a straight four: .XXXX.
 */
#include "rules/board.h"

enum { FIVE = 5 };

/** A board with one more X supposed in it, and perhaps others before that. */
typedef struct supposition {
    const ttt_board *board;
    ttt_cell cell;
    const struct supposition *earlier;
} supposition;

static bool holds(const supposition *move, ttt_cell cell, ttt_mark mark) {
    for (const supposition *each = move; each; each = each->earlier)
        if (same_cell(each->cell, cell))
            return mark == TTT_X;
    return board_holds(move->board, cell, (char)mark);
}

/* How many steps, forward (`sign` 1) or back (-1), lead from the move past its run of Xs. */
static int steps_to_end(const supposition *move, int direction, int sign) {
    int steps = 1;
    while (holds(move, step_from(move->cell, direction, sign * steps), TTT_X))
        steps++;
    return steps;
}

static int run_length(const supposition *move, int direction) {
    return steps_to_end(move, direction, -1) + steps_to_end(move, direction, 1) - 1;
}

/* Supposes a further X at one end of the move's run; false if that end is not empty. */
static bool extend(const supposition *move, int direction, int sign, supposition *next) {
    const int steps = sign * steps_to_end(move, direction, sign);
    *next = (supposition){move->board, step_from(move->cell, direction, steps), move};
    return holds(move, next->cell, TTT_EMPTY);
}

/* At how many ends of the move's run one more mark makes exactly five. */
static int ways_to_five(const supposition *move, int direction) {
    int ways = 0;
    supposition next;
    for (int sign = -1; sign <= 1; sign += 2)
        ways += extend(move, direction, sign, &next) && run_length(&next, direction) == FIVE;
    return ways;
}

static bool is_straight_four(const supposition *move, int direction) {
    return run_length(move, direction) == FIVE - 1 && ways_to_five(move, direction) == 2;
}

/* Supposes a further X at one end of the move's run, if that makes a straight four of it. */
static bool straightens(const supposition *move, int direction, int sign, supposition *next) {
    return extend(move, direction, sign, next) && is_straight_four(next, direction);
}

static bool makes_five(const supposition *move) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (run_length(move, direction) == FIVE)
            return true;
    return false;
}

static ttt_foul judge(const supposition *move);

static bool is_three(const supposition *move, int direction) {
    supposition next;
    for (int sign = -1; sign <= 1; sign += 2)
        if (straightens(move, direction, sign, &next) && !makes_five(&next) &&
            judge(&next) == TTT_NO_FOUL)
            return true;
    return false;
}

static ttt_foul judge(const supposition *move) {
    if (makes_five(move))
        return TTT_NO_FOUL;
    int fours = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (run_length(move, direction) > FIVE)
            return TTT_OVERLINE;
        /* A straight four counts once, but X.XXX.X is two. */
        fours += is_straight_four(move, direction) ? 1 : ways_to_five(move, direction);
    }
    if (fours >= 2)
        return TTT_DOUBLE_FOUR;
    int threes = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        threes += is_three(move, direction);
    return threes >= 2 ? TTT_DOUBLE_THREE : TTT_NO_FOUL;
}

ttt_foul ttt_renju_foul(const ttt_board *board, ttt_cell cell) {
    return judge(&(supposition){board, cell, NULL});
}

bool ttt_renju_is_three(const ttt_board *board, ttt_cell cell, int direction) {
    return is_three(&(supposition){board, cell, NULL}, direction);
}

int ttt_renju_seeming_threes(const ttt_board *board, ttt_cell cell) {
    const supposition move = {board, cell, NULL};
    supposition next;
    int threes = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        threes +=
            straightens(&move, direction, -1, &next) || straightens(&move, direction, 1, &next);
    return threes;
}
