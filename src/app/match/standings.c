/* What the games so far add up to, for each contestant. */
#include "app/match/match.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>

enum { RATING_ROUNDS = 2000 };

static uint64_t with(uint64_t key, int number) {
    return (key ^ (uint32_t)number) * 0x100000001b3U;
}

/* The same moves are news if other players make them, or the same ones from the other sides. */
static uint64_t key_of(const match_plan *plan, const match_game *game) {
    const ttt_game *played = ttt_tree_standing(game->tree);
    uint64_t key = 0xcbf29ce484222325U;
    for (int side = 0; side < SEATS; side++) {
        const player_id *who = &plan->contestants[game->contestants[game->playing_x ^ side]];
        int first = 0;
        while (!same_player(&plan->contestants[first], who))
            first++;
        key = with(key, first);
    }
    for (int i = 0; i < ttt_game_ply(played); i++)
        key = with(with(key, ttt_game_move(played, i).row), ttt_game_move(played, i).column);
    return key;
}

static int compare_keys(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static bool is_repeat(standings *self, const match_game *game) {
    uint64_t *key = malloc(sizeof *key);
    if (!key)
        return false;
    *key = key_of(self->plan, game);
    uint64_t *const *found = tsearch(key, &self->seen, compare_keys);
    if (found && *found == key)
        return false;
    free(key);
    return found;
}

void standings_add(standings *self, const match_game *game) {
    const bool repeats = !said(&game->forfeit) && is_repeat(self, game);
    self->games++;
    self->repeats += repeats;
    for (int seat = 0; seat < SEATS; seat++) {
        contestant_record *own = &self->of[game->contestants[seat]];
        const bool has_lost = match_score(game, seat) == 0;
        ++*(game->winner == TTT_EMPTY ? &own->score.draws
            : has_lost                ? &own->score.losses
                                      : &own->score.wins);
        own->score.repeats += repeats && games_in(own->score) > 1;
        own->met[game->contestants[1 - seat]]++;
        if (has_lost && said(&game->forfeit) && own->forfeits++ == 0)
            own->first_forfeit = game->forfeit;
        if (said(&game->remarks[seat]))
            own->remark = game->remarks[seat];
    }
}

void standings_order(const standings *self, int order[MOST_CONTESTANTS]) {
    for (int who = 0; who < self->plan->count; who++) {
        int at = who;
        for (; at > 0 && points_in(self->of[order[at - 1]].score) < points_in(self->of[who].score);
             at--)
            order[at] = order[at - 1];
        order[at] = who;
    }
}

/*
 * Bradley and Terry's model, fitted by iteration. Everybody is given one draw more, against a
 * player of strength 1, so that a clean sweep has a finite rating.
 */
void standings_rate(const standings *self, double elo[MOST_CONTESTANTS]) {
    const int count = self->plan->count;
    double strengths[MOST_CONTESTANTS];
    for (int who = 0; who < count; who++)
        strengths[who] = 1;
    for (int round = 0; round < RATING_ROUNDS; round++) {
        double next[MOST_CONTESTANTS];
        for (int who = 0; who < count; who++) {
            double expected = strengths[who] / (strengths[who] + 1);
            for (int other = 0; other < count; other++)
                expected +=
                    self->of[who].met[other] * strengths[who] / (strengths[who] + strengths[other]);
            next[who] = strengths[who] * sqrt((points_in(self->of[who].score) + 0.5) / expected);
        }
        for (int who = 0; who < count; who++)
            strengths[who] = next[who];
    }
    double sum = 0;
    for (int who = 0; who < count; who++)
        sum += elo[who] = 400 * log10(strengths[who]);
    for (int who = 0; who < count; who++)
        elo[who] -= sum / count;
}

void standings_free(standings *self) {
    while (self->seen) {
        uint64_t *key = *(uint64_t **)self->seen;
        tdelete(key, &self->seen, compare_keys);
        free(key);
    }
}
