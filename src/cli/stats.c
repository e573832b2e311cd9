/* tictactoe stats */
#include "cli/commands.h"

bool run_stats(const arguments *asked, start_point *start, message *why) {
    return asked && start && why;
}
