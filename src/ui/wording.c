#include "ui/wording.h"

#include "app/cell_names.h"
#include "app/peer/peer.h"

#include <string.h>
#include <time.h>

enum { WINS_FOR_HARDER = 3, GAMES_FOR_EASIER = 3 };

bool has_digit_cells(const ttt_game *game) {
    return ttt_game_rules(game).rows == 3 && ttt_game_rules(game).columns == 3 &&
           !ttt_game_marks_fall(game);
}

message status_in_words(const ttt_game *game) {
    if (ttt_game_state(game) == TTT_WIN)
        return say("%c wins", ttt_game_winner(game));
    return ttt_game_state(game) == TTT_DRAW ? say("Draw") : say("%c to move", ttt_game_turn(game));
}

message claim_in_words(ttt_claim claim) {
    static const char *const HOW[] = {[TTT_BY_RESIGNATION] = " by resignation",
                                      [TTT_BY_TIME] = " on time",
                                      [TTT_BY_FORFEIT] = " by forfeit"};
    return claim.winner == TTT_EMPTY
               ? say("draw")
               : say("%c wins%s", claim.winner, HOW[claim.how] ? HOW[claim.how] : "");
}

message tree_status_in_words(const ttt_tree *tree) {
    const ttt_claim claim = ttt_tree_claim(tree, ttt_tree_current(tree));
    return claim.how > TTT_BY_PLAY ? claim_in_words(claim)
                                   : status_in_words(ttt_tree_standing(tree));
}

message standing_in_words(const snapshot *now) {
    const bool is_claimed = now->is_over && ttt_game_state(now->game) == TTT_CONTINUE;
    return is_claimed ? say("%c wins", now->claim.winner) : status_in_words(now->game);
}

message winning_line_in_words(const ttt_game *game) {
    ttt_cell cells[TTT_MAX_CELLS];
    message words = say("The line:");
    for (int i = 0, count = ttt_game_winning_line(game, cells); i < count; i++)
        say_more(&words, " %s%s", name_of(game, cells[i]).text, i == count - 1 ? "." : "");
    return words;
}

message loss_in_words(const snapshot *now) {
    const ttt_game *game = now->game;
    if (ttt_game_state(game) == TTT_CONTINUE)
        return now->claim.how == TTT_NO_CLAIM
                   ? (message){0}
                   : say("%s%s.",
                         now->is_over ? "" : "The record says: ", claim_in_words(now->claim).text);
    if (ttt_is_pass(last_move(game)))
        return say("Two passes in a row end the game.");
    if (ttt_game_state(game) == TTT_WIN && ttt_game_line_loses(game))
        return say("%c made a line, and loses.", ttt_opponent(ttt_game_winner(game)));
    if (ttt_game_state(game) == TTT_WIN && ttt_game_layers(game) > 1) /* it is hard to see */
        return winning_line_in_words(game);
    ttt_game *before = NULL;
    if (ttt_game_ply(game) == 0 || ttt_game_winner(game) != ttt_game_turn(game) ||
        ttt_game_copy(&before, game) != TTT_OK)
        return (message){0};
    ttt_game_undo(before);
    const message words =
        say("%s is forbidden to X: it makes %s.", name_of(game, last_move(game)).text,
            ttt_foul_name(ttt_game_foul(before, last_move(game))));
    ttt_game_free(before);
    return words;
}

message winner_in_words(const snapshot *now) {
    const player_id *players = now->open.setup.players;
    const ttt_mark winner =
        ttt_game_state(now->game) == TTT_CONTINUE ? now->claim.winner : ttt_game_winner(now->game);
    const bool is_theirs = now->open.is_touched || !now->open.is_record;
    return now->is_over && winner != TTT_EMPTY && is_theirs && goes_by_names(&now->open.setup) &&
                   players[side_of(winner)].name[0]
               ? say("%s wins", players[side_of(winner)].name)
               : (message){0};
}

bool goes_by_names(const game_setup *setup) {
    return people_here(setup) == SIDES &&
           (setup->players[SIDE_X].name[0] || setup->players[SIDE_O].name[0]);
}

message title_of(const game_setup *setup) {
    enum { LEAST_GOMOKU_SIDE = 9 };
    static const char *const ROWS[] = {[4] = "Four", [5] = "Five", [6] = "Six"};
    const ttt_rules rules = setup->rules;
    const ttt_rule rule = setup->rule;
    const bool is_gomoku = rules.k == GOMOKU_K && rules.rows >= LEAST_GOMOKU_SIDE &&
                           rules.columns >= LEAST_GOMOKU_SIDE;
    const char *name = ttt_rule_name(rule);
    if (setup->variant > 0)
        return say("%s", ttt_variant_about(setup->variant, TTT_ABOUT_TITLE));
    if (rule == TTT_EXACT)
        return is_gomoku ? say("Exact gomoku") : say("Exactly %d", rules.k);
    if (rule != TTT_FREESTYLE)
        return say("%c%s", name[0] - 'a' + 'A', name + 1);
    if (is_gomoku)
        return say("Gomoku");
    const bool fills_board = rules.k == ttt_default_k(rules.rows, rules.columns);
    return rules.k >= 4 && rules.k <= 6 && !fills_board ? say("%s in line", ROWS[rules.k])
                                                        : say("Tic-tac-toe");
}

message goal_in_words(const ttt_game *game) {
    return say("%d in a row%s", ttt_game_rules(game).k, ttt_game_line_loses(game) ? " loses" : "");
}

message rule_in_words(const game_setup *setup) {
    const int k = setup->rules.k;
    const ttt_rule rule = setup->rule;
    if (setup->variant > 0)
        return say("%s", ttt_variant_about(setup->variant, TTT_ABOUT_RULE));
    switch (rule) {
    case TTT_EXACT:
        return say("Exactly %d in a row wins; more does not.", k);
    case TTT_RENJU:
        return say("5 in a row wins. X may not make six, two fours or two open threes.");
    case TTT_CARO:
    case TTT_CARO_EXACT:
        return say("%s in a row wins, unless both its ends are blocked.",
                   rule == TTT_CARO ? "5" : "Exactly 5");
    default:
        return say("%d in a row wins.", k);
    }
}

message forbidden_in_words(const ttt_game *game) {
    message words = {0};
    ttt_cell cells[TTT_MAX_CELLS];
    const int count = ttt_game_empty_cells(game, cells);
    for (int i = 0; i < count; i++)
        if (ttt_game_foul(game, cells[i]) != TTT_NO_FOUL)
            say_more(&words, "%s%s", said(&words) ? " " : "", name_of(game, cells[i]).text);
    return words;
}

message marks_in_words(const ttt_game *game, ttt_cell first, bool goes_down) {
    message words = goes_down ? say("Column %c:", 'a' + first.column)
                              : say("Row %d:", as_counted(game, first).row + 1);
    int count = 0;
    for (int i = 0; i < TTT_MAX_SIDE; i++, ++*(goes_down ? &first.row : &first.column))
        if (ttt_game_at(game, first) != TTT_EMPTY)
            say_more(&words, "%s %c at %s", count++ > 0 ? "," : "", ttt_game_at(game, first),
                     name_of(game, first).text);
    say_more(&words, count > 0 ? "." : " empty.");
    return words;
}

/* A program goes by the last part of its command, which is where commands differ. */
const char *short_label(const player_id *who) {
    const char *slash = is_external(who) ? strrchr(who->word, '/') : NULL;
    slash = !slash && who->kind == PLAYER_PLUGIN ? strchr(who->word, ':') : slash;
    return slash && slash[1] ? slash + 1 : player_label(who);
}

message clocks_in_words(const game_clock *clocks) {
    return say("Clock %s: X has %s, and O has %s.",
               time_control_in_words(clocks->game->setup.clock).text,
               time_in_words(clock_left(clocks, SIDE_X)).text,
               time_in_words(clock_left(clocks, SIDE_O)).text);
}

message score_in_words(const snapshot *now) {
    const player_id *players = now->open.setup.players;
    return say("Score: X (%s) %d, O (%s) %d, ties %d.", player_label(&players[SIDE_X]),
               now->score.wins[SIDE_X], player_label(&players[SIDE_O]), now->score.wins[SIDE_O],
               now->score.draws);
}

message settings_in_words(const game_setup *setup, const settings *prefs) {
    message words = say("x %s, o %s", player_label(&setup->players[SIDE_X]),
                        player_label(&setup->players[SIDE_O]));
    for (setting_id id = SETTING_OPPONENT; id < SETTINGS; id++)
        say_more(&words, ", %s %s", SETTING_TABLE[id].key,
                 setting_text(prefs, id)[0] ? setting_text(prefs, id) : "(none)");
    say_more(&words, ".");
    return words;
}

static message opening_in_words(const snapshot *now) {
    const char *actor = player_label(&now->open.setup.players[now->actor]);
    const int left = swap2_marks_due(now->stage, now->game);
    if (now->stage == SWAP2_OVER || !is_turn_of(now, PLAYER_HUMAN))
        return now->stage == SWAP2_OVER ? (message){0}
                                        : say("Swap2: it is for %s to go on.", actor);
    const message whose = people_here(&now->open.setup) == SIDES
                              ? say("Swap2, %s player", now->actor == SIDE_X ? "first" : "second")
                              : say("Swap2");
    if (!swap2_is_choosing(now->stage))
        return say(
            "%s: place %d more mark%s, and keep it even; the other player then picks a side.",
            whose.text, left, plural(left));
    return say("%s: take X, %s. O moves next.", whose.text,
               now->stage == SWAP2_FIRST_CHOICE ? "take O, or place two more" : "or take O");
}

message waiting_in_words(const session *app) {
    const snapshot *now = session_look(app);
    const peer *remote = peer_of(app);
    if (remote->question != ASKS_NOTHING)
        return say("%s asks %s. Yes or no?", player_label(&remote->friend),
                   remote->question == ASKS_UNDO ? "to take back a move" : "for a rematch");
    if (remote->state == LINK_CALLING)
        return say("Calling the host...");
    if (remote->state == LINK_NONE || remote->state == LINK_CONNECTED ||
        (now->is_over && remote->state != LINK_WAITING))
        return opening_in_words(now);
    return remote->is_host ? say("To join: %s", remote->join_command.text)
                           : say("The host is away; calling again...");
}

int level_advice(const snapshot *now, message *why) {
    const player_id *players = now->open.setup.players;
    const int level = people_here(&now->open.setup) == 1
                          ? player_level(&players[SIDE_X]) + player_level(&players[SIDE_O])
                          : 0;
    const int streak = now->score.streak;
    if (level > 0 && level < TTT_LEVELS && streak >= WINS_FOR_HARDER) {
        *why = say("%d wins in a row!", streak);
        return 1;
    }
    if (level == TTT_LEVELS && streak <= 0 && is_classic(&now->open.setup))
        *why = say("hard cannot be beaten on this board.");
    else if (level > 1 && streak <= -GAMES_FOR_EASIER)
        *why = say("No win in %d games.", -streak);
    else
        return 0;
    return -1;
}

bool is_classic(const game_setup *setup) {
    return setup->variant == 0 && same_rules(setup->rules, (ttt_rules){3, 3, 3});
}

/* The known draws for K up to 4 and from 8; between those, the boards with little room. */
static bool is_easy_draw(ttt_rules rules) {
    const int shorter = rules.rows < rules.columns ? rules.rows : rules.columns;
    const int longer = rules.rows + rules.columns - shorter;
    if (rules.k <= 4)
        return rules.k > 2 &&
               (shorter < rules.k || (rules.k == 4 && longer <= (shorter == 4 ? 8 : 5)));
    return shorter <= rules.k || longer <= rules.k + 3 || rules.k >= 8;
}

int livelier_k(const game_setup *setup) {
    ttt_rules rules = setup->rules;
    if (setup->variant > 0 || !is_easy_draw(rules) || (rules.rows <= 3 && rules.columns <= 3))
        return 0;
    rules.k = rules.k < 9 ? rules.k : GOMOKU_K;
    while (is_easy_draw(rules) || (rules.k > 4 && setup->rules.k < 9))
        rules.k--;
    return rules.k;
}

const char *draw_in_words(ttt_rules rules) {
    const bool is_known = rules.k <= 4 || rules.k >= 8 || (rules.rows <= 8 && rules.columns <= 8);
    return is_known ? "An easy draw" : "A likely draw";
}

message k_advice(const game_setup *setup) {
    const int k = livelier_k(setup);
    return k > 0 ? say("%s: try -k %d.", draw_in_words(setup->rules), k) : (message){0};
}

message kept_game_in_words(const listed_game *kept, bool is_brief) {
    struct tm when = {0};
    char date[32] = "";
    if (localtime_r(&(time_t){(time_t)(kept->changed / MICROSECONDS)}, &when))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &when);
    record found;
    if (listed_load(kept, &found, &(message){0}) != TTT_OK)
        return say("%s  damaged", date);
    const ttt_game *game = ttt_tree_standing(found.tree);
    const ttt_claim claim = ttt_tree_claim(found.tree, ttt_tree_current(found.tree));
    message result = ttt_game_state(game) != TTT_CONTINUE
                         ? status_in_words(game)
                         : say(is_dead_draw(game) ? "Draw" : "unfinished");
    if (claim.how > TTT_BY_PLAY)
        result = is_brief ? say("%c wins", claim.winner) : claim_in_words(claim);
    message board = size_in_words(game);
    if (ttt_game_rule(game) != TTT_FREESTYLE)
        say_more(&board, " %s", ttt_rule_name(ttt_game_rule(game)));
    if (ttt_game_variant(game) > 0)
        say_more(&board, " %s", ttt_variant_name(ttt_game_variant(game)));
    else if (!is_brief)
        say_more(&board, ", %s", goal_in_words(game).text);
    const message names = say("%s v %s", ttt_tree_text(found.tree, TTT_ROOT, TTT_TEXT_PLAYER_X),
                              ttt_tree_text(found.tree, TTT_ROOT, TTT_TEXT_PLAYER_O));
    const message words = is_brief
                              ? say("%s  %-5s  %-10s  %s", date + strlen("YYYY-"), board.text,
                                    result.text, names.text)
                              : say("%s  %s  %s  %s, %d move%s", date, board.text, names.text,
                                    result.text, ttt_game_ply(game), plural(ttt_game_ply(game)));
    ttt_tree_free(found.tree);
    return words;
}
