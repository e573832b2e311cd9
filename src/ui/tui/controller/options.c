/* The options: the board, the players, the look, and a friend on another machine. */
#include "ui/tui/controller/dialogs.h"

#include "app/peer/connection.h"
#include "app/peer/peer.h"
#include "ui/game_actions.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    FIELD_GAME,
    FIELD_ROWS,
    FIELD_COLUMNS,
    FIELD_K,
    FIELD_X,
    FIELD_O,
    FIELD_RULE,
    FIELD_OPENING,
    FIELD_FRIEND,
    FIELD_NAME,
    FIELD_SECOND_NAME,
    FIELD_ALTERNATE,
    FIELD_STYLE,
    FIELD_NUMBERS,
    FIELD_ROWS_FROM,
    FIELDS
} form_field;

static const struct {
    const char *label;
    setting_id setting; /* if it is one that is chosen from a list */
    const char *note;
} FIELD_TABLE[FIELDS] = {
    [FIELD_GAME] = {.label = "Game"},
    [FIELD_ROWS] = {.label = "Rows"},
    [FIELD_COLUMNS] = {.label = "Columns"},
    [FIELD_K] = {.label = "In a row"},
    [FIELD_X] = {.label = "X"},
    [FIELD_O] = {.label = "O"},
    [FIELD_RULE] = {.label = "Rule"},
    [FIELD_OPENING] = {.label = "Opening",
                       .note = "In swap2 one player opens, and the other picks a side."},
    [FIELD_FRIEND] = {.label = "Friend", .note = "Play somebody on another machine."},
    [FIELD_NAME] = {.label = "Name", .note = "Type your name."},
    [FIELD_SECOND_NAME] = {.label = "2nd name", .note = "Name a second person at this keyboard."},
    [FIELD_ALTERNATE] = {"Swap X/O", SETTING_ALTERNATE, "Change sides at each new game."},
    [FIELD_STYLE] = {.label = "Style", .setting = SETTING_STYLE},
    [FIELD_NUMBERS] = {"Numbers", SETTING_NUMBERS, "Number the marks in the order played."},
    [FIELD_ROWS_FROM] = {"Row 1 at", SETTING_ROWS_FROM, "Gomoku clubs count from the bottom."},
};

/* After the classic board, each is one on which the first player can force a win, or none is known.
 */
static const struct {
    const char *name;
    ttt_rules rules;
    ttt_rule rule;
} PRESETS[] = {
    {"classic", {3, 3, 3}, TTT_FREESTYLE},     {"three on 3x4", {3, 4, 3}, TTT_FREESTYLE},
    {"four on 6x6", {6, 6, 4}, TTT_FREESTYLE}, {"five on 11x11", {11, 11, 5}, TTT_FREESTYLE},
    {"gomoku", {15, 15, 5}, TTT_FREESTYLE},    {"exact gomoku", {15, 15, 5}, TTT_EXACT},
    {"renju", {15, 15, 5}, TTT_RENJU},         {"caro", {15, 15, 5}, TTT_CARO}};

enum { PRESET_COUNT = sizeof PRESETS / sizeof *PRESETS };

typedef enum { FRIEND_AS_IT_IS, FRIEND_HOST, FRIEND_JOIN, FRIEND_CHOICES } friend_choice;

/* What the options hold until they are accepted. */
static struct {
    game_setup setup, opened; /* the game may change meanwhile, and must not be changed back */
    settings prefs;
    int friend;
    int typed;             /* the number being typed into the field; 0 if none */
    form_field typed_name; /* the one that is in the dialog's text field */
    text_field other_name;
} form;

static bool is_name(int field) {
    return field == FIELD_NAME || field == FIELD_SECOND_NAME;
}

static const char *name_in(const ui *self, form_field field) {
    return field == form.typed_name ? self->typed.text : form.other_name.text;
}

static const char *second_name(const session *app) {
    return people_here(setup_of(app)) == SIDES ? setup_of(app)->players[second_side(app)].name : "";
}

/* The two names take turns in the dialog's one text field. */
static void follow_focus(ui *self) {
    self->is_typing = is_name(self->focus);
    if (!self->is_typing || self->focus == (int)form.typed_name)
        return;
    const text_field other = form.other_name;
    form.other_name = self->typed;
    self->typed = other;
    form.typed_name = (form_field)self->focus;
}

static int cycled(int index, int step, int count) {
    return (index + step + count) % count;
}

/* The index of the preset that has this board, or -1. The variants follow them, at any size. */
static int preset_of(const game_setup *setup) {
    int index = PRESET_COUNT - 1;
    if (setup->variant > 0)
        return index + setup->variant;
    while (index >= 0 &&
           !(same_rules(PRESETS[index].rules, setup->rules) && PRESETS[index].rule == setup->rule))
        index--;
    return index;
}

/* The form's size and K, with the columns of one layer only. Returns how many layers there are. */
static int layer_of_form(ttt_rules *out) {
    ttt_game *game = NULL;
    const int layers = setup_empty_game(&form.setup, &game) == TTT_OK ? ttt_game_layers(game) : 1;
    ttt_game_free(game);
    *out = form.setup.rules;
    out->columns /= layers;
    return layers;
}

static int *number_in(ttt_rules *rules, form_field field) {
    return field == FIELD_ROWS      ? &rules->rows
           : field == FIELD_COLUMNS ? &rules->columns
                                    : &rules->k;
}

/* K follows the size as it does on the command line, until the user has set it apart. */
static game_setup with_number(form_field field, int value) {
    game_setup next = form.setup;
    next.rules.k = 0;
    const bool follows = field != FIELD_K && form.setup.rules.k == setup_rules(&next).k;
    const bool is_solid = layer_of_form(&next.rules) > 1;
    value = clamp(value, 1, TTT_MAX_SIDE);
    *number_in(&next.rules, field) = value;
    next.rules.k = follows ? 0
                           : clamp(next.rules.k, 1,
                                   next.rules.rows > next.rules.columns ? next.rules.rows
                                                                        : next.rules.columns);
    if (is_solid)
        next.rules = (ttt_rules){value, value, 0};
    next.rules = setup_rules(&next);
    return next;
}

static bool is_a_game(game_setup setup) {
    return setup.variant == 0 ||
           ttt_variant_shape(setup.variant, &setup.rules, setup.rule, NULL) == TTT_OK;
}

/* Whether the variant leaves no choice in a field. */
static bool is_fixed(form_field field) {
    ttt_rules rules;
    if (field < FIELD_ROWS || field > FIELD_K)
        return form.setup.variant > 0 && (field == FIELD_RULE || field == FIELD_OPENING);
    layer_of_form(&rules);
    return !is_a_game(with_number(field, *number_in(&rules, field) - 1)) &&
           !is_a_game(with_number(field, *number_in(&rules, field) + 1));
}

static message player_in_words(const player_id *who) {
    const message level = say("level%d", player_level(who));
    if (player_level(who) == 0)
        return say("%s", short_label(who));
    const char *word = player_at_level(player_level(who)).word;
    return strcmp(word, level.text) == 0 ? level : say("%s (%s)", level.text, word);
}

static message value_of(const ui *self, form_field field) {
    static const char *const FRIENDS[][FRIEND_CHOICES] = {{"none", "host a game", "join a game"},
                                                          {"play on", "leave"}};
    ttt_rules rules;
    switch (field) {
    case FIELD_GAME:
        if (form.setup.variant > 0)
            return say("%s", ttt_variant_name(form.setup.variant));
        return say("%s",
                   preset_of(&form.setup) < 0 ? "custom" : PRESETS[preset_of(&form.setup)].name);
    case FIELD_ROWS:
    case FIELD_COLUMNS:
    case FIELD_K:
        layer_of_form(&rules);
        return say("%d%s", *number_in(&rules, field), is_fixed(field) ? " (fixed)" : "");
    case FIELD_RULE:
        return say("%s", is_fixed(field) ? "(its own)" : ttt_rule_name(form.setup.rule));
    case FIELD_OPENING:
        return say(form.setup.swap2 ? "swap2" : is_fixed(field) ? "free (fixed)" : "free");
    case FIELD_FRIEND:
        return say("%s", FRIENDS[is_linked(self->app) && form.friend < FRIEND_JOIN][form.friend]);
    case FIELD_NAME:
    case FIELD_SECOND_NAME:
        return say("%s", name_in(self, field));
    case FIELD_X:
    case FIELD_O:
        return player_in_words(&form.setup.players[field - FIELD_X]);
    default:
        return say("%s", setting_text(&form.prefs, FIELD_TABLE[field].setting));
    }
}

static message line(const ui *self, int index) {
    const bool has_arrows = index == self->focus && !is_name(index) && !is_fixed((form_field)index);
    const message value =
        index == self->focus && self->is_typing ? (message){0} : value_of(self, (form_field)index);
    return say("%-8s %c %s%s", FIELD_TABLE[index].label, has_arrows ? '<' : ' ', value.text,
               has_arrows ? " >" : "");
}

static bool changes_board(void) {
    return !same_board(&form.setup, &form.opened) || form.setup.swap2 != form.opened.swap2;
}

/* Nobody should come to a board that cannot be won without being told. */
static message draw_warning(void) {
    game_setup flat = form.setup;
    flat.variant = 0;
    /* Of a variant nothing is known, but that a longer line than its usual one is hard to make. */
    const bool is_variant = form.setup.variant > 0;
    if (!changes_board() || livelier_k(&flat) == 0 ||
        (is_variant && (flat.rules.k <= usual_rules(form.setup.variant, (ttt_rules){0}).k ||
                        layer_of_form(&(ttt_rules){0}) > 1)))
        return (message){0};
    return say("%s: choose fewer in a row%s.",
               is_variant ? "Draws may be common" : draw_in_words(flat.rules),
               flat.rules.k > GOMOKU_K ? "" : ", or a larger board");
}

static message outlook(const ui *self) {
    const open_game *game = &referee_look(self->app->judge)->open;
    const bool is_scored = game->is_touched && has_result(game);
    const message warning = draw_warning();
    if (changes_board() || (is_scored && !same_players(&form.setup, &form.opened)))
        return said(&warning) ? warning : say("A new game starts; u undoes that.");
    return say(has_ended(game) ? "This game is over; a change starts a new one."
                               : "This game goes on.");
}

static message ladder_in_words(const player_id *who) {
    const int chosen = player_level(who);
    if (is_auto(who))
        return say("auto follows you, so that you score about half.");
    message words = say("auto ");
    for (int level = 1; level <= TTT_LEVELS; level++) {
        const char *word = player_at_level(level).word;
        say_more(&words, level == chosen ? "[%s]" : " %s ",
                 word + (strncmp(word, "level", strlen("level")) == 0 ? strlen("level") : 0));
    }
    return words;
}

static message note_for(const ui *self) {
    const game_setup *setup = &form.setup;
    if (self->focus == FIELD_X || self->focus == FIELD_O)
        return say("%s  p: a plug-in",
                   ladder_in_words(&setup->players[self->focus - FIELD_X]).text);
    if (self->focus == FIELD_RULE)
        return rule_in_words(setup);
    if (is_fixed((form_field)self->focus))
        return say("%s has no choice here.", title_of(setup).text);
    if (self->focus == FIELD_GAME && setup->variant > 0 && changes_board())
        return rule_in_words(setup);
    if (FIELD_TABLE[self->focus].note)
        return say("%s", FIELD_TABLE[self->focus].note);
    return outlook(self);
}

/* 0 if it is not there. */
static int index_among(const player_id *choices, int count, const player_id *who) {
    while (--count > 0 && !same_player(&choices[count], who))
        continue;
    return count;
}

static player_id next_player(const ui *self, const player_id *present, int step) {
    const player_id named[] = {self->at_start.players[SIDE_X], self->at_start.players[SIDE_O],
                               form.opened.players[SIDE_X], form.opened.players[SIDE_O],
                               form.prefs.opponent};
    player_id choices[2 + TTT_LEVELS + sizeof named / sizeof *named] = {form.prefs.person};
    int count = 1;
    player_parse("auto", &choices[count++], &(message){0});
    for (int level = 1; level <= TTT_LEVELS; level++)
        choices[count++] = player_at_level(level);
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        if (is_external(&named[i]) && index_among(choices, count, &named[i]) == 0)
            choices[count++] = named[i];
    if (people_here(&form.setup) > 0) /* the name is taken */
        choices[0] = NAMELESS_HUMAN;
    return choices[cycled(index_among(choices, count, present), step, count)];
}

/* What needs five in a row gives way to another K. */
static void fit_to_k(game_setup *setup) {
    const ttt_rules *rules = &setup->rules;
    if (rules->k != GOMOKU_K && ttt_rule_k(setup->rule) != 0)
        setup->rule = TTT_FREESTYLE;
    setup->swap2 &= rules->k == GOMOKU_K;
}

static void set_number(ui *self, int value) {
    const game_setup next = with_number((form_field)self->focus, value);
    if (is_a_game(next))
        form.setup = next;
    fit_to_k(&form.setup);
}

static void change_game(game_setup *setup, form_field field, int step) {
    int games = PRESET_COUNT;
    while (ttt_variant_name(games - PRESET_COUNT + 1))
        games++;
    const int preset = preset_of(setup) < 0 ? 0 : cycled(preset_of(setup), step, games);
    int rules = TTT_FREESTYLE + 1;
    while (ttt_rule_name((ttt_rule)rules))
        rules++;
    if (field == FIELD_GAME && preset >= PRESET_COUNT) {
        *setup = (game_setup){.variant = preset - PRESET_COUNT + 1,
                              .clock = setup->clock,
                              .players = {setup->players[SIDE_X], setup->players[SIDE_O]}};
        setup->rules = setup_rules(setup);
    } else if (field == FIELD_GAME) {
        setup->rules = PRESETS[preset].rules;
        setup->rule = PRESETS[preset].rule;
        setup->variant = 0;
        fit_to_k(setup);
    } else if (field == FIELD_RULE) {
        setup->rule = (ttt_rule)cycled((int)setup->rule, step, rules);
    } else {
        setup->swap2 = !setup->swap2;
    }
    if ((setup->swap2 || ttt_rule_k(setup->rule) != 0) && setup->rules.k != GOMOKU_K)
        setup->rules = (ttt_rules){GOMOKU_SIDE, GOMOKU_SIDE, GOMOKU_K};
}

static void change_field(ui *self, int step) {
    const form_field field = (form_field)self->focus;
    const setting_id setting = FIELD_TABLE[field].setting;
    ttt_rules rules;
    layer_of_form(&rules);
    if (field == FIELD_X || field == FIELD_O)
        form.setup.players[field - FIELD_X] =
            next_player(self, &form.setup.players[field - FIELD_X], step);
    else if (field > FIELD_SECOND_NAME)
        form.prefs.choices[setting] =
            cycled(form.prefs.choices[setting], step, setting == SETTING_STYLE ? STYLES : 2);
    else if (field == FIELD_FRIEND)
        form.friend = cycled(form.friend, step, FRIEND_CHOICES - is_linked(self->app));
    else if (field >= FIELD_ROWS && field <= FIELD_K)
        set_number(self, *number_in(&rules, field) + step);
    else if (!is_name((int)field) && !is_fixed(field))
        change_game(&form.setup, field, step);
}

/* Two people at one keyboard are for that sitting only, and an engine is never remembered. */
static bool apply_to_game(ui *self, message *reply) {
    session *app = self->app;
    const game_setup before = *setup_of(app);
    if (same_players(&form.setup, &form.opened))
        memcpy(form.setup.players, before.players, sizeof before.players);
    const player_id *opponent = &form.setup.players[opponent_side(&form.setup)];
    if (changes_board() ? !start_new_game(app, &form.setup, false, reply)
                        : !same_players(&form.setup, &before) &&
                              !change_players(app, form.setup.players, reply))
        return false;
    if (opponent->kind == PLAYER_BUILT_IN &&
        !same_player(opponent, &before.players[opponent_side(&before)]))
        change_setting(app, SETTING_OPPONENT, opponent->word, reply);
    return true;
}

static bool take_name(ui *self, form_field field, player_id *person) {
    if (player_set_name(person, name_in(self, field), &self->notice))
        return true;
    self->focus = (int)field;
    follow_focus(self);
    return fail(&self->notice, "Not changed: %s.", self->notice.text);
}

static void apply(ui *self) {
    player_id second = NAMELESS_HUMAN;
    if (!take_name(self, FIELD_NAME, &form.prefs.person) ||
        !take_name(self, FIELD_SECOND_NAME, &second))
        return;
    const bool names_second = strcmp(second.name, second_name(self->app)) != 0 &&
                              (second.name[0] || people_here(&form.setup) == SIDES);
    dialog_close(self);
    const bool leaves = is_linked(self->app) && form.friend != FRIEND_AS_IT_IS;
    if (leaves) {
        act(self, (command){.run = connection_leave});
        memcpy(form.setup.players, form.opened.players, sizeof form.setup.players);
    }
    const bool applied = apply_to_game(self, &self->notice);
    const message warning = draw_warning();
    if (applied && said(&warning))
        self->notice = say("%s Press o.", warning.text);
    if (applied && names_second)
        name_second_person(self->app, second.name, &self->notice);
    for (setting_id id = SETTING_NAME; id < SETTINGS; id++)
        if (strcmp(setting_text(&form.prefs, id), setting_text(&self->app->prefs, id)) != 0)
            change_setting(self->app, id, setting_text(&form.prefs, id), &self->notice);
    if (applied && !leaves && form.friend == FRIEND_HOST)
        act(self, (command){.run = host_game, .needs = DEED_OTHER_GAME, .text = ""});
    if (applied && form.friend == FRIEND_JOIN) {
        prompt_open(self, "join ");
        self->notice = say("Type or paste the address and the code that the host shows.");
    }
}

static void ask_for_plugin(ui *self, side_id side) {
    apply(self);
    if (self->open)
        return;
    prompt_open(self, side == second_side(self->app) ? "set opponent plugin:"
                      : side == SIDE_X               ? "set x plugin:"
                                                     : "set o plugin:");
    self->notice = say("Type the name of its file, such as mine.so. It runs with your rights.");
}

static void press(ui *self, int key) {
    const int digit =
        key >= '0' && key <= '9' && self->focus >= FIELD_ROWS && self->focus <= FIELD_K ? key - '0'
                                                                                        : -1;
    form.typed = digit < 0                                 ? 0
                 : form.typed * 10 + digit <= TTT_MAX_SIDE ? form.typed * 10 + digit
                                                           : digit;
    if (digit >= 0)
        set_number(self, form.typed);
    else if (key == PRESS_LEFT || key == PRESS_RIGHT || key == ' ')
        change_field(self, key == PRESS_LEFT ? -1 : 1);
    follow_focus(self);
    if (key == PRESS_ENTER)
        apply(self);
    else if (key == 'p' && (self->focus == FIELD_X || self->focus == FIELD_O))
        ask_for_plugin(self, (side_id)(self->focus - FIELD_X));
    else if (key == PRESS_ESCAPE || key == 'o')
        dialog_close(self);
    else
        self->notice = note_for(self);
}

void options_open(ui *self) {
    static const dialog OPTIONS = {
        DIALOG_BOX, "Options",
        true,       line,
        press,      {{PRESS_UP, "change"}, {PRESS_ESCAPE, "cancel"}, {PRESS_ENTER, "accept"}},
        NULL,       NULL};
    dialog_open(self, &OPTIONS, FIELDS);
    form.setup = form.opened = *setup_of(self->app);
    form.prefs = self->app->prefs;
    form.friend = form.typed = 0;
    form.typed_name = FIELD_NAME;
    type_text(self, form.prefs.person.name);
    snprintf(form.other_name.text, sizeof form.other_name.text, "%s", second_name(self->app));
    self->notice = note_for(self);
}
