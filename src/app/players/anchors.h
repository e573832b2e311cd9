/*
 * The ratings of the levels, to which a person's is tied. They come from self-play, and are Elo
 * points, with `easy` at 1000 in every game.
 */
#ifndef TTT_APP_PLAYERS_ANCHORS_H
#define TTT_APP_PLAYERS_ANCHORS_H

#include <ttt/game.h>

/** The rating of a level, which need not be whole, in such a game. */
double rating_of_level(const ttt_game *game, double level);

/** The level, from 1 to TTT_LEVELS, that has this rating there. */
double level_of_rating(const ttt_game *game, double rating);

#endif
