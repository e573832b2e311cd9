#include "app/lessons/lessons.h"

#include "app/cell_names.h"
#include "app/game_facts.h"
#include "app/os/words.h"
#include "app/storage/records.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* From the Makefile: each lesson's name and text, each with a NUL, and then an empty name. */
extern const unsigned char ttt_lessons_bytes[];

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

const char *lesson_name(int index) {
    const char *name = (const char *)ttt_lessons_bytes;
    for (; index > 0 && name[0]; index--)
        name = after(after(name));
    return name[0] ? name : NULL;
}

/* Where the value of a property such as "GN[" begins in SGF text; or NULL. */
static const char *value_of(const char *sgf, const char *property) {
    bool is_in_value = false;
    for (const char *at = sgf; *at; at++) {
        if (!is_in_value && strncmp(at, property, strlen(property)) == 0 &&
            (at == sgf || !isupper((unsigned char)at[-1])))
            return at + strlen(property);
        if (is_in_value && at[0] == '\\' && at[1])
            at++;
        else
            is_in_value = is_in_value ? *at != ']' : *at == '[';
    }
    return NULL;
}

static message title_in(const char *sgf) {
    char title[128];
    size_t length = 0;
    for (const char *at = value_of(sgf, "GN["); at && *at && *at != ']' && length < sizeof title;
         at++) {
        at += at[0] == '\\' && at[1];
        title[length++] = *at;
    }
    return say("%.*s", (int)length, title);
}

message lesson_title(int index) {
    return title_in(after(lesson_name(index)));
}

static int index_of(const char *wanted) {
    const int number = number_up_to(wanted, INT16_MAX);
    for (int index = 0; lesson_name(index); index++)
        if (strcasecmp(wanted, lesson_name(index)) == 0 || number == index + 1)
            return index;
    return -1;
}

/* What a game of any other record may get away with would mislead a learner. */
static bool is_sound(const record_file *file, const record *step, int number, message *why) {
    const ttt_node question = script_question(step->tree);
    ttt_problem fault = step->warning;
    char *cure = strstr(fault.text, "; the moves before it");
    if (cure)
        *cure = '\0';
    if (fault.text[0])
        return fail(why, "%s", record_problem(file->path.text, &fault).text);
    if (question == TTT_NO_NODE)
        return fail(why, "%s: step %d has no comment, so it asks nothing", file->path.text, number);
    return ttt_tree_child(step->tree, question) != TTT_NO_NODE ||
           fail(why, "%s: step %d has no move after its first comment, so it has no answer",
                file->path.text, number);
}

static ttt_status read_steps(const record_file *file, lesson *out, message *why) {
    for (record step = {.games = 1}; out->step_count < step.games;) {
        if (record_file_game(file, out->step_count, &step, why) != TTT_OK)
            return TTT_FAILED;
        out->steps[out->step_count++] = step.tree;
        if (step.games > MOST_STEPS)
            fail(why, "%s has %d games, and a lesson has at most %d steps", file->path.text,
                 step.games, MOST_STEPS);
        if (step.games > MOST_STEPS || !is_sound(file, &step, out->step_count, why))
            return TTT_FAILED;
    }
    out->title = title_in(ttt_tree_text(out->steps[0], TTT_ROOT, TTT_TEXT_OTHER));
    const char *slash = strrchr(out->name.text, '/');
    out->title = said(&out->title) ? out->title : say("%s", slash ? slash + 1 : out->name.text);
    return TTT_OK;
}

ttt_status lesson_read(const char *wanted, lesson *out, message *why) {
    const int index = index_of(wanted);
    *out = (lesson){.name = say("%s", index >= 0 ? lesson_name(index) : wanted), .index = index};
    record_file file = {.path = out->name};
    if (index >= 0) {
        file.text = strdup(after(lesson_name(index)));
        file.length = strlen(after(lesson_name(index)));
        fail(why, "out of memory");
    } else if (strcmp(wanted, "-") == 0 || (!strpbrk(wanted, "./") && access(wanted, F_OK) != 0)) {
        fail(why, "'%s' is no lesson and no file; `tictactoe learn --list` names them", wanted);
        return TTT_BAD_ARGUMENT;
    } else {
        record_file_read(wanted, NULL, &file, why);
    }
    const ttt_status status = file.text ? read_steps(&file, out, why) : TTT_FAILED;
    free(file.text);
    if (status == TTT_OK)
        *why = (message){0};
    else
        lesson_free(out);
    return status;
}

void lesson_free(lesson *self) {
    while (self->step_count > 0)
        ttt_tree_free(self->steps[--self->step_count]);
}

ttt_node script_question(const ttt_tree *script) {
    ttt_node node = TTT_ROOT;
    while (node != TTT_NO_NODE && !ttt_tree_text(script, node, TTT_TEXT_COMMENT)[0])
        node = ttt_tree_child(script, node);
    return node;
}

ttt_node script_node(const ttt_tree *script, ttt_node question, const ttt_game *game, int ply) {
    int index = 0;
    for (ttt_node above = question; above != TTT_ROOT; above = ttt_tree_parent(script, above))
        index++;
    ttt_node node = question;
    for (; index < ply && node != TTT_NO_NODE; index++) {
        node = ttt_tree_child(script, node);
        while (node != TTT_NO_NODE &&
               !is_cell(ttt_tree_move(script, node), ttt_game_move(game, index)))
            node = ttt_tree_sibling(script, node);
    }
    return node;
}

bool script_approves(const ttt_tree *script, ttt_node node) {
    return node != TTT_NO_NODE && (node == ttt_tree_child(script, ttt_tree_parent(script, node)) ||
                                   value_of(ttt_tree_text(script, node, TTT_TEXT_OTHER), "TE["));
}

message script_answer(const ttt_tree *script, ttt_node node) {
    const ttt_cell answer = ttt_tree_move(script, ttt_tree_child(script, node));
    return say("%s", name_of(ttt_tree_start(script), answer).text);
}

message script_words(const ttt_tree *script, ttt_node node) {
    return words_as_counted(ttt_tree_start(script), ttt_tree_text(script, node, TTT_TEXT_COMMENT));
}
