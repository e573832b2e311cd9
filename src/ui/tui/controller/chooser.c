/* The list of games: each that there is to play, and then those that were left unfinished. */
#include "ui/tui/controller/dialogs.h"

#include "app/storage/saving.h"
#include "ui/game_actions.h"
#include "ui/wording.h"

#include <ttt/notation.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_CARDS = 16 };

static game_card cards[MOST_CARDS];
static int card_count;
static game_list unfinished;

static void add_card(game_setup setup, const char *sentence, const char *example) {
    game_card *card = &cards[card_count];
    ttt_cell moves[TTT_MAX_CELLS];
    int count = 0;
    if (card_count == MOST_CARDS || setup_empty_game(&setup, &card->example) != TTT_OK)
        return;
    setup = setup_of_game(card->example);
    card->title = say("%s %s", title_of(&setup).text, size_in_words(card->example).text);
    card->sentence = say("%s", sentence);
    ttt_moves_parse(example, moves, &count, NULL);
    for (int i = 0; i < count; i++)
        ttt_game_play(card->example, moves[i]);
    card_count++;
}

static void list_unfinished(const session *app) {
    const game_list kept = saving_kept_games(app);
    unfinished = (game_list){kept.games, 0};
    for (int i = 0; i < kept.count; i++)
        if (kept.games[i].folder == UNFINISHED &&
            strcmp(kept.games[i].name, saving_slot(app).text) != 0)
            unfinished.games[unfinished.count++] = kept.games[i];
}

static void release(void) {
    while (card_count > 0)
        ttt_game_free(cards[--card_count].example);
    free(unfinished.games);
}

static const game_card *card(int index) {
    return index < card_count ? &cards[index] : NULL;
}

static message line(const ui *self, int index) {
    enum { WIDE = 78 };
    return index < card_count
               ? cards[index].title
               : kept_game_in_words(&unfinished.games[index - card_count], self->plan.width < WIDE);
}

static void start(ui *self) {
    game_setup setup = setup_of_game(cards[self->focus].example);
    setup.clock = setup_of(self->app)->clock;
    memcpy(setup.players, setup_of(self->app)->players, sizeof setup.players);
    dialog_close(self);
    if (start_new_game(self->app, &setup, false, &self->notice))
        centre_cursor(self);
}

static void resume(ui *self) {
    const listed_game chosen = unfinished.games[self->focus - card_count];
    dialog_close(self);
    if (session_permits(self->app, DEED_OTHER_GAME, &self->notice) &&
        saving_open_kept(self->app, &chosen, &self->notice)) {
        referee_set_play(self->app->judge, PLAY_GOES_ON);
        centre_cursor(self);
    }
}

/* On a screen too small for the cards, the sentence of the one that is chosen is the notice. */
static void explain(ui *self) {
    self->notice =
        card(self->focus) ? cards[self->focus].sentence : say("A game that was left unfinished.");
}

static void press(ui *self, int key) {
    const int beside = self->focus + ((key == PRESS_RIGHT) - (key == PRESS_LEFT)) * CARD_ROWS;
    if (key == PRESS_ENTER || key == ' ') {
        (card(self->focus) ? start : resume)(self);
    } else if (key == PRESS_ESCAPE || key == 'w') {
        dialog_close(self);
    } else if (key == 'g' || key == 'y') {
        dialog_close(self);
        (key == 'g' ? games_open : lessons_open)(self);
    } else {
        if (card(self->focus) && beside >= 0 && card(beside))
            self->focus = beside;
        explain(self);
    }
}

void chooser_open(ui *self) {
    static const dialog CHOOSER = {.shape = DIALOG_PAGE,
                                   .title = "Which game?",
                                   .selects = true,
                                   .line = line,
                                   .press = press,
                                   .keys = {{PRESS_UP, "choose"},
                                            {PRESS_ENTER, "play"},
                                            {'y', "lessons"},
                                            {'g', "past games"},
                                            {PRESS_ESCAPE, "close"}},
                                   .release = release,
                                   .card = card};
    for (int index = 0; ttt_variant_name(index); index++) {
        add_card((game_setup){.variant = index}, ttt_variant_about(index, TTT_ABOUT_RULE),
                 ttt_variant_about(index, TTT_ABOUT_EXAMPLE));
        if (index == 0)
            add_card((game_setup){.is_gomoku = true},
                     "Five in a row wins, on a board with room to build an attack.",
                     "h8 h7 i7 g9 g8 i8 j6 j9 i9");
    }
    list_unfinished(self->app);
    dialog_open(self, &CHOOSER, card_count + unfinished.count);
    while (ttt_game_variant(cards[self->focus].example) < setup_of(self->app)->variant &&
           card(self->focus + 1))
        self->focus++;
    explain(self);
}
