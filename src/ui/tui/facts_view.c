/* The facts around the board: in a panel on either side, or on two lines above it. */
#include "ui/tui/view.h"

#include "ui/wording.h"

#include <ttt/notation.h>

#include <string.h>

enum { MOVES_ON_A_LINE = 6, MOVES_AHEAD = 2 };

static int draw_status(const ttt_game *game, int y, int x, int end) {
    attr_t style = A_BOLD;
    if (ttt_game_state(game) == TTT_CONTINUE)
        style |= side_ink(ttt_game_turn(game));
    else if (ttt_game_state(game) == TTT_WIN)
        style |= side_ink(ttt_game_winner(game));
    return paint_text(y, x, end, status_in_words(game).text, style);
}

static message activity(const referee *judge) {
    static const char *const WORDS[] = {[JOB_MOVE] = "thinking",
                                        [JOB_TIP] = "thinking",
                                        [JOB_ANALYSIS] = "analysing",
                                        [JOB_REVIEW] = "reviewing"};
    const job_kind kind = judge->thinker.task.kind;
    if (kind != JOB_NONE)
        return say("%s%-3.*s", WORDS[kind], 1 + judge->ticks % 3, "...");
    if (judge->coach.reviewing)
        return say("review");
    return judge->paused && referee_computer_to_move(judge) ? say("waiting") : (message){0};
}

/* An engine goes by the last part of its command, which is where commands differ. */
static const char *short_name(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash && slash[1] ? slash + 1 : name;
}

static int draw_player(const referee *judge, seat place, int y, int x, int end) {
    paint_char(y, x, (char)side_at(place), side_ink(side_at(place)) | A_BOLD);
    return paint_text(y, x + 2, end, short_name(judge->now.names[place]), A_NORMAL);
}

static void draw_left_panel(const referee *judge, area room) {
    const ttt_rules rules = ttt_game_rules(judge->now.game);
    const score total = referee_score(judge);
    const int end = room.x + room.width;
    int y = room.y;
    paint_text(y++, room.x, end, "Tic-tac-toe", A_BOLD);
    paint_text(y++, room.x, end, say("%dx%d", rules.rows, rules.columns).text, A_NORMAL);
    paint_text(y++, room.x, end, say("%d in a row", rules.k).text, A_NORMAL);
    paint_text(++y, room.x, end, "Players", A_BOLD);
    for (seat place = SEAT_X; place < SEATS; place++)
        draw_player(judge, place, ++y, room.x, end);
    paint_text(++y, room.x, end, "(o to change)", A_DIM);
    y++;
    paint_text(++y, room.x, end, "Score", A_BOLD);
    for (seat place = SEAT_X; place < SEATS; place++) {
        paint_char(++y, room.x, (char)side_at(place), side_ink(side_at(place)) | A_BOLD);
        paint_text(y, room.x + 5, end, say("%d", total.wins[place]).text, A_NORMAL);
    }
    paint_text(++y, room.x, end, say("ties %d", total.draws).text, A_NORMAL);
}

static void draw_move(const ui *self, int index, int y, area room) {
    const ttt_game *game = self->judge->now.game;
    const ttt_mark side = ttt_game_mover(game, index);
    const int end = room.x + room.width;
    const int ply = ttt_game_ply(game);
    const attr_t style = index >= ply ? A_DIM : A_NORMAL;
    const bool points = index == ply - 1 && ply < self->judge->now.reached;
    int x = paint_text(y, room.x, end, say("%2d. ", index + 1).text, style);
    paint_char(y, x, (char)side, side_ink(side) | style);
    x = paint_text(y, x + 2, end, ttt_cell_name(ttt_game_move(game, index)).text,
                   points ? A_REVERSE : style);
    if (is_marked_mistake(self, index))
        paint_text(y, x + 1, end, end - x > 7 ? "mistake" : "??", ink_of(INK_BAD) | A_BOLD);
}

static void draw_right_panel(const ui *self, area room) {
    const referee *judge = self->judge;
    const ttt_game *game = judge->now.game;
    const int end = room.x + room.width;
    draw_status(game, room.y, room.x, end);
    paint_text(room.y + 1, room.x, end, activity(judge).text, A_NORMAL);
    /* While stepping through a game, the next moves are in view too. */
    const int list_y = room.y + 5;
    const int rows = room.y + room.height - list_y;
    const int last =
        clamp(clamp(ttt_game_ply(game) + MOVES_AHEAD, rows, TTT_MAX_CELLS), 0, judge->now.reached);
    const int first = clamp(last - rows, 0, last);
    if (last > 0)
        paint_text(list_y - 1, room.x, end, "Moves", A_BOLD);
    for (int index = first; index < last; index++)
        draw_move(self, index, list_y + index - first, room);
}

static void draw_latest_moves(const ui *self, int x, int end) {
    const ttt_game *game = self->judge->now.game;
    const int ply = ttt_game_ply(game);
    for (int index = ply - 1; index >= 0 && index >= ply - MOVES_ON_A_LINE; index--) {
        const message name = say("%s%s", ttt_cell_name(ttt_game_move(game, index)).text,
                                 is_marked_mistake(self, index) ? "??" : "");
        const int from = end - (int)strlen(name.text);
        if (from < x)
            return;
        paint_text(0, from, end, name.text, side_ink(ttt_game_mover(game, index)));
        end = from - 1;
    }
}

static void draw_lines(const ui *self) {
    const referee *judge = self->judge;
    const int end = self->plan.width;
    const message busy = activity(judge);
    int x = draw_status(judge->now.game, 0, 0, end);
    x = paint_text(0, x + (end > LEAST_WIDTH ? 2 : 1), end,
                   say("%d in a row", ttt_game_rules(judge->now.game).k).text, A_NORMAL);
    if (said(&busy))
        x = paint_text(0, x + 2, end, busy.text, A_NORMAL);
    draw_latest_moves(self, x + 2, end);

    const int y = self->plan.players_y;
    if (y < 0)
        return;
    const score total = referee_score(judge);
    const message tally = say("%d-%d", total.wins[SEAT_X], total.wins[SEAT_O]);
    const message full = say("Score %s, ties %d", tally.text, total.draws);
    const char *shown = end >= 60 ? full.text : tally.text;
    const int tally_x = end - (int)strlen(shown);
    x = draw_player(judge, SEAT_X, y, 0, tally_x / 2);
    x = draw_player(judge, SEAT_O, y, x + 2, tally_x - 1);
    if (tally_x - x > (int)strlen("  (o to change)"))
        paint_text(y, x + 2, end, "(o to change)", A_DIM);
    paint_text(y, tally_x, end, shown, A_NORMAL);
}

void draw_facts(const ui *self) {
    if (self->plan.has_panels) {
        draw_left_panel(self->judge, self->plan.left);
        draw_right_panel(self, self->plan.right);
    } else {
        draw_lines(self);
    }
}
