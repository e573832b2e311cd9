/* The plain game, at the bottom of every stack: it has the computer move when its turn comes. */
#ifndef TTT_APP_MODES_PLAY_H
#define TTT_APP_MODES_PLAY_H

#include "app/session.h"

/** Makes a session that plays `game`, and takes over its tree. NULL if a player cannot play it. */
session *play_open(open_game game, const limits *allowed, message *why);

#endif
