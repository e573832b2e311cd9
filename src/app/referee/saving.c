/* What the referee saves, and where. */
#include "app/referee/referee.h"
#include "app/referee/state.h"
#include "app/storage/hosting.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A record that is only looked at stays as it was, but for names and a date that it lacked. */
static void describe_game(const open_game *game) {
    const bool has_names = ttt_tree_text(game->tree, TTT_ROOT, TTT_TEXT_PLAYER_X)[0] &&
                           ttt_tree_text(game->tree, TTT_ROOT, TTT_TEXT_PLAYER_O)[0];
    if (game->touched || !has_names)
        players_to_record(game->players, game->keeps_names, game->tree);
    record_date(game->tree);
    ttt_tree_set_text(game->tree, TTT_ROOT, TTT_TEXT_SWAP2,
                      game->stage == SWAP2_OVER ? "" : SWAP2_NAMES[game->stage]);
}

static bool is_worth_keeping(const open_game *game) {
    return ttt_tree_child(game->tree, TTT_ROOT) != TTT_NO_NODE ||
           has_marks(ttt_tree_start(game->tree)) || game->resigned != TTT_NO_NODE;
}

static bool write_game(const open_game *game, save_file *file, size_t offset, message *why) {
    describe_game(game);
    return save_file_put(file, offset, offset == 0 || is_worth_keeping(game) ? game->tree : NULL,
                         why) &&
           save_file_flush(file, why);
}

static bool holds_other_than(const file_stamp *ours, const char *path) {
    const file_stamp stamp = file_stamp_of(path);
    return file_has_content(path) && !same_stamp(&stamp, ours);
}

bool keep_in_file(referee *self, const char *path, const char *loaded, message *why) {
    open_game *now = &self->now;
    const bool holds_more = holds_other_than(&now->own_copy, path);
    const file_stamp source = file_stamp_of(loaded ? loaded : "");
    if (holds_more && !now->resumed.text[0] && holds_other_than(&source, path))
        return refuse_to_replace(path, why);
    if (!save_file_open(&self->file, path, why))
        return false;
    /* A run that kept its games there may be going on with the last of them. */
    if (holds_more && !save_file_continues(&self->file, now->tree))
        return refuse_to_replace(path, why);
    now->save_offset = self->file.length;
    return !is_worth_keeping(now) || write_game(now, &self->file, now->save_offset, why);
}

static bool is_kept_file(const referee *self, const char *path) {
    if (!self->file.path || self->file.is_stream)
        return false;
    const file_stamp stamp = file_stamp_of(path);
    const file_stamp kept = file_stamp_of(self->file.path);
    return same_stamp(&stamp, &kept) || strcmp(path, self->file.path) == 0;
}

save_outcome referee_save_as(referee *self, const char *typed, bool consent, message *why) {
    const char *home = getenv("HOME"); /* no shell has seen this name */
    const bool in_home = home && strncmp(typed, "~/", 2) == 0;
    const path_name path = path_of(in_home ? home : typed, "", in_home ? typed + 1 : "");
    const bool kept = is_kept_file(self, path.text);
    if (kept && self->mode == MODE_PUZZLE) {
        fail(why, "%s keeps your games; give the puzzle another name", typed);
        return SAVE_FAILED;
    }
    if (!consent && holds_other_than(kept ? &self->file.stamp : &self->now.own_copy, path.text)) {
        fail(why, "%s holds something other than this game", path.text);
        return SAVE_NEEDS_CONSENT;
    }
    if (kept) {
        self->file.stamp = file_stamp_of(path.text);
        self->file_is_behind = !write_game(&self->now, &self->file, self->now.save_offset, why);
        return self->file_is_behind ? SAVE_FAILED : SAVE_DONE;
    }
    save_file file = {0};
    const bool saved =
        save_file_open(&file, path.text, why) && write_game(&self->now, &file, 0, why);
    if (saved)
        self->now.own_copy = file.stamp;
    save_file_close(&file);
    return saved ? SAVE_DONE : SAVE_FAILED;
}

static void note_hosting(const referee *self) {
    const open_game *now = &self->now;
    hosting note = {.own_seat = now->players[SEAT_X].kind == PLAYER_REMOTE ? SEAT_O : SEAT_X,
                    .number = self->remote.number,
                    .wins = {now->earlier.wins[SEAT_X], now->earlier.wins[SEAT_O]},
                    .draws = now->earlier.draws};
    snprintf(note.game, sizeof note.game, "%.63s",
             autosave_name(&self->autosave, now->number).text);
    snprintf(note.address, sizeof note.address, "%.255s",
             link_address(self->remote.link, false).text);
    snprintf(note.code, sizeof note.code, "%s", link_code(self->remote.link));
    hosting_store(&note);
}

static void keep_autosave(referee *self) {
    const open_game *now = &self->now;
    message why;
    describe_game(now);
    const bool was_behind = self->autosave_is_behind;
    self->autosave_is_behind =
        !autosave_write(&self->autosave, now->number, now->tree, &now->resumed, &why);
    if (self->autosave_is_behind && !was_behind)
        tell(self, NEWS_TROUBLE,
             say("This game is not being saved; s saves it elsewhere (%s).", why.text));
    if (self->remote.link && self->remote.facts.is_host)
        note_hosting(self);
}

void keep_game(referee *self) {
    if (self->mode == MODE_PUZZLE)
        return;
    if (self->now.touched && self->autosave.run[0])
        keep_autosave(self);
    message why;
    if (self->file.path &&
        (self->file_is_behind = !write_game(&self->now, &self->file, self->now.save_offset, &why)))
        tell(self, NEWS_TROUBLE, why);
}
