/*
 * Lessons as data. A lesson is an SGF file, and each of its games is the script of a step. The
 * files beside this one are built in, in the order of their numbers. tictactoe(5) has the format.
 */
#ifndef TTT_APP_LESSONS_LESSONS_H
#define TTT_APP_LESSONS_LESSONS_H

#include "app/os/message.h"

#include <ttt/tree.h>

enum { MOST_STEPS = 200 };

/** A lesson that has been read, and has no fault. */
typedef struct {
    message name, title;
    int index; /* among those that are built in; else -1 */
    int step_count;
    ttt_tree *steps[MOST_STEPS];
} lesson;

/** The name of built-in lesson `index`, from 0; NULL past the last. */
const char *lesson_name(int index);

/** Its title. */
message lesson_title(int index);

/**
 * Reads the built-in lesson of this name or number, or else this file. TTT_BAD_ARGUMENT means that
 * it is neither.
 */
ttt_status lesson_read(const char *wanted, lesson *out, message *why);

/** Frees what a lesson holds. */
void lesson_free(lesson *self);

/** Where a step begins: at the first comment of its main line; TTT_NO_NODE if there is none. */
ttt_node script_question(const ttt_tree *script);

/** The node for the first `ply` moves of a game that went on from `question`; or TTT_NO_NODE. */
ttt_node script_node(const ttt_tree *script, ttt_node question, const ttt_game *game, int ply);

/** Whether a node, which may be none, is a right move: the first of its kind, or marked as good. */
bool script_approves(const ttt_tree *script, ttt_node node);

/** The name of the right move from a node. */
message script_answer(const ttt_tree *script, ttt_node node);

/** A node's comment on one line, with its cells named as the user counts them. */
message script_words(const ttt_tree *script, ttt_node node);

#endif
