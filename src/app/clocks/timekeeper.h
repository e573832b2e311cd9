/* The clocks of the kept game, as a service: it says when they run, and calls time. */
#ifndef TTT_APP_CLOCKS_TIMEKEEPER_H
#define TTT_APP_CLOCKS_TIMEKEEPER_H

#include "app/clocks/game_clock.h"
#include "app/session.h"

/** Starts the service, before any other that should see the times in the tree. */
bool timekeeper_start(session *app, message *why);

/** The clocks, running if they should be. */
game_clock *clocks_of(session *app);

/** The same, to look at; NULL if the game on show has none. */
const game_clock *clocks_on_show(const session *app);

/** Stops them at the end of a run, and has the times saved. */
void timekeeper_finish(session *app);

/** That a side has run out of time, in a sentence. */
message time_is_up(ttt_mark loser);

#endif
