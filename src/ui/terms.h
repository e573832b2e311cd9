/* The terms that the coach uses, each with a small picture. */
#ifndef TTT_UI_TERMS_H
#define TTT_UI_TERMS_H

#include "app/os/message.h"

#include <ttt/game.h>

/**
 * Line `index` of the terms that belong to a game, with the picture on the left unless it is to be
 * `spoken`. False past the last.
 */
bool term_line(const ttt_game *game, int index, bool spoken, message *out);

#endif
