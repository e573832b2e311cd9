/* What the referee saves, and where. Stepping back through a game never shortens what is saved. */
#include "app/referee/referee.h"

#include "app/game_facts.h"

#include <stdlib.h>
#include <string.h>

/* A loaded record keeps its date, and any name that is more than a kind of player. */
static ttt_record_info info_for_file(const sitting *now) {
    const char *names[SEATS] = {now->info.player_x, now->info.player_o};
    for (seat place = SEAT_X; place < SEATS; place++)
        if (!names[place][0] || (now->touched && player_name_find(names[place])))
            names[place] = now->names[place];
    ttt_record_info info = record_info(names[SEAT_X], names[SEAT_O]);
    if (now->info.date[0])
        memcpy(info.date, now->info.date, sizeof info.date);
    return info;
}

static bool write_game(referee *self, save_file *file, size_t offset, message *why) {
    ttt_game *game = self->now.game;
    const int shown = ttt_game_ply(game);
    const ttt_record_info info = info_for_file(&self->now);
    const bool adds_nothing = offset > 0 && is_blank(game);
    ttt_game_seek(game, self->now.reached);
    const bool written = save_file_put(file, offset, adds_nothing ? NULL : game, &info, why) &&
                         save_file_flush(file, why);
    ttt_game_seek(game, shown);
    return written;
}

static bool holds_other_than(const file_stamp *ours, const char *path) {
    const file_stamp stamp = file_stamp_of(path);
    return file_has_content(path) && !same_stamp(&stamp, ours);
}

bool referee_keep_in(referee *self, const char *path, message *why) {
    if (holds_other_than(&self->now.own_copy, path))
        return refuse_to_replace(path, why);
    if (!save_file_open(&self->file, path, why))
        return false;
    return is_blank(self->now.game) || write_game(self, &self->file, 0, why);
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
    const message expanded = in_home ? say("%s%s", home, typed + 1) : (message){0};
    const char *path = in_home ? expanded.text : typed;
    const bool kept = is_kept_file(self, path);
    if (!consent && holds_other_than(kept ? &self->file.stamp : &self->now.own_copy, path)) {
        fail(why, "%s holds something other than this game", path);
        return SAVE_NEEDS_CONSENT;
    }
    if (kept) {
        self->file.stamp = file_stamp_of(path);
        self->has_failed = !write_game(self, &self->file, self->now.save_offset, why);
        return self->has_failed ? SAVE_FAILED : SAVE_DONE;
    }
    save_file file = {0};
    const bool saved = save_file_open(&file, path, why) && write_game(self, &file, 0, why);
    if (saved)
        self->now.own_copy = file.stamp;
    save_file_close(&file);
    return saved ? SAVE_DONE : SAVE_FAILED;
}

void referee_keep(referee *self) {
    const sitting *now = &self->now;
    if (now->touched) {
        const int shown = ttt_game_ply(now->game);
        const ttt_record_info info = record_info(now->names[SEAT_X], now->names[SEAT_O]);
        ttt_game_seek(now->game, now->reached);
        autosave_write(&self->shelf, now->number, now->game, &info);
        ttt_game_seek(now->game, shown);
    }
    if (self->file.path)
        self->has_failed = !write_game(self, &self->file, now->save_offset, &self->trouble);
}
