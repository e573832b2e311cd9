/* The handlers that open a record, and write in it. */
#ifndef TTT_UI_STUDY_ACTIONS_H
#define TTT_UI_STUDY_ACTIONS_H

#include "app/command.h"

/** Whether typed or pasted text is a record itself, and not the name of one. */
bool holds_record(const char *text);

/** Opens a kept game by its number in the list, a file by its name, or a record that was pasted. */
handler open_record;

/** Adds the command's text to the comment on the move on show, as a paragraph. */
handler add_comment;

/** Whether the game on show takes comments. */
bool may_comment(const session *app, message *why);

/** Makes a node's comment `earlier`, and after that a paragraph that was `typed`, if any. */
bool write_comment(session *app, ttt_node node, const char *earlier, const char *typed,
                   message *why);

#endif
