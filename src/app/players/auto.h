/* The level at which `auto` plays, and how it follows its opponent. */
#ifndef TTT_APP_PLAYERS_AUTO_H
#define TTT_APP_PLAYERS_AUTO_H

/** Where `auto` stands against one opponent in one game. */
typedef struct {
    double level; /* 1 to TTT_LEVELS */
    int games;    /* that it has learnt from */
} follower;

/** Before the first game against an opponent of whom nothing is known. */
follower follower_at_first(void);

/** Moves the level after a game in which the opponent scored 0, 0.5 or 1. */
void follower_learn(follower *self, double score);

#endif
