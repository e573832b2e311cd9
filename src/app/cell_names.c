#include "app/cell_names.h"

#include <ctype.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static atomic_bool counts_from_bottom; /* jobs that load records read it too */

void count_rows_from_bottom(bool from_bottom) {
    counts_from_bottom = from_bottom;
}

bool rows_count_from_bottom(void) {
    return counts_from_bottom;
}

ttt_cell as_counted(const ttt_game *game, ttt_cell cell) {
    if (counts_from_bottom && !ttt_is_pass(cell))
        cell.row = ttt_game_rules(game).rows - 1 - cell.row;
    return cell;
}

move_name fixed_name_of(ttt_cell cell) {
    move_name name = {"pass"};
    if (!ttt_is_pass(cell))
        memcpy(name.text, ttt_cell_name(cell).text, sizeof(ttt_name));
    return name;
}

move_name name_of(const ttt_game *game, ttt_cell cell) {
    return fixed_name_of(as_counted(game, cell));
}

message moves_in_words(const ttt_game *game, int first, int end) {
    message words = {0};
    for (int i = first; i < end; i++)
        say_more(&words, "%s%c %s", i > first ? " and " : "", ttt_game_mover(game, i),
                 name_of(game, ttt_game_move(game, i)).text);
    return words;
}

message position_as_counted(const char *position) {
    const char *at = strchr(position, '@');
    ttt_cell last;
    if (!counts_from_bottom || !at || ttt_cell_parse(at + 1, &last) != TTT_OK)
        return say("%s", position);
    last.row = -last.row;
    for (const char *each = position; each < at; each++)
        last.row += *each == '/';
    return say("%.*s@%s", (int)(at - position), position, ttt_cell_name(last).text);
}

/* A word that is the name of a cell on the board, as the user counts it. Any other is itself. */
static message word_as_counted(const ttt_game *game, message word) {
    const ttt_rules rules = ttt_game_rules(game);
    ttt_cell cell;
    if (!counts_from_bottom || !isalpha((unsigned char)word.text[0]) ||
        ttt_cell_parse(word.text, &cell) != TTT_OK || cell.row < 0 || cell.row >= rules.rows ||
        cell.column >= rules.columns)
        return word;
    return say("%c%s", word.text[0], name_of(game, cell).text + 1);
}

message words_as_counted(const ttt_game *game, const char *words) {
    char line[2 * sizeof(message)] = "";
    for (size_t length = 0; *words && length < sizeof line;) {
        const size_t blanks = strspn(words, " \n");
        int letters = 0;
        while (isalnum((unsigned char)words[letters]))
            letters++;
        const message piece = word_as_counted(game, say("%.*s", letters, words));
        if (letters > 0)
            length += (size_t)snprintf(line + length, sizeof line - length, "%s", piece.text);
        else if (blanks == 0 || (length > 0 && words[blanks]))
            length += (size_t)snprintf(line + length, sizeof line - length, "%c",
                                       blanks > 0 ? ' ' : *words);
        words += letters > 0 ? (size_t)letters : blanks > 0 ? blanks : 1;
    }
    return say("%s", line);
}

bool move_is_allowed(const ttt_game *game, ttt_cell cell, message *why) {
    ttt_problem problem;
    return ttt_game_is_legal(game, cell, name_of(game, cell).text, &problem) ||
           fail(why, "%s", problem.text);
}
