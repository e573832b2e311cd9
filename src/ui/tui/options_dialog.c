/* The options panel: size, K and players. */
#include "ui/tui/ui.h"

#include "app/game_facts.h"

#include <curses.h>
#include <string.h>

typedef enum {
    FIELD_GAME,
    FIELD_ROWS,
    FIELD_COLUMNS,
    FIELD_K,
    FIELD_X,
    FIELD_O,
    FIELDS
} form_field;

static const struct {
    const char *name;
    ttt_rules rules;
} PRESETS[] = {{"classic", {3, 3, 3}},
               {"4x4", {4, 4, 4}},
               {"four on 6x6", {6, 6, 4}},
               {"gomoku", {15, 15, 5}}};

enum { PRESET_COUNT = sizeof PRESETS / sizeof *PRESETS, MOST_PLAYERS = 32 };

/* The index of the preset that has these rules, or -1. */
static int preset_of(ttt_rules rules) {
    int index = PRESET_COUNT - 1;
    while (index >= 0 && !same_rules(PRESETS[index].rules, rules))
        index--;
    return index;
}

static void describe(const ui *self, dialog_text *out) {
    static const char *const LABELS[FIELDS] = {"Game", "Rows", "Columns", "In a row", "X", "O"};
    const options_form *form = &self->form;
    const int preset = preset_of(form->rules);
    const message values[FIELDS] = {say("%s", preset < 0 ? "custom" : PRESETS[preset].name),
                                    say("%d", form->rules.rows),
                                    say("%d", form->rules.columns),
                                    say("%d", form->rules.k),
                                    say("%s", form->names[SEAT_X]),
                                    say("%s", form->names[SEAT_O])};
    out->title = "Options";
    out->focus = form->field;
    out->highlights = true;
    for (int field = 0; field < FIELDS; field++) {
        const bool selected = field == form->field;
        dialog_add(out, say("%-8s %c %.23s%s", LABELS[field], selected ? '<' : ' ',
                            values[field].text, selected ? " >" : ""));
    }
    dialog_add(out, (message){0});
    dialog_add(out, say(same_rules(form->rules, ttt_game_rules(self->judge->now.game))
                            ? "This game goes on."
                            : "A new game starts; u undoes that."));
}

static const char *next_player(const ui *self, const char *name, int step) {
    const char *names[MOST_PLAYERS];
    int count = 0;
    while (count < MOST_PLAYERS - SEATS && (names[count] = player_name_at(count)))
        count++;
    for (seat place = SEAT_X; place < SEATS; place++)
        if (self->engines[place])
            names[count++] = self->engines[place];
    for (int i = count - 1; i >= 0; i--)
        if (strcmp(names[i], name) == 0)
            return names[(i + step + count) % count];
    return name;
}

static int *number_in(options_form *form) {
    if (form->field == FIELD_ROWS)
        return &form->rules.rows;
    return form->field == FIELD_COLUMNS ? &form->rules.columns : &form->rules.k;
}

/* K follows the size, up to gomoku's five, until the user has set it apart. */
static void set_number(options_form *form, int value) {
    ttt_rules *rules = &form->rules;
    const bool follows = rules->k == clamp(ttt_default_k(rules->rows, rules->columns), 1, 5);
    *number_in(form) = clamp(value, 1, TTT_MAX_SIDE);
    if (follows && form->field != FIELD_K)
        rules->k = clamp(ttt_default_k(rules->rows, rules->columns), 1, 5);
    rules->k = clamp(rules->k, 1, rules->rows > rules->columns ? rules->rows : rules->columns);
}

static void change(ui *self, int step) {
    options_form *form = &self->form;
    if (form->field == FIELD_GAME) {
        const int preset = preset_of(form->rules);
        form->rules = PRESETS[preset < 0 ? 0 : (preset + step + PRESET_COUNT) % PRESET_COUNT].rules;
    } else if (form->field >= FIELD_X) {
        const char **name = &form->names[form->field == FIELD_X ? SEAT_X : SEAT_O];
        *name = next_player(self, *name, step);
    } else {
        set_number(form, *number_in(form) + step);
    }
}

static void type_digit(options_form *form, int digit) {
    if (form->field == FIELD_GAME || form->field >= FIELD_X)
        return;
    form->typed = form->typed * 10 + digit <= TTT_MAX_SIDE ? form->typed * 10 + digit : digit;
    set_number(form, form->typed);
}

static void apply(ui *self) {
    self->open = NULL;
    if (same_rules(self->form.rules, ttt_game_rules(self->judge->now.game)))
        referee_seat(self->judge, self->form.names, &self->notice);
    else
        start_new_game(self, self->form.rules, self->form.names);
}

static void press(ui *self, int key) {
    options_form *form = &self->form;
    key = as_arrow(key);
    if (key >= '0' && key <= '9') {
        type_digit(form, key - '0');
        return;
    }
    form->typed = 0;
    if (key == KEY_UP || key == KEY_DOWN || key == '\t')
        form->field = (form->field + (key == KEY_UP ? FIELDS - 1 : 1)) % FIELDS;
    else if (key == KEY_LEFT || key == KEY_RIGHT || key == ' ')
        change(self, key == KEY_LEFT ? -1 : 1);
    else if (key == KEY_ENTER)
        apply(self);
    else if (key == KEY_ESCAPE || key == 'o')
        self->open = NULL;
}

void options_open(ui *self) {
    static const dialog OPTIONS = {describe, press, "arrows=change|Esc=cancel|Enter=accept", false};
    const sitting *now = &self->judge->now;
    self->form = (options_form){.rules = ttt_game_rules(now->game),
                                .names = {now->names[SEAT_X], now->names[SEAT_O]}};
    self->open = &OPTIONS;
}
