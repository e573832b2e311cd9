#include "app/peer/peer.h"

#include "app/cell_names.h"
#include "app/clocks/timekeeper.h"
#include "app/storage/records.h"

#include <stdio.h>
#include <string.h>

static ttt_mark loser_of(const open_game *game) {
    return ends_by_claim(game) ? ttt_opponent(ttt_tree_claim(game->tree, game->claimed).winner)
                               : TTT_EMPTY;
}

/* Release 1.1.0 passes over this property, and would hang up on a new kind of line. */
static const char KNOWS_PASSES[] = "PASS[1]";

static bool is_lost_on_time(const open_game *game) {
    return ends_by_claim(game) && ttt_tree_claim(game->tree, game->claimed).how == TTT_BY_TIME;
}

text_line game_line(const peer *self) {
    const open_game *game = shared_game(self);
    text_line line;
    const int length = snprintf(
        line.text, sizeof line.text, "game %d %d %d %d %d %d %d %d ", self->number,
        self->is_host != (own_side(self) == SIDE_O), (int)game->stage, game->settled,
        game->earlier.wins[SIDE_X], game->earlier.wins[SIDE_O], game->earlier.draws,
        ends_by_claim(game) ? 1 + (int)side_of(loser_of(game)) + SIDES * is_lost_on_time(game) : 0);
    const time_control clock = game->setup.clock;
    message terms = say("%s", game->setup.rule == TTT_RENJU ? KNOWS_PASSES : "");
    if (is_timed(clock))
        say_more(&terms, "TM[%d]OT[%d fischer]", clock.seconds, clock.increment);
    game_on_one_line(standing(self), terms.text, line.text + length,
                     sizeof line.text - (size_t)length);
    return line;
}

ttt_tree *tree_of_line(const wire_line *line) {
    record sent;
    ttt_tree *tree = NULL;
    if (record_parse(line->rest, strlen(line->rest), NULL, &sent, NULL) != TTT_OK)
        return NULL;
    if (!sent.warning.text[0] && ttt_tree_new(&tree, ttt_tree_standing(sent.tree)) == TTT_OK) {
        ttt_tree_set_text(tree, TTT_ROOT, TTT_TEXT_SWAP2, SWAP2_NAMES[line->numbers[GAME_STAGE]]);
        time_control_write(time_control_of(sent.tree), tree, &(message){0});
    }
    ttt_tree_free(sent.tree);
    return tree;
}

open_game on_terms(const peer *self, open_game game, const int numbers[GAME_NUMBERS]) {
    const side_id guest = (side_id)numbers[GAME_GUEST_SIDE];
    game.setup.players[guest] = self->is_host ? self->friend : self->person;
    game.setup.players[other_side(guest)] = self->is_host ? self->person : self->friend;
    game.settled = numbers[GAME_SETTLED];
    game.setup.swap2 |= game.settled > 0;
    game.earlier = (score){{numbers[GAME_X_WINS], numbers[GAME_O_WINS]}, numbers[GAME_DRAWS], 0};
    game.is_bound = true;
    game.is_scored = false;
    game.left_line = TTT_NO_NODE;
    if (numbers[GAME_LOSER] > 0 && !has_ended(&game)) {
        const ttt_mark loser = mark_of((side_id)((numbers[GAME_LOSER] - 1) % SIDES));
        game.claimed = ttt_tree_current(game.tree);
        ttt_tree_set_claim(game.tree, game.claimed,
                           (ttt_claim){ttt_opponent(loser), numbers[GAME_LOSER] > SIDES
                                                                ? TTT_BY_TIME
                                                                : TTT_BY_RESIGNATION});
    }
    game.is_touched |= !is_blank(&game);
    return game;
}

/* How many moves of our line the host's has too; -1 if it is another game. */
static int moves_in_common(const peer *self, const ttt_tree *sent) {
    const ttt_game *theirs = ttt_tree_standing(sent);
    ttt_tree *start = NULL;
    const bool same_start = ttt_tree_new(&start, ttt_tree_start(sent)) == TTT_OK &&
                            ttt_tree_contains(shared_game(self)->tree, start);
    ttt_tree_free(start);
    int count = 0;
    while (count < ttt_game_ply(theirs) && count < ttt_game_ply(standing(self)) &&
           is_cell(ttt_game_move(theirs, count), ttt_game_move(standing(self), count)))
        count++;
    return same_start ? count : -1;
}

/* The host's line becomes ours, and what we had instead stays as a branch. */
static void adopt(peer *self, const open_game *sent, const wire_line *line) {
    const ttt_game *theirs = ttt_tree_standing(sent->tree);
    ttt_node node = TTT_ROOT;
    referee_set_loser(self->base.judge, TTT_EMPTY, TTT_NO_CLAIM);
    for (int i = 0; i < ttt_game_ply(theirs); i++)
        ttt_tree_add(shared_game(self)->tree, node, ttt_game_move(theirs, i), &node);
    referee_go_to(self->base.judge, node, node);
    open_game game = on_terms(self, *shared_game(self), line->numbers);
    game.stage = sent->stage;
    time_control_write(game.setup.clock = sent->setup.clock, game.tree, &(message){0});
    referee_amend(self->base.judge, &game);
}

static void catch_up(peer *self, const open_game *sent, const wire_line *line, int common) {
    referee *judge = self->base.judge;
    const swap2_stage stage = shared_game(self)->stage;
    const side_id own = own_side(self);
    const bool has_resigned = loser_of(shared_game(self)) == mark_of(own);
    const int played = self->may_have_undone ? common : ttt_game_ply(standing(self));
    ttt_cell moves[TTT_MAX_CELLS];
    message why;
    for (int i = 0; i < played; i++)
        moves[i] = ttt_game_move(standing(self), i);
    adopt(self, sent, line);
    const bool only_lacks = common == ttt_game_ply(standing(self));
    if (only_lacks && swap2_is_choosing(sent->stage) &&
        (stage == SWAP2_OVER || stage > sent->stage))
        referee_choose(
            judge, stage != SWAP2_OVER ? PLACES_MARKS : (own == SIDE_X ? TAKES_X : TAKES_O), &why);
    while (only_lacks && common < played && referee_play(judge, &moves[common], 1, &why))
        common++;
    if (common < played && !has_ended(shared_game(self)))
        session_tell(
            self->base.app, NEWS_NOTE,
            say("The host's game differs from move %d on; yours is kept as a branch.", common + 1));
    if (has_resigned)
        referee_resign(judge, &why);
}

bool agree_on_game(peer *self, const wire_line *line) {
    ttt_tree *tree = self->is_host ? NULL : tree_of_line(line);
    if (!tree)
        return false;
    const open_game sent =
        on_terms(self, game_of(tree, shared_game(self)->setup.players), line->numbers);
    const int common =
        line->numbers[GAME_NUMBER] == self->number ? moves_in_common(self, tree) : -1;
    session_unwind(self->base.app);
    self->number = line->numbers[GAME_NUMBER];
    self->state = LINK_CONNECTED;
    self->asked = self->question = ASKS_NOTHING;
    self->awaits_game = false;
    self->knows_passes = strstr(line->rest, KNOWS_PASSES);
    if (self->knows_passes)
        self->send(self->context, "passes");
    if (common >= 0) {
        catch_up(self, &sent, line, common);
        ttt_tree_free(tree);
    } else if (!referee_begin(self->base.judge, sent, &(message){0})) {
        return false;
    }
    self->may_have_undone = false;
    session_tell(
        self->base.app, NEWS_POSITION,
        is_lost_on_time(shared_game(self))
            ? time_is_up(loser_of(shared_game(self)))
            : say("You play %c against %s.", mark_of(own_side(self)), player_label(&self->friend)));
    return true;
}

static bool ends_game(const ttt_game *game, ttt_cell cell) {
    ttt_game *after = NULL;
    const bool ends = ttt_game_copy(&after, game) == TTT_OK &&
                      ttt_game_play(after, cell) == TTT_OK && ttt_game_state(after) != TTT_CONTINUE;
    ttt_game_free(after);
    return ends;
}

/*
 * A turn may cross our resignation. The other side cannot take back a part of the opening, so that
 * goes in beneath the resignation; nor will a host take back the move that ended its game.
 * One that comes after the host has called time is too late.
 */
bool agree_on_turn(peer *self, const wire_line *line) {
    referee *judge = self->base.judge;
    const open_game *game = shared_game(self);
    const ttt_game *at = standing(self);
    const bool is_move = line->word == WIRE_MOVE;
    const bool has_lost = ends_by_claim(game);
    const swap2_answer turn = {
        is_move ? PLACES_MARKS : (swap2_choice)line->numbers[0], is_move, {line->cell}};
    message why;
    if (is_lost_on_time(game) || swap2_actor(game->stage, at) == own_side(self) ||
        !(is_move ? !swap2_is_choosing(game->stage) && line->numbers[0] == ttt_game_ply(at) + 1 &&
                        move_is_allowed(at, line->cell, &why)
                  : swap2_offers(game->stage, turn.choice)))
        return has_lost;
    if (has_lost && game->stage == SWAP2_OVER && (self->is_host || !ends_game(at, line->cell)))
        return ttt_tree_add(game->tree, game->claimed, line->cell, &self->crossed) == TTT_OK;
    referee_set_loser(judge, TTT_EMPTY, TTT_NO_CLAIM);
    const bool is_taken = referee_take_turn(judge, &turn, &why);
    if (has_lost && !has_ended(game))
        referee_set_loser(judge, mark_of(own_side(self)), TTT_BY_RESIGNATION);
    self->may_have_undone = false;
    return is_taken;
}

void take_back(const peer *self, int count) {
    ttt_node node = ttt_tree_current(shared_game(self)->tree);
    while (count-- > 0)
        node = ttt_tree_parent(shared_game(self)->tree, node);
    referee_go_to(self->base.judge, node, node);
}

void agree_on_resignation(peer *self, int ply) {
    referee *judge = self->base.judge;
    const open_game *game = shared_game(self);
    const int ahead = ttt_game_ply(standing(self)) - ply;
    const bool had_ended = has_ended(game);
    if (had_ended && self->is_host)
        return;
    referee_set_loser(judge, TTT_EMPTY, TTT_NO_CLAIM);
    if (ahead == 1 && game->stage == SWAP2_OVER && ply >= game->settled &&
        ttt_game_mover(standing(self), ply) == mark_of(own_side(self)))
        take_back(self, 1);
    else if (ahead == -1 && self->crossed != TTT_NO_NODE)
        referee_go_to(judge, self->crossed, self->crossed);
    if (has_ended(game))
        return;
    referee_set_loser(judge, mark_of(other_side(own_side(self))), TTT_BY_RESIGNATION);
    session_tell(
        self->base.app, had_ended ? NEWS_POSITION : NEWS_NOTE,
        say(had_ended ? "%s had resigned first." : "%s resigns.", player_label(&self->friend)));
}
