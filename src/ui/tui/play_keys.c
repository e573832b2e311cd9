/* The keys of the game itself. */
#include "ui/tui/ui.h"

#include "app/game_facts.h"

#include <curses.h>

bool is_accept_key(int key) {
    return key == KEY_ENTER || key == ' ';
}

int as_arrow(int key) {
    switch (key) {
    case 'h':
        return KEY_LEFT;
    case 'j':
        return KEY_DOWN;
    case 'k':
        return KEY_UP;
    case 'l':
        return KEY_RIGHT;
    default:
        return key;
    }
}

void centre_cursor(ui *self) {
    const ttt_rules rules = ttt_game_rules(self->judge->now.game);
    self->cursor = (ttt_cell){(rules.rows - 1) / 2, (rules.columns - 1) / 2};
    self->plan.first = (ttt_cell){-1, -1};
}

void start_new_game(ui *self, ttt_rules rules, const char *const names[SEATS]) {
    const bool had_moves = !is_blank(self->judge->now.game);
    if (!referee_new_game(self->judge, rules, names, &self->notice))
        return;
    centre_cursor(self);
    if (had_moves)
        self->notice = say("New game; u brings the old one back.");
}

static void move_cursor(ui *self, int down, int across) {
    const ttt_rules rules = ttt_game_rules(self->judge->now.game);
    self->cursor.row = clamp(self->cursor.row + down, 0, rules.rows - 1);
    self->cursor.column = clamp(self->cursor.column + across, 0, rules.columns - 1);
}

static void place(ui *self) {
    referee *judge = self->judge;
    if (judge->paused && referee_computer_to_move(judge))
        judge->paused = false;
    else
        referee_play(judge, self->cursor, &self->notice);
}

static void click(ui *self, keypress pressed) {
    ttt_cell cell;
    if (!layout_hit(&self->plan, pressed.y, pressed.x, &cell))
        return;
    self->cursor = cell;
    if (!self->judge->paused || !referee_computer_to_move(self->judge))
        place(self);
}

static void undo(ui *self) {
    const ttt_rules before = ttt_game_rules(self->judge->now.game);
    referee_undo(self->judge, &self->notice);
    if (!same_rules(before, ttt_game_rules(self->judge->now.game)))
        centre_cursor(self);
}

static void browse(ui *self, int ply) {
    const ttt_game *game = self->judge->now.game;
    referee_browse(self->judge, ply);
    if (ttt_game_ply(game) > 0 && !layout_shows(&self->plan, last_move(game)))
        self->cursor = last_move(game); /* a board that scrolls must show the move */
}

static void ask_for_tip(ui *self) {
    referee *judge = self->judge;
    if (ttt_game_state(judge->now.game) != TTT_CONTINUE)
        self->notice = say("The game is over: v reviews it.");
    else if (referee_due_job(judge) == JOB_MOVE)
        self->notice = say("Ask again when it is your turn.");
    else
        judge->coach.wants_tip = true;
}

void play_press(ui *self, keypress pressed) {
    referee *judge = self->judge;
    const int key = as_arrow(pressed.key);
    switch (key) {
    case KEY_UP:
    case KEY_DOWN:
        move_cursor(self, key == KEY_UP ? -1 : 1, 0);
        break;
    case KEY_LEFT:
    case KEY_RIGHT:
        move_cursor(self, 0, key == KEY_LEFT ? -1 : 1);
        break;
    case KEY_ENTER:
    case ' ':
        place(self);
        break;
    case KEY_MOUSE:
        click(self, pressed);
        break;
    case 'u':
        undo(self);
        break;
    case 'r':
        referee_redo(judge, &self->notice);
        break;
    case ',':
    case '.':
        browse(self, ttt_game_ply(judge->now.game) + (key == ',' ? -1 : 1));
        break;
    case KEY_HOME:
    case KEY_END:
        browse(self, key == KEY_HOME ? 0 : TTT_MAX_CELLS);
        break;
    case 'n':
        start_new_game(self, ttt_game_rules(judge->now.game), judge->now.names);
        break;
    case 'o':
        options_open(self);
        break;
    case 't':
        ask_for_tip(self);
        break;
    case 'a':
        judge->coach.analysing = !judge->coach.analysing;
        break;
    case 'v':
        review_open(self);
        break;
    case 's':
        save_open(self);
        break;
    case '?':
        help_open(self);
        break;
    default:
        break;
    }
}
