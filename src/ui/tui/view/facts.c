/* The facts around the board: in a panel on either side, or on two lines above it. */
#include "ui/tui/view/scene.h"

#include "app/cell_names.h"
#include "app/clocks/timekeeper.h"
#include "app/peer/peer.h"
#include "app/storage/saving.h"
#include "ui/review_words.h"
#include "ui/wording.h"

enum { MOVES_ON_A_LINE = 6, MOVES_AHEAD = 2, WIDE_LINE = 70 };

static const char CHANGE_HINT[] = "(o to change)";

static int draw_status(const snapshot *now, int y, int x, int end) {
    const message status = standing_in_words(now);
    const bool has_side = status.text[1] == ' ';
    return paint_text(y, x, end, status.text,
                      A_BOLD | (has_side ? side_ink((ttt_mark)status.text[0]) : A_NORMAL));
}

/* Returns the column after them and their gap. The one that runs stands out. */
static int draw_clocks(const scene *it, int y, int x, int end) {
    const game_clock *clocks = clocks_on_show(it->app);
    for (side_id side = SIDE_X; clocks && side < SIDES; side++)
        x = paint_text(
                y, x, end,
                say("%c %s", mark_of(side), time_in_words(clock_left(clocks, side)).text).text,
                side_ink(mark_of(side)) |
                    (clocks->is_running && side == clocks->actor ? A_REVERSE : A_NORMAL)) +
            1 + (side == SIDE_O);
    return x;
}

static message activity(const scene *it) {
    static const char *const LINKS[] = {[LINK_NONE] = "",           [LINK_CALLING] = "calling",
                                        [LINK_WAITING] = "waiting", [LINK_CONNECTED] = "connected",
                                        [LINK_LOST] = "link lost",  [LINK_GONE] = "friend left"};
    const job_kind *work = session_job(it->app);
    const char *mode = session_mode(it->app)->kind->name;
    if (work)
        return say("%s%-3.*s", work->doing, 1 + it->app->ticks % 3, "...");
    const message winner = winner_in_words(it->now);
    if (said(&winner) && !mode[0])
        return winner;
    const bool waits = computer_waits(it->now);
    return say("%s", mode[0] ? mode : waits ? "waiting" : LINKS[peer_of(it->app)->state]);
}

static const char *short_name(const scene *it, side_id side) {
    const open_game *game = &it->now->open;
    const player_id *who = &game->setup.players[side];
    const char *recorded =
        ttt_tree_text(game->tree, TTT_ROOT, side == SIDE_X ? TTT_TEXT_PLAYER_X : TTT_TEXT_PLAYER_O);
    if (game->is_record && !game->is_touched && recorded[0])
        return recorded; /* a record that is only being looked at */
    return short_label(who);
}

static int draw_player(const scene *it, side_id side, int y, int x, int end) {
    x = paint_text(y, x, end, say("%c", mark_of(side)).text, side_ink(mark_of(side)) | A_BOLD);
    x = paint_text(y, x + 1, end, short_name(it, side), A_NORMAL);
    if (it->style == STYLE_STONES && glyph("●", NULL) && x + 2 <= end)
        draw_mark(it, (area){y, ++x, 1, 1}, mark_of(side), side_ink(mark_of(side)));
    return x + (it->style == STYLE_STONES);
}

static void draw_change_hint(const scene *it, int y, int x, int end) {
    if (context_of(it->app) & IN_CHOICE || is_linked(it->app))
        return;
    paint_text(y, x, end, CHANGE_HINT, A_DIM);
    add_target(it, (area){y, x, 1, text_width(CHANGE_HINT)}, TARGET_KEY, 'o');
}

static void draw_score(const scene *it, int y, int x, int end) {
    const score total = it->now->score;
    const bool has_names = goes_by_names(&it->now->open.setup);
    int column = x + text_width("ties ");
    for (side_id side = SIDE_X; side < SIDES && has_names; side++)
        column = clamp(x + text_width(short_name(it, side)) + text_width("X  "), column,
                       end - text_width("999"));
    for (side_id side = SIDE_X; side < SIDES; side++, y++) {
        paint_text(y, x, end, say("%c", mark_of(side)).text, side_ink(mark_of(side)) | A_BOLD);
        paint_text(y, x + 2, column - 1, has_names ? short_name(it, side) : "", A_NORMAL);
        paint_text(y, column, end, say("%d", total.wins[side]).text, A_NORMAL);
    }
    paint_text(y, x, end, say("%-*s%d", column - x, "ties", total.draws).text, A_NORMAL);
}

static void draw_left_panel(const scene *it, area room) {
    const game_setup *setup = &it->now->open.setup;
    const int end = room.x + room.width;
    int y = room.y;
    paint_text(y++, room.x, end, title_of(setup).text, A_BOLD);
    paint_text(y++, room.x, end, size_in_words(it->now->game).text, A_NORMAL);
    const message goal = goal_in_words(it->now->game);
    const char *rest = goal.text;
    paint_text(y++, room.x, end, take_line(&rest, room.width).text, A_NORMAL);
    paint_text(y, room.x, end, rest, A_NORMAL);
    paint_text(++y, room.x, end, "Players", A_BOLD);
    for (side_id side = SIDE_X; side < SIDES; side++)
        draw_player(it, side, ++y, room.x, end);
    draw_change_hint(it, ++y, room.x, end);
    y++;
    paint_text(++y, room.x, end, "Score", A_BOLD);
    draw_score(it, y + 1, room.x, end);
}

static void draw_move(const scene *it, int index, int y, area room) {
    const snapshot *now = it->now;
    const ttt_mark side = ttt_game_mover(now->game, index);
    const int end = room.x + room.width;
    const int ply = ttt_game_ply(now->game);
    const attr_t style = index >= ply ? A_DIM : A_NORMAL;
    int x = paint_text(y, room.x, end, say("%2d. ", index + 1).text, A_DIM);
    x = paint_text(y, x, end, say("%c", side).text, side_ink(side) | style);
    x = paint_text(y, x + 1, end, name_of(now->game, ttt_game_move(now->game, index)).text,
                   index == ply - 1 && ply < now->played ? A_REVERSE : style);
    if (now->branches > 0 && index + 1 == now->fork_ply) {
        paint_text(y, x + 1, end, say("%d/%d", now->branch, now->branches).text, A_DIM);
        add_target(it, (area){y, x + 1, 1, end - x}, TARGET_KEY, ']');
        room.width = x - room.x;
    }
    add_target(it, (area){y, room.x, 1, room.width}, TARGET_PLY, index + 1);
}

void draw_panels(const scene *it) {
    const area room = it->plan->right;
    const int end = room.x + room.width;
    draw_left_panel(it, it->plan->left);
    draw_status(it->now, room.y, room.x, end);
    paint_text(room.y + 1, room.x, end, activity(it).text, A_NORMAL);
    if (saving_is_behind(it->app))
        paint_text(room.y + 2, room.x, end, "not saved", ink_of(INK_BAD) | A_BOLD);
    draw_clocks(it, room.y + 3, room.x, it->plan->width);
    /* While stepping through a game, the next moves are in view too. */
    const int list_y = room.y + 5;
    const int rows = room.y + room.height - list_y;
    const int last = clamp(clamp(ttt_game_ply(it->now->game) + MOVES_AHEAD, rows, TTT_MAX_CELLS), 0,
                           it->now->played);
    const int first = clamp(last - rows, 0, last);
    if (last > 0)
        paint_text(list_y - 1, room.x, end, "Moves", A_BOLD);
    for (int index = first; index < last; index++)
        draw_move(it, index, list_y + index - first, room);
}

static message move_with_grade(const scene *it, int index) {
    return say("%s%s", name_of(it->now->game, ttt_game_move(it->now->game, index)).text,
               grade_mark(grade_of(it, index)));
}

static void draw_latest_moves(const scene *it, int y, int x, int end, bool at_right) {
    const int ply = ttt_game_ply(it->now->game);
    int first = ply;
    int width = -1;
    while (first > 0 && first > ply - MOVES_ON_A_LINE &&
           width + 1 + text_width(move_with_grade(it, first - 1).text) <= end - x)
        width += 1 + text_width(move_with_grade(it, --first).text);
    x = at_right ? end - width : x;
    for (int index = first; index < ply; index++) {
        const int from = x;
        x = paint_text(y, x, end, move_with_grade(it, index).text,
                       side_ink(ttt_game_mover(it->now->game, index))) +
            1;
        add_target(it, (area){y, from, 1, x - from}, TARGET_PLY, index + 1);
    }
}

void draw_headline(const scene *it, area room) {
    const int end = room.x + room.width;
    const message busy = activity(it);
    int x = draw_status(it->now, room.y, room.x, end) + (room.width > LEAST_WIDTH ? 2 : 1);
    x = paint_text(room.y, draw_clocks(it, room.y, x, end), end, goal_in_words(it->now->game).text,
                   A_NORMAL);
    if (said(&busy) && x + 2 + text_width(busy.text) <= end + 3)
        x = paint_text(room.y, x + 2, end + 3 > it->plan->width ? it->plan->width : end + 3,
                       busy.text, A_NORMAL);
    if (room.height > 1)
        draw_latest_moves(it, room.y + room.height - 1, room.x, end, false);
    else
        draw_latest_moves(it, room.y, x + 2, end, true);
}

void draw_players_line(const scene *it, area line) {
    const game_setup *setup = &it->now->open.setup;
    const score total = it->now->score;
    const int end = line.x + line.width;
    const message tally = say("%d-%d", total.wins[SIDE_X], total.wins[SIDE_O]);
    const message shown =
        line.width >= WIDE_LINE ? say("Score %s, ties %d", tally.text, total.draws) : tally;
    const int tally_x = end - text_width(shown.text);
    message title = title_of(setup);
    if (setup->variant > 0 && line.width >= WIDE_LINE)
        say_more(&title, " %s", size_in_words(it->now->game).text);
    int x = line.x;
    if (line.width >= text_width(title.text) + text_width("  X human  O medium  0-0"))
        x = paint_text(line.y, x, end, title.text, A_BOLD) + 2;
    const int needs = text_width(short_name(it, SIDE_O)) + 5;
    x = draw_player(it, SIDE_X, line.y, x, clamp(tally_x - needs, (x + tally_x) / 2, end));
    x = draw_player(it, SIDE_O, line.y, x + 2, tally_x - 1);
    if (tally_x - x > text_width(CHANGE_HINT) + 2)
        draw_change_hint(it, line.y, x + 2, end);
    paint_text(line.y, tally_x, end, shown.text, A_NORMAL);
}
