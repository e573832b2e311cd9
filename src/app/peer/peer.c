#include "app/peer/peer.h"

#include "app/cell_names.h"
#include "app/clocks/timekeeper.h"

enum { VERSION_MS = 1000 };

static const part_kind PEER;

const peer *peer_of(const session *app) {
    static const peer NOBODY;
    const peer *self = session_find(app, &PEER);
    return self ? self : &NOBODY;
}

static void send_line(const peer *self, message line) {
    self->send(self->context, line.text);
}

static bool permits(const part *base, deed what, message *why) {
    const peer *self = (const peer *)base;
    const char *name = player_label(&self->friend);
    if (self->state == LINK_NONE || what == DEED_NONE)
        return true;
    if (what == DEED_RUN_CLOCK || what == DEED_CALL_TIME)
        return self->state == LINK_CONNECTED && (self->is_host || what == DEED_RUN_CLOCK);
    if (what == DEED_PASS)
        return self->knows_passes || self->state != LINK_CONNECTED || !may_pass(standing(self)) ||
               fail(why, "%s's version of tictactoe has no passing.", name);
    if (what == DEED_OTHER_GAME)
        return fail(why,
                    "Leave the game with your friend first: the word is leave, on screen :leave.");
    if (what == DEED_ADVICE || what == DEED_REVIEW)
        return has_ended(shared_game(self)) ||
               fail(why, "The coach is off until the game with your friend ends.");
    if (self->awaits_game || self->number < 0 ||
        (what == DEED_MOVE && self->state != LINK_CONNECTED))
        return fail(why, "Wait until your friend is connected.");
    if (what == DEED_MOVE && self->question != ASKS_NOTHING)
        return fail(why, "Answer %s first.", name);
    return self->asked == ASKS_NOTHING || fail(why, "Wait for %s to answer.", name);
}

static unsigned contexts(const part *base) {
    static const context_flag QUESTIONS[] = {
        [ASKS_UNDO] = ASKED_FOR_UNDO, [ASKS_REMATCH] = ASKED_FOR_REMATCH};
    return QUESTIONS[((const peer *)base)->question];
}

bool peer_awaits_version(const peer *self) {
    return self->state == LINK_CONNECTED && !self->knows_passes && may_pass(standing(self)) &&
           milliseconds() < self->version_due;
}

static void watch(part *base, watch_list *list) {
    if (peer_awaits_version((peer *)base))
        watch_until(list, ((peer *)base)->version_due);
}

static const part_kind PEER = {
    .size = sizeof(peer), .watch = watch, .permits = permits, .contexts = contexts};

static void send_clocks(const peer *self) {
    if (!self->is_host || !is_timed(shared_game(self)->setup.clock))
        return;
    const game_clock *clocks = clocks_of(self->base.app);
    send_line(self, say("clock %d %d %d", ttt_game_ply(standing(self)), clock_left(clocks, SIDE_X),
                        clock_left(clocks, SIDE_O)));
}

static void send_game(const peer *self) {
    self->send(self->context, game_line(self).text);
    send_clocks(self);
}

/* Times for a position that has gone are soon followed by others. */
static void hear_clocks(const peer *self, const wire_line *line) {
    game_clock *clocks = clocks_of(self->base.app);
    if (self->awaits_game || line->numbers[0] != ttt_game_ply(standing(self)))
        return;
    clock_stop(clocks);
    for (side_id side = SIDE_X; side < SIDES; side++)
        clocks->left_ms[side] = line->numbers[1 + side];
    clock_write(clocks);
    referee_note_edit(self->base.judge);
}

/* What happens on the board answers a request to undo, on both sides. */
static void hear_change(void *context, const change *what) {
    peer *self = context;
    const int ply = ttt_game_ply(standing(self));
    if (what->kind <= CHANGE_PLAYERS)
        return;
    self->asked = self->asked == ASKS_UNDO ? ASKS_NOTHING : self->asked;
    self->question = self->question == ASKS_UNDO ? ASKS_NOTHING : self->question;
    self->crossed = what->kind == CHANGE_PLAY ? self->crossed : TTT_NO_NODE;
    if (self->state != LINK_CONNECTED)
        return;
    for (int i = ply - what->count; i < ply && what->is_own; i++)
        send_line(self,
                  say("move %d %s", i + 1, fixed_name_of(ttt_game_move(standing(self), i)).text));
    if (what->kind == CHANGE_CHOICE && what->is_own)
        send_line(self, say("choose %d", (int)what->choice));
    if (what->kind == CHANGE_ENDING && what->is_own)
        send_line(self, say("resign %d", ply));
    if (what->kind == CHANGE_ENDING && referee_look(what->judge)->claim.how == TTT_BY_TIME)
        send_game(self);
    else
        send_clocks(self);
}

peer *peer_start(session *app, bool is_host, const player_id *person, message *why) {
    const bool is_first = !session_find(app, &PEER);
    peer *self = session_part(app, &PEER, why);
    if (!self)
        return NULL;
    if (is_first)
        referee_subscribe(app->judge, hear_change, self);
    *self = (peer){.base = self->base,
                   .state = is_host ? LINK_WAITING : LINK_CALLING,
                   .is_host = is_host,
                   .person = *person,
                   .friend = {PLAYER_REMOTE, "friend", ""},
                   .number = is_host ? 0 : -1,
                   .crossed = TTT_NO_NODE};
    return self;
}

void peer_stop(peer *self) {
    open_game game = *shared_game(self);
    player_id *friend = &game.setup.players[other_side(own_side(self))];
    *self = (peer){.base = self->base};
    if (friend->kind != PLAYER_REMOTE)
        return;
    friend->kind = PLAYER_HUMAN;
    friend->word = NAMELESS_HUMAN.word;
    game.is_bound = false;
    referee_amend(self->base.judge, &game);
}

void peer_greet(peer *self, const char *name) {
    player_set_name(&self->friend, say("%.*s", NAME_CAPACITY - 1, name).text, &(message){0});
    self->asked = self->question = ASKS_NOTHING;
    self->awaits_game = !self->is_host;
    if (self->awaits_game)
        return;
    open_game game = *shared_game(self);
    game.setup.players[other_side(own_side(self))] = self->friend;
    referee_amend(self->base.judge, &game);
    self->state = LINK_CONNECTED;
    self->knows_passes = false;
    self->version_due = milliseconds() + VERSION_MS;
    send_game(self);
    session_tell(self->base.app, NEWS_NOTE, say("%s has joined.", player_label(&self->friend)));
}

void peer_drop(peer *self, const char *cause) {
    self->asked = self->question = ASKS_NOTHING;
    self->awaits_game = false;
    if (self->state == LINK_CALLING)
        return;
    self->state = cause ? LINK_LOST : LINK_GONE;
    session_tell(self->base.app, NEWS_NOTE,
                 cause ? say("The link is lost: %s.", cause)
                       : say("%s has left.", player_label(&self->friend)));
}

/* How many moves an undo by `asker` takes back, up to its own latest; 0 if it can take none. */
static int moves_to_undo(const peer *self, side_id asker) {
    const open_game *game = shared_game(self);
    const int count = side_of(ttt_game_turn(standing(self))) == asker ? 2 : 1;
    return game->stage == SWAP2_OVER && !has_ended(game) &&
                   ttt_game_ply(standing(self)) - count >= game->settled
               ? count
               : 0;
}

static void start_rematch(peer *self) {
    const game_setup setup = shared_game(self)->setup;
    message why;
    self->awaits_game = !self->is_host;
    if (self->awaits_game)
        return;
    self->number++;
    const bool has_begun = referee_new_game(self->base.judge, &setup, true, &why);
    self->number -= !has_begun;
    send_game(self);
    session_tell(self->base.app, NEWS_POSITION,
                 has_begun ? say("A rematch: you play %c.", mark_of(own_side(self))) : why);
}

static void grant(peer *self, request_kind request, side_id asker) {
    if (request == ASKS_REMATCH) {
        start_rematch(self);
        return;
    }
    const int ply = ttt_game_ply(standing(self));
    const int count = moves_to_undo(self, asker);
    const message moves = moves_in_words(standing(self), ply - count, ply);
    take_back(self, count);
    session_tell(
        self->base.app, NEWS_POSITION,
        say(count > 1 ? "Two moves are taken back: %s." : "The move is taken back. It was %s.",
            moves.text));
}

static void answer(peer *self, bool agrees) {
    const request_kind question = self->question;
    self->question = ASKS_NOTHING;
    send_line(self, say(agrees ? "yes" : "no"));
    if (agrees)
        grant(self, question, other_side(own_side(self)));
}

outcome_kind peer_answer(session *app, const command *asked, message *reply) {
    if (peer_of(app)->question == ASKS_NOTHING)
        return fail(reply, "Nothing has been asked.");
    answer(session_find(app, &PEER), asked->value != 0);
    return DONE;
}

bool peer_ask(session *app, request_kind request, message *why) {
    peer *self = session_find(app, &PEER);
    if (request == ASKS_REMATCH && self->question == ASKS_REMATCH) {
        answer(self, true);
        return true;
    }
    if (!permits(&self->base, DEED_MOVE, why))
        return false;
    if (request == ASKS_UNDO && moves_to_undo(self, own_side(self)) == 0)
        return fail(why, has_ended(shared_game(self)) ? "The game is over, and its moves stand."
                                                      : "There is no move of yours to undo.");
    if (request == ASKS_REMATCH && !has_result(shared_game(self)))
        return fail(why, "Finish or resign this game first.");
    self->asked = request;
    self->may_have_undone |= request == ASKS_UNDO;
    send_line(self,
              request == ASKS_UNDO ? say("undo %d", ttt_game_ply(standing(self))) : say("rematch"));
    session_tell(app, NEWS_NOTE,
                 say("Asking %s for %s.", player_label(&self->friend),
                     request == ASKS_UNDO ? "an undo" : "a rematch"));
    return true;
}

/* An undo that crossed a move or resignation has had its answer. Two questions cancel out. */
static void hear_question(peer *self, const wire_line *line) {
    const request_kind question = line->word == WIRE_UNDO ? ASKS_UNDO : ASKS_REMATCH;
    const request_kind asked = self->asked;
    if (question == ASKS_UNDO &&
        (line->numbers[0] != ttt_game_ply(standing(self)) || has_ended(shared_game(self))))
        return;
    self->asked = ASKS_NOTHING;
    if (question == ASKS_REMATCH && asked == ASKS_REMATCH)
        start_rematch(self);
    else if (asked != ASKS_NOTHING)
        session_tell(self->base.app, NEWS_NOTE, say("You both asked at once; ask again."));
    else if (question == ASKS_UNDO ? moves_to_undo(self, other_side(own_side(self))) > 0
                                   : has_result(shared_game(self)))
        self->question = question;
    else
        send_line(self, say("no"));
}

static void hear_answer(peer *self, bool agrees) {
    const request_kind asked = self->asked;
    self->asked = ASKS_NOTHING;
    self->may_have_undone = false;
    if (asked != ASKS_NOTHING && agrees)
        grant(self, asked, own_side(self));
    else if (asked != ASKS_NOTHING)
        session_tell(self->base.app, NEWS_NOTE, say("%s says no.", player_label(&self->friend)));
}

bool peer_hear(peer *self, const wire_line *line) {
    if (line->word == WIRE_CLOCK && !self->is_host)
        hear_clocks(self, line);
    self->knows_passes |= line->word == WIRE_PASSES;
    if (line->word == WIRE_CLOCK || line->word == WIRE_PASSES)
        return self->is_host == (line->word == WIRE_PASSES);
    if (line->word == WIRE_GAME || self->awaits_game)
        return line->word == WIRE_GAME && agree_on_game(self, line);
    if (line->word == WIRE_MOVE || line->word == WIRE_CHOOSE)
        return agree_on_turn(self, line);
    if (line->word == WIRE_RESIGN)
        agree_on_resignation(self, line->numbers[0]);
    else if (line->word == WIRE_UNDO || line->word == WIRE_REMATCH)
        hear_question(self, line);
    else
        hear_answer(self, line->word == WIRE_YES);
    return true;
}
