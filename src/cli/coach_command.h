/* What the commands that ask the coach share. */
#ifndef TTT_CLI_COACH_COMMAND_H
#define TTT_CLI_COACH_COMMAND_H

#include "cli/commands.h"

#include <ttt/opinion.h>

/** Makes a coach, and a request with the arguments' limits that Ctrl-C cancels. */
ttt_status coach_command_begin(const arguments *asked, int default_ms, ttt_coach **coach,
                               ttt_request *request);

/** Clears the progress. False, with the cause, unless the work was done or only interrupted. */
bool coach_command_went_well(ttt_status status, message *why);

#endif
