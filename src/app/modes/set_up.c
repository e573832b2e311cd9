/* Each edit begins a new game on the mode's own referee, so undo, saving and the coach all work. */
#include "app/modes/set_up.h"

#include "app/cell_names.h"

#include <string.h>

typedef struct {
    part base;
    bool has_own_turn; /* else the counts say who moves */
} set_up_mode;

/** A position as text, while it is being changed. */
typedef struct {
    const ttt_game *from;
    char marks[TTT_POSITION_CAPACITY];
    ttt_cell last; /* where the last move matters, it is the latest mark to be put */
} draft;

static draft draft_of(const ttt_game *game) {
    draft out = {.from = game, .last = {-1, -1}};
    ttt_position_to_string(game, out.marks, sizeof out.marks);
    char *at = strchr(out.marks, '@');
    if (at) {
        ttt_cell_parse(at + 1, &out.last);
        *at = '\0';
    }
    return out;
}

static char *mark_in(draft *self, ttt_cell cell) {
    return &self->marks[cell.row * (ttt_game_rules(self->from).columns + 1) + cell.column];
}

static ttt_mark turn_by_counts(const draft *self) {
    int lead = 0;
    for (const char *mark = self->marks; *mark; mark++)
        lead += (*mark == TTT_X) - (*mark == TTT_O);
    return lead > 0 ? TTT_O : TTT_X;
}

static ttt_tree *tree_of(draft *position, ttt_mark turn, message *why) {
    const ttt_game *from = position->from;
    const bool has_last = has_small_boards(from) && has_cell(from, position->last) &&
                          *mark_in(position, position->last) == (char)ttt_opponent(turn);
    const message text = has_last
                             ? say("%s@%s", position->marks, ttt_cell_name(position->last).text)
                             : say("%s", position->marks);
    ttt_problem problem = {.text = "out of memory"};
    ttt_game *game = NULL;
    ttt_tree *tree = NULL;
    if (ttt_position_parse_variant(text.text, ttt_game_variant(from), ttt_game_rules(from).k,
                                   ttt_game_rule(from), turn, &game, &problem) != TTT_OK ||
        ttt_tree_new(&tree, game) != TTT_OK)
        fail(why, "Not changed: %s.", problem.text);
    ttt_game_free(game);
    return tree;
}

static open_game game_for_two(ttt_tree *tree) {
    return game_of(tree, (const player_id[]){NAMELESS_HUMAN, NAMELESS_HUMAN});
}

static bool show(part *self, draft *position, ttt_mark turn, message *why) {
    ttt_tree *tree = tree_of(position, turn, why);
    if (!tree)
        return false;
    open_game next = game_for_two(tree);
    next.is_helped = referee_look(self->judge)->open.is_helped;
    next.is_edited = true; /* so that undo comes back to it from the next */
    return referee_begin(self->judge, next, why);
}

/* A `mark` of 0 is the next of X, O and none; where marks fall, that of the side to move. */
static bool put(part *self, const ttt_cell *cells, int count, int mark, message *why) {
    const ttt_game *game = referee_look(self->judge)->game;
    const bool falls = ttt_game_marks_fall(game);
    draft position = draft_of(game);
    for (int i = 0; i < count; i++) {
        ttt_cell cell = cells[i];
        if (!has_cell(game, cell))
            return fail(why, "Not changed: that is no cell of this board.");
        if (falls && mark == TTT_EMPTY && *mark_in(&position, cell) == '.' &&
            cell.row + 1 < ttt_game_rules(game).rows)
            cell.row++;
        char *held = mark_in(&position, cell);
        const ttt_mark first = falls ? turn_by_counts(&position) : TTT_X;
        const int next = mark != 0        ? mark
                         : *held == '.'   ? (int)first
                         : *held == TTT_X ? TTT_O
                                          : '.';
        *held = (char)(next == TTT_EMPTY ? '.' : next);
        position.last = cell;
    }
    return show(
        self, &position,
        ((set_up_mode *)self)->has_own_turn ? ttt_game_turn(game) : turn_by_counts(&position), why);
}

static bool place(part *self, const ttt_cell *cells, int count, message *why) {
    return put(self, cells, count, 0, why);
}

static bool permits(const part *self, deed what, message *why) {
    (void)self;
    return what != DEED_OTHER_GAME || fail(why, "Finish or close the set-up first.");
}

/* The position may be that of the game, so advice on it is advice in the game. */
static void leave(part *self) {
    if (referee_look(self->judge)->open.is_helped)
        referee_note_advice(self->app->judge);
}

static const part_kind SET_UP = {.name = "set-up",
                                 .size = sizeof(set_up_mode),
                                 .context = IN_SET_UP,
                                 .permits = permits,
                                 .place = place,
                                 .leave = leave};

outcome_kind set_up_open(session *app, const command *asked, message *reply) {
    const ttt_game *game = session_look(app)->game;
    draft position = draft_of(game);
    set_up_mode *self = session_part(app, &SET_UP, reply);
    ttt_tree *tree = self ? tree_of(&position, ttt_game_turn(game), reply) : NULL;
    referee *judge = tree ? referee_open(game_for_two(tree)) : NULL;
    (void)asked;
    if (!judge)
        return tree ? fail(reply, "Out of memory.") : REFUSED;
    self->has_own_turn = ttt_game_turn(game) != turn_by_counts(&position);
    session_push(&self->base, judge);
    return SHOWN;
}

static part *in_charge(const session *app, message *why) {
    return session_mode(app)->kind == &SET_UP ||
                   fail(why, "That is for setting up a position, which edit begins.")
               ? session_mode(app)
               : NULL;
}

outcome_kind set_up_put(session *app, const command *asked, message *reply) {
    part *self = in_charge(app, reply);
    command named = *asked;
    ttt_problem problem = {.text = "name the cells, such as a1 b2"};
    if (self && named.count == 0 &&
        (ttt_moves_parse_in(session_look(app)->game, rows_count_from_bottom(), asked->text,
                            named.cells, &named.count, &problem) != TTT_OK ||
         named.count == 0))
        return fail(reply, "Not changed: %s.", problem.text);
    return self && put(self, named.cells, named.count, asked->value, reply) ? SHOWN : REFUSED;
}

outcome_kind set_up_turn(session *app, const command *asked, message *reply) {
    part *self = in_charge(app, reply);
    draft position = draft_of(session_look(app)->game);
    (void)asked;
    if (!self || !show(self, &position, ttt_opponent(ttt_game_turn(position.from)), reply))
        return REFUSED;
    ((set_up_mode *)self)->has_own_turn = true;
    return SHOWN;
}

outcome_kind set_up_clear(session *app, const command *asked, message *reply) {
    part *self = in_charge(app, reply);
    draft position = draft_of(session_look(app)->game);
    (void)asked;
    for (char *mark = position.marks; (mark = strpbrk(mark, "XO"));)
        *mark = '.';
    if (!self || !show(self, &position, TTT_X, reply))
        return REFUSED;
    ((set_up_mode *)self)->has_own_turn = false;
    return SHOWN;
}

outcome_kind set_up_finish(session *app, const command *asked, message *reply) {
    const open_game *old = &referee_look(app->judge)->open;
    const bool was_blank = is_blank(old);
    draft position = draft_of(session_look(app)->game);
    ttt_tree *tree =
        in_charge(app, reply) ? tree_of(&position, ttt_game_turn(position.from), reply) : NULL;
    (void)asked;
    if (!tree || !time_control_write(old->setup.clock, tree, reply)) {
        ttt_tree_free(tree);
        return REFUSED;
    }
    open_game next = game_of(tree, old->setup.players);
    next.is_edited = true;
    session_unwind(app);
    if (!referee_begin(app->judge, next, reply))
        return REFUSED;
    referee_set_play(app->judge, PLAY_WAITS);
    *reply = say("The position is set up%s.", was_blank ? "" : "; u brings the old game back");
    return SHOWN;
}
