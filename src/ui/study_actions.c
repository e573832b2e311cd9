#include "ui/study_actions.h"

#include "app/os/words.h"
#include "app/storage/save_file.h"
#include "app/storage/saving.h"

#include <ttt/notation.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool holds_record(const char *text) {
    const char *open = text;
    while ((open = strchr(open, '(')) && open[1 + strspn(open + 1, " \t\r\n")] != ';')
        open++;
    return open;
}

static outcome_kind open_kept(session *app, const char *typed, message *reply) {
    const game_list list = saving_kept_games(app);
    const int number = number_up_to(typed, list.count);
    const bool is_open =
        number > 0
            ? saving_open_kept(app, &list.games[number - 1], reply)
            : fail(reply, "Give the number of one of the %d kept games, or a file.", list.count);
    free(list.games);
    return is_open ? OPENED : REFUSED;
}

/* A pipe or a terminal would never end, and the screen would wait for it. */
static bool load(const char *typed, record *out, message *why) {
    const path_name path = path_as_typed(typed);
    const file_stamp stamp = file_stamp_of(path.text);
    if (strcmp(typed, "-") == 0 || (stamp.st_mode != 0 && !S_ISREG(stamp.st_mode)))
        return fail(why, "%s is no plain file", typed);
    return record_load(path.text, NULL, out, why) == TTT_OK;
}

static bool parse(const char *text, record *out, message *why) {
    ttt_problem problem = {.text = "out of memory"};
    return record_parse(text, strlen(text), NULL, out, &problem) == TTT_OK ||
           fail(why, "%s", record_problem("the pasted record", &problem).text);
}

outcome_kind open_record(session *app, const command *asked, message *reply) {
    if (!asked->text[strspn(asked->text, "0123456789")])
        return open_kept(app, asked->text, reply);
    const bool is_pasted = holds_record(asked->text);
    const message name = is_pasted ? say("the pasted record") : unquoted(asked->text);
    record found = {0};
    if (!(is_pasted ? parse(asked->text, &found, reply) : load(name.text, &found, reply)))
        return fail(reply, "Not opened: %s.", reply->text);
    open_game next = game_of(found.tree, referee_look(app->judge)->open.setup.players);
    next.is_record = next.is_arranged = true;
    next.is_edited = is_pasted; /* it is nowhere else */
    if (!referee_begin(app->judge, next, reply))
        return REFUSED;
    if (found.whole && !is_pasted)
        saving_note_source(app, name.text);
    session_unwind(app);
    referee_set_play(app->judge, PLAY_WAITS);
    if (found.warning.text[0])
        *reply = say("Warning: %s.", record_problem(name.text, &found.warning).text);
    else if (found.games > 1)
        *reply = say("This is the first of %d games; --game on the command line picks another.",
                     found.games);
    return SHOWN;
}

bool may_comment(const session *app, message *why) {
    return !is_aside(app) ||
           fail(why, "Only a game takes comments, and not the %s.", session_mode(app)->kind->name);
}

bool write_comment(session *app, ttt_node node, const char *earlier, const char *typed,
                   message *why) {
    ttt_tree *tree = referee_look(app->judge)->open.tree;
    const size_t start = strlen(earlier) + (earlier[0] && typed[0]);
    char *text = malloc(start + strlen(typed) + 1);
    if (!text)
        return fail(why, "Out of memory.");
    snprintf(text, start + 1, "%s\n", earlier);
    ttt_printable(text + start, strlen(typed) + 1, typed, strlen(typed));
    const bool changes = strcmp(text, ttt_tree_text(tree, node, TTT_TEXT_COMMENT)) != 0;
    const bool is_written =
        !changes || ttt_tree_set_text(tree, node, TTT_TEXT_COMMENT, text) == TTT_OK;
    free(text);
    if (changes && is_written)
        referee_note_edit(app->judge);
    return is_written || fail(why, "Out of memory.");
}

outcome_kind add_comment(session *app, const command *asked, message *reply) {
    const snapshot *now = session_look(app);
    return may_comment(app, reply) &&
           write_comment(app, referee_node(app->judge, ttt_game_ply(now->game)), now->comment,
                         asked->text, reply);
}
