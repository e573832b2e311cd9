/* The words under the board. A narrow screen gets shorter ones, not cut ones. */
#include "ui/tui/view/scene.h"

#include "app/cell_names.h"
#include "app/modes/task.h"
#include "app/peer/peer.h"
#include "app/progress/progress.h"
#include "app/storage/saving.h"
#include "ui/coach_words.h"
#include "ui/review_words.h"
#include "ui/signs.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

static message whichever_fits(const scene *it, message full, message brief) {
    return count_lines(full.text, it->plan->notice.width) <= it->plan->notice.height ? full : brief;
}

static message both(const scene *it, message first, message second) {
    if (!said(&first) || !said(&second))
        return said(&first) ? first : second;
    return whichever_fits(it, say("%s %s", first.text, second.text), first);
}

static message review_notice(const scene *it) {
    const snapshot *now = it->now;
    const int index = ttt_game_ply(now->game) - 1;
    const ttt_graded_move *move = graded_move(it->grades, index);
    const bool is_complete = it->grades->end > 0 && it->grades->from == 0;
    if (!is_complete && (!move || (review_is_fresh(it->app) && move->grade == TTT_GOOD)))
        return say("Working back from the end...");
    if (!move || (review_is_fresh(it->app) && worst_move(it->grades) < 0))
        return whichever_fits(it, review_in_words(now->game, it->grades),
                              say(worst_move(it->grades) < 0 ? "No mistakes found."
                                                             : "Press m for the next mistake."));
    if (it->self->shows_better)
        return both(it, better_in_words(now->game, index, move), say("Enter lets you try it."));
    const message brief = graded_in_words(now->game, index, move, true);
    if (is_complete && index == worst_move(it->grades) && !it->grades->is_own[index % SIDES])
        return whichever_fits(it, review_in_words(now->game, it->grades),
                              whichever_fits(it, say(NO_OWN_MISTAKES " %s", brief.text), brief));
    return whichever_fits(it, graded_in_words(now->game, index, move, false), brief);
}

static message analysis_notice(const scene *it) {
    const snapshot *now = it->now;
    const ttt_mark mover = ttt_game_turn(now->game);
    const ttt_line *best = &it->found->lines[0];
    message words = {0};
    bool has_letters = false;
    for (ttt_verdict verdict = TTT_VERDICT_WIN; verdict > TTT_VERDICT_UNKNOWN; verdict--) {
        const int count = it->proved[verdict];
        has_letters |= count > 0 && count <= MOST_LETTERED;
        if (count > MOST_LETTERED)
            words =
                say("%d moves are a proved %s for %c.", count, verdict_in_words(verdict), mover);
    }
    if (has_letters)
        words = both(
            it, words,
            whichever_fits(
                it, say("Proved for %c: W win, D draw, L loss; W3 is a win in 3 moves.", mover),
                say("Proved: W win, D draw, L loss")));
    if (it->plan->has_panels || it->plan->below.height > 0)
        return said(&words) ? words : say("1, 2 and 3 mark the best moves for %c.", mover);
    const message verdict = say("Best: %s, %s.", name_of(now->game, best->moves[0]).text,
                                assessment_in_words(mover, best).text);
    return both(it, both(it, verdict, has_letters ? words : (message){0}),
                say("Line: %s.", line_in_words(now->game, best, SHORT_LINE).text));
}

/* The signs are named too, since a cell may be too small for a label, or under the cursor. */
static message comment_notice(const scene *it) {
    const area room = it->plan->notice;
    char text[sizeof(message) / 2];
    snprintf(text, sizeof text, "%s", it->now->comment);
    for (char *end = text; (end = strchr(end, '\n'));)
        *end = ' ';
    const message words = say("%s", text);
    const message signs = signs_in_words(it->app);
    if (count_lines(words.text, room.width) <= room.height)
        return both(it, words, said(&words) && said(&signs) ? say("(%s)", signs.text) : signs);
    return say("%s.. (c for all)",
               take_line(&(const char *){words.text}, room.height * room.width * 2 / 3).text);
}

static message set_up_notice(const scene *it) {
    const bool falls = ttt_game_marks_fall(it->now->game);
    return whichever_fits(it,
                          say("Enter %s; x and o put one, Backspace erases.",
                              falls ? "drops the next mark" : "turns a cell to X, O or empty"),
                          say("Set up with x and o; then e."));
}

static message history_notice(const scene *it) {
    const snapshot *now = it->now;
    message words = say("Move %d of %d.", ttt_game_ply(now->game), ttt_game_length(now->game));
    words = both(it, loss_in_words(now), words);
    if (now->branches > 0)
        words = both(it, words,
                     say("Branch %d of %d at move %d: ] goes to the next.", now->branch,
                         now->branches, now->fork_ply));
    if (now->is_over || is_linked(it->app))
        return both(it, words, say("Step through the game with , and ."));
    return both(it, words,
                is_computers_turn(now) ? say("Enter lets %c play on.", mark_of(now->actor))
                                       : say("Place a mark to play on from here."));
}

static message level_notice(const scene *it, bool says_why) {
    message why;
    const int step = level_advice(it->now, &why);
    if (step == 0)
        return (message){0};
    const message brief =
        say("Press %s opponent.", step > 0 ? "+ for a harder" : "- for an easier");
    return says_why ? whichever_fits(it, say("%s %s", why.text, brief.text), brief) : brief;
}

/* Whoever has drawn a few times on 3x3, or played many games there, has seen all that it holds. */
static message other_games_notice(const scene *it) {
    enum { FEW_DRAWS = 3, MANY_GAMES = 8 };
    const score total = it->now->score;
    if (!is_classic(&it->now->open.setup) || is_linked(it->app) ||
        (total.draws < FEW_DRAWS &&
         total.draws + total.wins[SIDE_X] + total.wins[SIDE_O] < MANY_GAMES))
        return (message){0};
    return whichever_fits(it, say("Careful play always draws on 3x3. Press w for other games."),
                          say("Press w for other games."));
}

static message end_notice(const scene *it) {
    const message others = other_games_notice(it);
    if (said(&others))
        return both(it, others, level_notice(it, false));
    if (!it->now->is_over)
        return whichever_fits(
            it, say("Neither side can complete a line any more. Press n for a new game."),
            say("No line can be completed. n: new game"));
    const ttt_mark winner = winner_of(&it->now->open);
    const bool person_lost = winner != TTT_EMPTY && people_here(&it->now->open.setup) == 1 &&
                             it->now->open.setup.players[side_of(winner)].kind != PLAYER_HUMAN;
    const message next =
        say("Press v to review the game, %s.", is_linked(it->app) ? "or n for a rematch"
                                               : person_lost ? "n for a new one, or y for lessons"
                                                             : "or n for a new one");
    return both(it, both(it, loss_in_words(it->now), level_notice(it, true)),
                whichever_fits(it, next, (message){0}));
}

/* What the first moves are told: the rule unless it has a line, and how to make things easier. */
static message start_notice(const scene *it) {
    const snapshot *now = it->now;
    const game_setup *setup = &now->open.setup;
    const bool is_first = now->open.number == 0;
    message words = setup->variant == 0 && setup->rule == TTT_FREESTYLE ? k_advice(setup)
                    : it->plan->rule_y < 0                              ? rule_in_words(setup)
                                                                        : (message){0};
    words = whichever_fits(it, words, (message){0});
    const message hint = is_first ? whichever_fits(it, it->self->hint, (message){0}) : (message){0};
    if (!is_first || !is_classic(setup) || level_advice(now, &(message){0}) >= 0)
        return both(it, words, hint);
    const message shared = say("Press z for an easy game. %s", hint.text);
    if (said(&hint)) /* its command must not be broken over two lines */
        return text_width(shared.text) <= it->plan->notice.width ? shared : hint;
    return whichever_fits(it, say("Press - for an easier opponent, or z for an easy one."),
                          say("Press z for easy."));
}

static message play_notice(const scene *it) {
    const snapshot *now = it->now;
    const int ply = ttt_game_ply(now->game);
    if (now->is_over || is_dead_draw(now->game))
        return both(it, end_notice(it), progress_new_rating(it->app));
    const message guidance = it->help && it->help->words && is_aiming(it->self)
                                 ? whichever_fits(it, it->help->words(it), (message){0})
                                 : (message){0};
    if (ply < SIDES)
        return both(it, start_notice(it),
                    now->open.number == 0 && said(&it->self->hint) ? (message){0} : guidance);
    return now->open.number == 0 && ply < 2 * SIDES && now->open.is_touched && !said(&guidance)
               ? level_notice(it, true)
               : guidance;
}

static message task_notice(const scene *it) {
    const part *mode = session_mode(it->app);
    const action *again = action_named(mode->kind->name);
    if (is_computers_turn(it->now) && session_job(it->app))
        return (message){0};
    return both(it, both(it, session_caption(it->app), task_reason(it->app)),
                mode->result == TASK_FAILED ? say("Press u to try again.")
                : is_in(it->self, IN_SOLVED_TASK)
                    ? say("Press Enter for the next %s.", task_in_charge(it->app)->plan.next)
                : mode->result == TASK_SOLVED && again && again->key
                    ? say("Press %c for another.", again->key)
                    : (message){0});
}

message current_notice(const scene *it) {
    const snapshot *now = it->now;
    const unsigned where = context_of(it->app);
    const job_kind *work = session_job(it->app);
    const message waiting = waiting_in_words(it->app);
    if (where & ASKED_FOR_REMATCH) /* n is a new game here, so it must not be read as no */
        return say("%s asks for a rematch: y or n plays again, and d declines.",
                   player_label(&peer_of(it->app)->friend));
    if (said(&it->self->notice))
        return where & ASKED ? waiting : both(it, it->self->notice, waiting);
    if (work && work->notice)
        return say("%s", work->notice);
    if (said(&waiting))
        return waiting;
    if (it->grades)
        return review_notice(it);
    if (it->found)
        return analysis_notice(it);
    if (where & IN_TASK)
        return task_notice(it);
    if (where & IN_SET_UP)
        return set_up_notice(it);
    const message comment = comment_notice(it);
    if (said(&comment))
        return comment;
    if (now->play == PLAY_WAITS && !(now->is_over && now->open.is_touched))
        return history_notice(it);
    return both(it,
                saving_is_behind(it->app)
                    ? say("This game is not being saved; s saves it elsewhere.")
                    : (message){0},
                play_notice(it));
}
