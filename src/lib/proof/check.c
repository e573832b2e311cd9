/* The checker. It plays each step of a proof once, by the rules, and trusts nothing in the text. */
#include <ttt/proof.h>

#include "proof/format.h"
#include "proof/replies.h"
#include "rules/allocate.h"

#include <ttt/notation.h>

/** A position that is proved, so that a later step may repeat it. */
typedef struct {
    bool is_proved;
    ttt_cell last_move;
    uint8_t cells[]; /* a mark, or the relevance of an empty cell */
} labelled;

typedef struct {
    proof_board board;
    scanner in;
    proof_step next;
    int next_line;
    char *labels; /* each is `label_bytes` long */
    size_t label_bytes;
    int label_count;
    ttt_problem *problem;
} checker;

static bool check_replies(checker *self, int depth, int line, relevance *zone);

static bool gap(const checker *self, int line, const char *what) {
    ttt_complain(self->problem, line, "%s", what);
    return false;
}

static bool gap_at(const checker *self, int line, const char *before, int cell, const char *after) {
    const ttt_game *game = self->board.game;
    ttt_complain(self->problem, line, "%c's %s %s %s", ttt_game_turn(game), before,
                 ttt_cell_name(cell_at(game->rules, cell)).text, after);
    return false;
}

static bool read_next(checker *self) {
    self->next_line = self->in.line;
    if (!ttt_read_step(&self->in, self->board.game->rules, &self->next))
        return gap(self, self->next_line,
                   "this is no step on this board; steps are like '0 - h8' and '1 h9 i7'");
    return true;
}

static labelled *label_at(const checker *self, int label) {
    return (labelled *)(void *)(self->labels + (size_t)(label - 1) * self->label_bytes);
}

static void remember(const ttt_game *game, const relevance *zone, labelled *kept) {
    kept->is_proved = true;
    kept->last_move = game->board.last_move;
    for (int cell = 0; cell < area_of(game->rules); cell++)
        kept->cells[cell] =
            game->cells[cell] == TTT_EMPTY ? zone->of[cell] : (uint8_t)game->cells[cell];
}

/* Whether the game is a mirror image of `kept`. If so, `zone` gets the image of its relevance. */
static bool is_image(const ttt_game *game, int symmetry, const labelled *kept, relevance *zone) {
    ttt_cell last = game->board.last_move;
    if (game->kind.recalls_last_move &&
        !(game->kind.mirror(game->rules, symmetry, &last) && same_cell(last, kept->last_move)))
        return false;
    for (int cell = 0; cell < area_of(game->rules); cell++) {
        ttt_cell image = cell_at(game->rules, cell);
        game->kind.mirror(game->rules, symmetry, &image);
        const uint8_t held = kept->cells[cell_index(game->rules, image)];
        const bool is_empty = held <= IRRELEVANT;
        if (game->cells[cell] != (is_empty ? TTT_EMPTY : (char)held))
            return false;
        zone->of[cell] = is_empty ? held : IRRELEVANT;
    }
    return true;
}

static bool check_repeat(const checker *self, int label, int line, relevance *zone) {
    const ttt_game *game = self->board.game;
    if (label > self->label_count || !label_at(self, label)->is_proved)
        return gap(self, line, "no finished step has this label");
    relevance found = *zone;
    bool fits = false;
    /* The very same position needs no mirror. Otherwise all that fit count, so order is nothing. */
    for (int symmetry = 0; game->kind.mirror(game->rules, symmetry, &(ttt_cell){0, 0});
         symmetry++) {
        if (game->state != TTT_CONTINUE || !is_image(game, symmetry, label_at(self, label), &found))
            continue;
        ttt_relevance_join(zone, &found, false);
        fits = true;
        if (symmetry == 0)
            break;
    }
    return fits || gap(self, line, "the step with this label is about another position");
}

/* The next step's reply has been played. Checks the rest of that step, and all below it. */
static bool check_answer(checker *self, relevance *zone) {
    ttt_game *game = self->board.game;
    const proof_step step = self->next;
    const int line = self->next_line;
    if (step.repeats)
        return check_repeat(self, step.label, line, zone) && read_next(self);
    if (step.label > 0 && step.label != ++self->label_count)
        return gap(self, line, "labels must count up from 1");
    relevance own = ttt_relevance_of_all(game->rules.k);
    if (!ttt_play_answer(&self->board, step.answer, &own))
        return gap_at(self, line, "answer", step.answer,
                      game->state == TTT_CONTINUE ? "is no legal move"
                                                  : "comes after the game's end");
    if (!read_next(self) || !check_replies(self, step.depth + 1, line, &own))
        return false;
    ttt_game_undo(game);
    if (step.label > 0)
        remember(game, &own, label_at(self, step.label));
    ttt_relevance_join(zone, &own, false);
    return true;
}

/* Whether the winner wins after a pass. `passed` gets what that needs, or else every cell. */
static bool check_pass(checker *self, int depth, int line, relevance *passed) {
    ttt_game *game = self->board.game;
    const bool has_step = self->next.depth == depth && self->next.reply == ANY_OTHER;
    *passed = ttt_relevance_of_all(self->board.has_zones ? game->rules.k : 1);
    if (!self->board.has_zones)
        return !has_step ||
               gap(self, self->next_line, "in this game every reply matters, so * has no meaning");
    give_turn(game);
    const bool wins =
        has_step ? check_answer(self, passed) : ttt_wins_at_once(&self->board, passed);
    give_turn(game);
    if (wins || has_step)
        return wins;
    *passed = ttt_relevance_of_all(1);
    return ttt_game_rule(game) != TTT_RENJU || gap(self, line, "there is no answer to a pass");
}

/* The loser is to move, after the step on `line`. Checks that each of its replies loses. */
static bool check_replies(checker *self, int depth, int line, relevance *zone) {
    ttt_game *game = self->board.game;
    if (game->state != TTT_CONTINUE)
        return game->winner == self->board.winner ||
               gap(self, line,
                   game->state == TTT_DRAW ? "the game ends here in a draw"
                                           : "the game ends here, lost by the side that is to win");
    relevance passed;
    if (!check_pass(self, depth, line, &passed))
        return false;
    ttt_relevance_join(zone, &passed, true);
    while (self->next.depth == depth) {
        const int reply = self->next.reply;
        if (reply == ANY_OTHER)
            return gap(self, self->next_line, "* must be the first of its replies");
        if (ttt_game_play(game, cell_at(game->rules, reply)) != TTT_OK)
            return gap_at(self, self->next_line, "reply", reply, "is no legal move");
        if (!check_answer(self, zone))
            return false;
        ttt_game_undo(game);
        passed.of[reply] = IRRELEVANT; /* it needs no further step */
    }
    if (self->next.depth > depth)
        return gap(self, self->next_line, "this step is too deep to follow the one before it");
    const int unanswered = ttt_next_reply(&self->board, &passed, 0, zone);
    return unanswered < 0 || gap_at(self, line, "reply", unanswered, "has no answer");
}

static bool check_steps(checker *self) {
    const ttt_game *game = self->board.game;
    relevance zone = ttt_relevance_of_all(game->rules.k);
    const bool winner_moves =
        game->state == TTT_CONTINUE && ttt_game_turn(game) == self->board.winner;
    if (!read_next(self))
        return false;
    if (winner_moves && self->next.depth != 0)
        return gap(self, self->next_line, "the winner's first move must come here, as in '0 - h8'");
    if (!winner_moves && self->next.depth == 0)
        return gap(self, self->next_line,
                   "the header's winner is not to move, so has no first move");
    return (winner_moves ? check_answer(self, &zone)
                         : check_replies(self, 1, self->next_line, &zone)) &&
           (self->next.depth == END_OF_STEPS ||
            gap(self, self->next_line, "this step answers no move of the proof"));
}

/* Counts the labels. Returns false if the text says itself that it is unfinished. */
static bool survey(scanner in, size_t *labels) {
    while (!at_end(&in)) {
        scanner line = ttt_take_line(&in);
        if (ttt_scan_word(&line, UNFINISHED))
            return false;
        *labels += memchr(line.at, '#', (size_t)(line.end - line.at)) != NULL;
    }
    return true;
}

static ttt_status check_all(checker *self, size_t memory) {
    const size_t cells = (size_t)area_of(self->board.game->rules);
    size_t labels = 0;
    if (!survey(self->in, &labels))
        return ttt_complain(self->problem, 0,
                            "the proof is unfinished; run the same solve again to go on with it");
    if (self->board.winner == TTT_EMPTY)
        return ttt_complain(self->problem, 0, "the header's winner must be X or O");
    self->label_bytes = sizeof(labelled) + (cells + sizeof(int) - 1) / sizeof(int) * sizeof(int);
    if (labels > memory / self->label_bytes ||
        !(self->labels = ttt_allocate(labels * self->label_bytes + 1)))
        return TTT_NO_MEMORY;
    const bool is_sound = check_steps(self);
    ttt_release(self->labels);
    return is_sound ? TTT_OK : TTT_BAD_FORMAT;
}

ttt_status ttt_proof_check(const char *text, size_t length, size_t memory, ttt_game **game,
                           ttt_mark *winner, ttt_problem *problem) {
    checker self = {.in = scanner_on(text, length), .problem = problem};
    ttt_status status = ttt_read_claim(&self.in, game, winner, problem);
    if (status != TTT_OK)
        return status;
    ttt_proof_board_init(&self.board, *game, *winner);
    status = check_all(&self, memory);
    if (status != TTT_OK) {
        ttt_game_free(*game);
        *game = NULL;
    }
    return status;
}
