#include "cli/coach_command.h"

#include "ui/line/output.h"

ttt_status coach_command_begin(const arguments *asked, int default_ms, ttt_coach **coach,
                               ttt_request *request) {
    const limits allowed = arguments_limits(asked, default_ms, 1);
    *request = (ttt_request){.time_ms = allowed.time_ms,
                             .nodes = allowed.nodes,
                             .memory = allowed.memory,
                             .seed = asked->command == COMMAND_PUZZLE ? allowed.seed : 0,
                             .cancelled = was_interrupted};
    catch_interrupt();
    const ttt_status status = ttt_coach_new(coach);
    return status == TTT_OK ? ttt_solver_set_threads(ttt_coach_solver(*coach), allowed.threads)
                            : status;
}

bool coach_command_went_well(ttt_status status, message *why) {
    print_progress((message){0});
    return status == TTT_OK || status == TTT_CANCELLED ||
           fail(why, "%s; try a smaller --memory", ttt_status_message(status));
}
