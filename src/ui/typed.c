/* From a typed line to a command, and from a key to its name. */
#include "ui/actions.h"

#include "app/cell_names.h"
#include "app/os/words.h"
#include "ui/board_actions.h"
#include "ui/study_actions.h"
#include "ui/wording.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* A column's letter stands for a move before it stands for a key. */
static bool is_column(const ttt_game *game, const char *line) {
    ttt_cell cell;
    return ttt_move_parse(game, line, &cell) == TTT_OK &&
           cell.column < ttt_game_rules(game).columns;
}

static bool read_moves(const ttt_game *game, const char *line, command *out, message *why) {
    const int digit = has_digit_cells(game) ? number_up_to(line, 9) : 0;
    ttt_problem problem = {0};
    *out = (command){.run = place, .text = "", .count = 1};
    if (digit > 0) {
        out->cells[0] = (ttt_cell){(digit - 1) / 3, (digit - 1) % 3};
        return true;
    }
    if (ttt_cell_parse(line, out->cells) == TTT_OK) {
        out->cells[0] = as_counted(game, out->cells[0]);
        return true;
    }
    if (ttt_move_parse(game, line, out->cells) == TTT_OK)
        return true;
    out->count = 0;
    /* Letters that run together are a mistyped word, though each might be a column. */
    if ((!(isalpha((unsigned char)line[0]) && isalpha((unsigned char)line[1])) || may_pass(game)) &&
        ttt_moves_parse_in(game, rows_count_from_bottom(), line, out->cells, &out->count,
                           &problem) == TTT_OK &&
        out->count > 0)
        return true;
    if (out->count > 1)
        return fail(why, "No move is made: %s.", problem.text);
    return fail(why, "%s is not a move: type %s, or help.",
                line[0] ? say("'%.40s'", line).text : "An empty line",
                ttt_game_marks_fall(game) ? "a column's letter or number"
                                          : "a cell such as b1, row and column such as 1 2");
}

bool command_parse(const ttt_game *game, const char *line, command *out, message *why) {
    /* Only these keys stand for their words, so that a stray letter resigns nobody's game. */
    static const char KEYS_IN_LINES[] = "urtavs?q";
    static const char *const TAKE_ANY_TEXT[] = {"save", "open", "comment", NULL};
    const char *text = line;
    const char *pasted = strstr(line, "tictactoe join "); /* it may be pasted whole */
    const bool is_free_text =
        word_index(take_word(&text).text, TAKE_ANY_TEXT) >= 0 || holds_record(line);
    text = pasted && !is_free_text ? pasted + strlen("tictactoe ") : line;
    const message typed = take_word(&text);
    const char *word = strcasecmp(line, "analyze") == 0   ? "analyse"
                       : strcasecmp(line, "rematch") == 0 ? "new"
                                                          : typed.text;
    const action *row =
        line[0] && !line[1] && strchr(KEYS_IN_LINES, line[0]) && !is_column(game, line)
            ? action_for_key(line[0], IN_PLAY)
            : action_named(word);
    if (!row && holds_record(line)) {
        row = action_named("open");
        text = line;
    }
    if (!row || (text[0] && !row->operand))
        return read_moves(game, line, out, why);
    *out = command_for(row);
    out->text = text;
    return true;
}

message key_in_words(int key) {
    static const char *const NAMES[] = {
        [PRESS_ENTER] = "Enter",    [PRESS_ESCAPE] = "Esc", ['\t'] = "Tab",
        [PRESS_BACKSPACE] = "Bksp", [PRESS_UP] = "arrows",  [PRESS_HOME] = "Home",
        [PRESS_END] = "End"};
    return key <= PRESS_END && NAMES[key] ? say("%s", NAMES[key]) : say("%c", key);
}
