/* The coach as a service: tips and analysis in any mode, and the solver that the modes borrow. */
#ifndef TTT_APP_JOBS_COACH_H
#define TTT_APP_JOBS_COACH_H

#include "app/command.h"

#include <ttt/opinion.h>

enum { ANALYSIS_LINES = 3 };

typedef struct {
    ttt_line assessment;
    ttt_line lines[ANALYSIS_LINES];
    int line_count;
    ttt_analysis outcomes;
} analysis;

/** What ttt_solve_threats found. */
typedef struct {
    int count;
    ttt_cell cells[TTT_MAX_CELLS];
} threat_list;

/** Gives a job the coach as its tool, and `time_ms` or else a move's time. */
bool coach_prepare(job *task, int time_ms);

/** Whether a job is done and went well. If it failed, the player is told. */
bool coach_succeeded(const job *task);

/** Asks for the news that is the command's value: NEWS_TIP or NEWS_THREATS. */
handler coach_advise;

/** That tip. */
const ttt_tip *coach_tip(const session *app);

/** Those threats; or those of an analysis that has ended. */
const threat_list *coach_threats(const session *app);

/** Analyses the position on show, once. */
bool coach_analyse(session *app, message *why);

/** Analyses every position on show from now on, or stops. */
bool coach_follow(session *app, bool follows, message *why);

/** Whether it does. */
bool coach_follows(const session *app);

/** The analysis of the position on show, as far as it has come; or NULL. */
const analysis *coach_analysis(const session *app);

#endif
