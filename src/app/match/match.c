#include "app/match/match.h"

#include "app/os/system.h"

#include <math.h>

void match_play(ttt_game *game, contestant *seated[SEATS], const limits *allowed, int number,
                message *forfeit) {
    *forfeit = (message){0};
    while (ttt_game_state(game) == TTT_CONTINUE && !said(forfeit)) {
        contestant *mover = seated[seat_of(ttt_game_turn(game))];
        const ttt_request request =
            player_request(mover->who.name, allowed, number, ttt_game_ply(game));
        ttt_report report;
        const int64_t began = milliseconds();
        const ttt_status status =
            ttt_strategy_choose(&mover->who.strategy, game, &request, &report);
        mover->thinking_ms += milliseconds() - began;
        mover->moves++;
        if (status == TTT_OK)
            ttt_game_play(game, report.move);
        else
            *forfeit = player_failure(mover->who.name, status, &report);
    }
    if (ttt_game_state(game) == TTT_DRAW)
        return;
    const ttt_mark side = said(forfeit) ? ttt_opponent(ttt_game_turn(game)) : ttt_game_winner(game);
    seated[seat_of(side)]->wins++;
}

/* These two do without libm, because loading that would slow the start of every game. */
static double square_root(double square) {
    double root = 1;
    for (int step = 0; step < 64; step++)
        root = (root + square / root) / 2;
    return root;
}

static double elo_of(double share) {
    const double odds_of_one_point = 1.0057730630017383; /* the 400th root of 10 */
    const double rounding = 1e-9;
    if (share < rounding || share > 1 - rounding)
        return share < rounding ? -HUGE_VAL : HUGE_VAL;
    const double odds = share > 0.5 ? share / (1 - share) : (1 - share) / share;
    int points = 0;
    double next_half_point = square_root(odds_of_one_point);
    for (; next_half_point < odds; points++)
        next_half_point *= odds_of_one_point;
    return share > 0.5 ? points : -points;
}

/* Wilson's interval, which stays honest for few games and lopsided scores. Draws narrow it. */
rating match_rating(int wins, int losses, int draws) {
    const double z = 1.96;
    const double games = (double)wins + losses + draws;
    const double share = (wins + draws / 2.0) / games;
    const double variance = share * (1 - share) - draws / games / 4;
    const double pull = z * z / games;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = z * square_root(variance / games + pull / games / 4) / (1 + pull);
    return (rating){elo_of(share), elo_of(centre - reach), elo_of(centre + reach)};
}
