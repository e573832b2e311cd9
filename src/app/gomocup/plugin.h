/*
 * A plug-in's host is this program, started again. It answers as an engine does, but is asked with
 * the whole game and request on one line, since Gomocup's commands cannot say all of those.
 */
#ifndef TTT_APP_GOMOCUP_PLUGIN_H
#define TTT_APP_GOMOCUP_PLUGIN_H

#include "app/os/line_reader.h"
#include "app/os/words.h"

#include <ttt/strategy.h>

/**
 * If these are a host's arguments, serves the plug-in and exits. Else it notes how the program was
 * started, for plugin_command.
 */
void plugin_host_if_asked(int count, char **words);

/** The command that starts a host for `file`. */
bool plugin_command(command_line *out, const char *file, message *why);

/** The line that asks a host for a move. */
text_line plugin_question(const ttt_game *game, const ttt_request *request);

#endif
