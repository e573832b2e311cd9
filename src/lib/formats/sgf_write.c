/* A game as SGF. tictactoe(5) describes what is written. */
#include <ttt/notation.h>

#include "formats/transcript.h"
#include "rules/lines.h"
#include "rules/writer.h"

#include <stdio.h>
#include <string.h>

enum { MOVES_ON_A_LINE = 12 };

const char *ttt_sgf_result(const ttt_game *game, const ttt_record_info *info) {
    switch (ttt_game_state(game)) {
    case TTT_WIN:
        return ttt_game_winner(game) == TTT_X ? "B+" : "W+";
    case TTT_DRAW:
        return "0";
    case TTT_CONTINUE:
        break;
    }
    if (info && info->mover_forfeits)
        return ttt_game_turn(game) == TTT_O ? "B+F" : "W+F";
    return "";
}

static void write_point(writer *out, ttt_cell cell) {
    const char point[] = {'[', (char)('a' + cell.column), (char)('a' + cell.row), ']', '\0'};
    write_text(out, point);
}

static void write_property(writer *out, const char *name, const char *value) {
    char clean[sizeof(ttt_record_info)];
    ttt_printable(clean, sizeof clean, value, strlen(value));
    if (!clean[0])
        return;
    write_text(out, name);
    write_char(out, '[');
    for (const char *at = clean; *at; at++) {
        if (*at == ']' || *at == '\\')
            write_char(out, '\\');
        write_char(out, *at);
    }
    write_char(out, ']');
}

static void write_rules(writer *out, ttt_rules rules) {
    char text[32];
    if (rules.rows == rules.columns)
        snprintf(text, sizeof text, "%d", rules.rows);
    else
        snprintf(text, sizeof text, "%d:%d", rules.columns, rules.rows);
    write_property(out, "SZ", text);
    snprintf(text, sizeof text, "%d", rules.k);
    write_property(out, "KR", text);
}

/* Lists the marks of `side` that no move put there, and returns whether there were any. */
static bool write_setup(writer *out, const ttt_game *game, ttt_mark side) {
    const ttt_rules rules = ttt_game_rules(game);
    bool played[TTT_MAX_CELLS] = {false};
    for (int i = 0; i < ttt_game_ply(game); i++)
        played[cell_index(rules, ttt_game_move(game, i))] = true;
    bool any = false;
    for (int index = 0; index < rules.rows * rules.columns; index++) {
        if (played[index] || ttt_game_at(game, cell_at(rules, index)) != side)
            continue;
        if (!any)
            write_text(out, side == TTT_X ? "\nAB" : "\nAW");
        write_point(out, cell_at(rules, index));
        any = true;
    }
    return any;
}

size_t ttt_record_to_sgf(const ttt_game *game, const ttt_record_info *info, char *buffer,
                         size_t capacity) {
    writer out = writer_on(buffer, capacity);
    write_text(&out, "(;FF[4]GM[4]CA[UTF-8]AP[tictactoe:" TTT_VERSION "]");
    write_rules(&out, ttt_game_rules(game));
    if (info) {
        write_property(&out, "PB", info->player_x);
        write_property(&out, "PW", info->player_o);
        write_property(&out, "DT", info->date);
    }
    write_property(&out, "RE", ttt_sgf_result(game, info));

    const bool x_set_up = write_setup(&out, game, TTT_X);
    const bool o_set_up = write_setup(&out, game, TTT_O);
    const bool x_starts = ttt_game_mover(game, 0) == TTT_X;
    if (x_set_up || o_set_up || !x_starts)
        write_property(&out, "PL", x_starts ? "B" : "W");

    if (ttt_game_length(game) > ttt_game_ply(game))
        write_text(&out, "\nUN");
    for (int i = ttt_game_ply(game); i < ttt_game_length(game); i++)
        write_point(&out, ttt_game_move(game, i));

    for (int i = 0; i < ttt_game_ply(game); i++) {
        if (i % MOVES_ON_A_LINE == 0)
            write_char(&out, '\n');
        write_text(&out, ttt_game_mover(game, i) == TTT_X ? ";B" : ";W");
        write_point(&out, ttt_game_move(game, i));
    }
    write_text(&out, ")\n");
    return out.length;
}
