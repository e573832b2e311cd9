#include "app/reasons/reasons.h"

#include "app/cell_names.h"
#include "app/game_facts.h"

#include <ttt/coach.h>

#include <string.h>

enum { FEW_CELLS = 3, MOST_NAMED = 8, LONGEST_PAIR = 72 };

/* One true fact, with its cells sorted out. */
typedef struct {
    const ttt_game *game;
    ttt_mark side, other;
    ttt_cell cell;
    move_name move;
    ttt_threat made;
    message marks;     /* that stand already */
    message with_move; /* those, and the move, in reading order */
    int mark_count;    /* of the first */
    ttt_cell gaps[TTT_MAX_CELLS];
    int gap_count;
} finding;

bool has_named_threats(const ttt_game *game) {
    return ttt_game_variant(game) == 0 && ttt_game_rules(game).k == GOMOKU_K;
}

message cells_in_words(const ttt_game *game, const ttt_cell *cells, int count,
                       const char *between) {
    const int named = count > MOST_NAMED ? MOST_NAMED / 2 : count;
    message words = {0};
    for (int i = 0; i < named; i++)
        say_more(&words, "%s%s", i > 0 ? between : "", name_of(game, cells[i]).text);
    if (named < count)
        say_more(&words, " and %d more", count - named);
    return words;
}

message row_parity_in_words(const ttt_game *game, ttt_cell cell) {
    const int height = ttt_game_rules(game).rows - cell.row;
    return say("an %s row (%d up)", height % 2 ? "odd" : "even", height);
}

static bool find(const ttt_game *game, ttt_mark side, ttt_cell move, ttt_fact fact, finding *out) {
    ttt_cell cells[TTT_MAX_CELLS];
    ttt_cell marks[TTT_MAX_CELLS];
    const int count = ttt_game_fact(game, side, move, fact, cells);
    if (count == 0)
        return false;
    *out = (finding){game,
                     side,
                     ttt_opponent(side),
                     move,
                     name_of(game, move),
                     .made = ttt_game_threat(game, side, move, NULL)};
    for (int i = 1; i < count; i++)
        if (ttt_game_at(game, cells[i]) == TTT_EMPTY)
            out->gaps[out->gap_count++] = cells[i];
        else
            marks[out->mark_count++] = cells[i];
    out->marks = cells_in_words(game, marks, out->mark_count, " ");
    int at = out->mark_count;
    for (; at > 0 && marks[at - 1].row * TTT_MAX_SIDE + marks[at - 1].column >
                         move.row * TTT_MAX_SIDE + move.column;
         at--)
        marks[at] = marks[at - 1];
    marks[at] = move;
    out->with_move = cells_in_words(game, marks, out->mark_count + 1, " ");
    return true;
}

static message gaps_of(const finding *it, const char *between) {
    return it->gap_count > 0 ? cells_in_words(it->game, it->gaps, it->gap_count, between)
                             : say("%s", it->move.text);
}

static message block_in_words(const finding *it) {
    static const char *const RUNS[] = {[2] = "two", [3] = "three", [4] = "four", [5] = "five"};
    const int run = ttt_game_rules(it->game).k - 1;
    if (it->mark_count == 0)
        return say("takes %s, where %c would win", it->move.text, it->other);
    return say("blocks %c's %s %s", it->other,
               it->mark_count > run                                   ? "lines"
               : run >= 2 && run <= GOMOKU_K && run == it->mark_count ? RUNS[run]
                                                                      : "line",
               it->marks.text);
}

int sound_forks(ttt_game *game, ttt_cell cells[TTT_MAX_CELLS]) {
    const int forks = ttt_game_fork_cells(game, ttt_game_turn(game), cells);
    int count = 0;
    for (int i = 0; i < forks; i++) {
        ttt_game_play(game, cells[i]);
        if (wins_at_once(game, NULL) == 0)
            cells[count++] = cells[i];
        ttt_game_undo(game);
    }
    return count;
}

/* A threat that is simply blocked teaches nothing; its point may be the fork that follows. */
static message sequel_in_words(const finding *it) {
    ttt_game *trial = game_before(it->game, ttt_game_ply(it->game));
    ttt_cell forks[TTT_MAX_CELLS];
    const bool is_forced =
        trial && ttt_game_turn(trial) == it->side && ttt_game_play(trial, it->cell) == TTT_OK &&
        wins_at_once(trial, NULL) == 0 && ttt_game_play(trial, it->gaps[0]) == TTT_OK;
    const int count = is_forced ? sound_forks(trial, forks) : 0;
    ttt_game_free(trial);
    return count > 0 ? say(", then a fork at %s", name_of(it->game, forks[0]).text) : (message){0};
}

/* A falling mark may be only the step up to a line that lacked one cell already. */
static bool was_lacking(const finding *it) {
    ttt_cell cells[TTT_MAX_CELLS];
    int left = ttt_game_lacking_cells(it->game, it->side, cells);
    while (left > 0 && !is_cell(cells[left - 1], it->gaps[0]))
        left--;
    return left > 0;
}

static message threat_in_words(const finding *it) {
    if (has_named_threats(it->game))
        return say("makes a four %s%s", it->with_move.text,
                   it->made == TTT_THREAT_FOUR_THREE ? " and an open three" : "");
    if (!ttt_game_marks_fall(it->game) || !was_lacking(it))
        return say("makes a threat at %s with %s", gaps_of(it, "").text, it->with_move.text);
    return it->mark_count == ttt_game_rules(it->game).k - 1
               ? say("opens %s, a threat with %s", gaps_of(it, "").text, it->marks.text)
               : say("opens %s, a threat on more than one line", gaps_of(it, "").text);
}

static message safe_cells_in_words(const finding *it) {
    if (it->gap_count == 0)
        return say("leaves %c no safe cell after %s", it->other, it->move.text);
    ttt_cell cells[TTT_MAX_CELLS];
    if (it->gap_count > FEW_CELLS && ttt_game_ply(it->game) >= SIDES &&
        ttt_game_fact(it->game, it->side, it->cell, TTT_FACT_JOINS, cells) == 0)
        return say("is safe, as no open line through %s has another %c", it->move.text, it->side);
    return say("leaves %c %d safe cell%s: %s", it->other, it->gap_count, plural(it->gap_count),
               gaps_of(it, " ").text);
}

/* Empty if the game has no name for it. */
static message fact_in_words(const finding *it, ttt_fact fact) {
    const bool has_names = has_named_threats(it->game);
    switch (fact) {
    case TTT_FACT_WINS:
        return say("wins with the line %s", it->with_move.text);
    case TTT_FACT_LOSES:
        return ttt_game_line_loses(it->game) ? say("makes the line %s", it->with_move.text)
                                             : say("is a foul at %s", it->move.text);
    case TTT_FACT_BLOCKS_WIN:
        return block_in_words(it);
    case TTT_FACT_FORKS:
        return has_names && it->made == TTT_THREAT_OPEN_FOUR && it->mark_count == GOMOKU_K - 2
                   ? say("makes an open four %s", it->with_move.text)
                   : say("makes a fork, to win at %s", gaps_of(it, " or ").text);
    case TTT_FACT_THREATENS:
        return threat_in_words(it);
    case TTT_FACT_WINS_BOARD:
        return say("takes its small board with %s", it->with_move.text);
    case TTT_FACT_BLOCKS_OPEN_THREE:
        return has_names ? say("blocks %c's open three %s", it->other, it->marks.text)
                         : (message){0};
    case TTT_FACT_STOPS_FORK:
        return say("stops %c's fork at %s", it->other, gaps_of(it, " or ").text);
    case TTT_FACT_OPEN_THREE:
        return has_names
                   ? say("makes %s %s",
                         it->made == TTT_THREAT_DOUBLE_THREE ? "a double three" : "an open three",
                         it->with_move.text)
                   : (message){0};
    case TTT_FACT_SAVES_BOARD:
        return say("%s in its small board", block_in_words(it).text);
    case TTT_FACT_WAITS:
        return ttt_game_marks_fall(it->game)
                   ? say("makes a threat at %s, on %s", name_of(it->game, it->gaps[0]).text,
                         row_parity_in_words(it->game, it->gaps[0]).text)
                   : say("threatens to take its small board at %s", gaps_of(it, " or ").text);
    case TTT_FACT_PREPARES_FORK:
        return say("prepares a fork at %s", name_of(it->game, it->gaps[0]).text);
    case TTT_FACT_LEAVES_SAFE:
        return safe_cells_in_words(it);
    case TTT_FACT_JOINS:
        return say("lines up with %s", it->marks.text);
    case TTT_FACT_CUTS:
        return say("gets in the way of %c's %s", it->other, it->marks.text);
    case TTT_FACT_SENDS:
        return it->gap_count <= FEW_CELLS
                   ? say("leaves %c only %s", it->other, gaps_of(it, " or ").text)
                   : (message){0};
    case TTT_FACT_FREES:
        break;
    }
    return (message){0};
}

static bool defends(ttt_fact fact) {
    return fact == TTT_FACT_BLOCKS_WIN || fact == TTT_FACT_BLOCKS_OPEN_THREE ||
           fact == TTT_FACT_STOPS_FORK || fact == TTT_FACT_SAVES_BOARD || fact == TTT_FACT_CUTS;
}

/* The next fact from `*fact` on that is true and has words; empty if there is none. */
static message next_words(const ttt_game *game, ttt_mark side, ttt_cell move, ttt_fact *fact) {
    finding it;
    for (; *fact < TTT_FACT_FREES; ++*fact) {
        const message words =
            find(game, side, move, *fact, &it) ? fact_in_words(&it, *fact) : (message){0};
        if (said(&words))
            return words;
    }
    return (message){0};
}

static message open_lines_in_words(const ttt_game *game, ttt_mark side, ttt_cell move) {
    const int k = ttt_game_rules(game).k;
    ttt_cell line[TTT_MAX_SIDE];
    message example = {0};
    int count = 0;
    for (int index = 0; ttt_game_line_through(game, move, index, line); index++) {
        bool is_open = true;
        for (int i = 0; i < k; i++)
            is_open &= ttt_game_at(game, line[i]) != ttt_opponent(side);
        count += is_open;
        example = is_open ? cells_in_words(game, line, k, " ") : example;
    }
    if (count == 0)
        return say("fills %s, where no line can win any more", name_of(game, move).text);
    return count == 1 ? say("starts the line %s", example.text)
                      : say("starts %d lines, such as %s", count, example.text);
}

/* An attack and a defence may share a sentence, but a slight fact never follows a weighty one. */
message reason_of_side(const ttt_game *game, ttt_mark side, ttt_cell move) {
    if (ttt_is_pass(move))
        return say(ttt_is_pass(last_move(game)) ? "ends the game in a draw" : "marks no cell");
    ttt_fact first = TTT_FACT_WINS;
    message words = next_words(game, side, move, &first);
    if (!said(&words))
        return open_lines_in_words(game, side, move);
    if (first <= TTT_FACT_LOSES || first == TTT_FACT_LEAVES_SAFE)
        return words;
    const ttt_fact end = first < TTT_FACT_JOINS ? TTT_FACT_PREPARES_FORK : TTT_FACT_SENDS;
    for (ttt_fact second = first + 1; second < end; second++) {
        const message more = next_words(game, side, move, &second);
        if (second < end && defends(second) != defends(first))
            return strlen(words.text) + strlen(more.text) < LONGEST_PAIR
                       ? say("%s and %s", words.text, more.text)
                       : words;
    }
    finding it;
    if (first == TTT_FACT_THREATENS && !has_named_threats(game) &&
        find(game, side, move, first, &it))
        say_more(&words, "%s", sequel_in_words(&it).text);
    return words;
}

message reason_for(const ttt_game *game, ttt_cell move) {
    return reason_of_side(game, ttt_game_turn(game), move);
}

ttt_game *game_before(const ttt_game *game, int index) {
    ttt_game *before = NULL;
    if (ttt_game_copy(&before, game) == TTT_OK)
        ttt_game_seek(before, index);
    return before;
}

message reason_in_place_of(const ttt_game *game, int index, ttt_cell move) {
    ttt_game *before = game_before(game, index);
    const message words =
        before ? reason_for(before, move) : say("marks %s", name_of(game, move).text);
    ttt_game_free(before);
    return words;
}

message reason_of_move(const ttt_game *game, int index) {
    return reason_in_place_of(game, index, ttt_game_move(game, index));
}

ttt_fact main_fact(const ttt_game *game, ttt_mark side, ttt_cell move) {
    ttt_fact fact = TTT_FACT_WINS;
    next_words(game, side, move, &fact);
    return fact;
}

bool is_true_of(const ttt_game *game, ttt_cell move, ttt_fact fact) {
    ttt_cell cells[TTT_MAX_CELLS];
    return ttt_game_fact(game, ttt_game_turn(game), move, fact, cells) > 0;
}
