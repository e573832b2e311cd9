#include "app/storage/saving.h"

#include "app/storage/autosave.h"
#include "app/storage/save_file.h"

#include <string.h>

/* Where one game is kept. */
typedef struct {
    int number;
    size_t offset, length; /* in the --save file */
    bool is_autosaved;
    bool is_kept_as_fair; /* by its autosave, or the one that it came from */
    path_name resumed;    /* the slot that it came from */
    message own_name;     /* a file that holds nothing but this game, */
    file_stamp own_copy;  /* as it once was */
} whereabouts;

typedef struct {
    part base;
    whereabouts now, before, aside;
    path_name next_resumed;
    save_file file;
    autosave autosave;
    bool file_is_behind, autosave_is_behind;
} saving;

static void release(part *base) {
    saving *self = (saving *)base;
    autosave_close(&self->autosave, &(message){0});
    save_file_close(&self->file);
}

/* A record gains no name and no date: we do not know who played its moves, or when. */
static const ttt_tree *described(const open_game *game) {
    if (game->is_touched || !game->is_record)
        players_to_record(game->setup.players, game->is_record, game->tree);
    if (!game->is_record)
        record_date(game->tree);
    ttt_tree_set_text(game->tree, TTT_ROOT, TTT_TEXT_SWAP2,
                      game->stage == SWAP2_OVER ? "" : SWAP2_NAMES[game->stage]);
    return game->tree;
}

static bool write_kept_file(saving *self, message *why) {
    const open_game *game = &referee_look(self->base.judge)->open;
    self->file_is_behind = !save_file_put(&self->file, self->now.offset, described(game), why) ||
                           !save_file_flush(&self->file, why);
    self->now.length = self->file.length - self->now.offset;
    return !self->file_is_behind;
}

static void keep_game(saving *self) {
    const open_game *game = &referee_look(self->base.judge)->open;
    const bool was_behind = self->autosave_is_behind;
    message why;
    if ((game->is_touched || game->is_edited || self->now.is_kept_as_fair) &&
        self->autosave.run[0]) {
        self->now.is_autosaved = !is_blank(game);
        self->autosave_is_behind =
            !autosave_write(&self->autosave, game->number, is_blank(game) ? NULL : described(game),
                            how_it_counts(game).text, &self->now.resumed, &why);
    }
    self->now.is_kept_as_fair = self->now.is_autosaved && is_fair(game) && !game->had_result;
    if (self->autosave_is_behind && !was_behind)
        session_tell(self->base.app, NEWS_TROUBLE,
                     say("This game is not being saved; s saves it elsewhere (%s).", why.text));
    if (self->file.path && (!is_blank(game) || self->now.length > 0) &&
        !write_kept_file(self, &why))
        session_tell(self->base.app, NEWS_TROUBLE, why);
}

/* Advice changes nothing on the board, so it is not announced; but a later run must know of it. */
static void attend(part *base) {
    saving *self = (saving *)base;
    if (self->now.is_kept_as_fair && referee_look(base->judge)->open.is_helped)
        keep_game(self);
}

static const part_kind SAVING = {.size = sizeof(saving), .attend = attend, .release = release};

static saving *saving_of(const session *app) {
    return session_find(app, &SAVING);
}

static void hear(void *context, const change *what) {
    saving *self = context;
    const open_game *game = &referee_look(self->base.judge)->open;
    if (what->drops_game && self->now.is_autosaved)
        autosave_write(&self->autosave, self->now.number, NULL, "", &(path_name){""},
                       &(message){0});
    if (what->kind == CHANGE_NEW_GAME) {
        self->before = what->drops_game ? self->before : self->now;
        self->now = (whereabouts){.number = game->number,
                                  .offset = self->file.length,
                                  .is_kept_as_fair = self->next_resumed.text[0] && is_fair(game),
                                  .resumed = self->next_resumed};
    } else if (what->kind == CHANGE_GAME_BACK) { /* it goes after any moves of the game that goes */
        self->now = self->before;
        save_file_cut(&self->file, self->now.offset, self->now.length);
        self->now.offset = self->file.length;
    }
    if (what->kind != CHANGE_VIEW && (game->is_touched || game->is_edited || self->now.length > 0))
        keep_game(self);
}

bool saving_start(session *app, const saving_plan *plan, message *why) {
    saving *self = session_part(app, &SAVING, why);
    if (!self)
        return false;
    const open_game *game = &referee_look(app->judge)->open;
    const file_stamp source = file_stamp_of(plan->loaded ? plan->loaded : "");
    const char *path = plan->save_to;
    referee_subscribe(app->judge, hear, self);
    self->now.resumed = path_of(plan->resumed ? plan->resumed : "", "", "");
    self->now.is_kept_as_fair = self->now.resumed.text[0] && is_fair(game);
    self->now.own_name = say("%s", plan->loaded && plan->loaded_whole ? plan->loaded : "");
    self->now.own_copy = plan->loaded_whole ? source : (file_stamp){0};
    if (plan->autosaves)
        autosave_open(&self->autosave);
    if (!path)
        return true;
    const bool holds_more = holds_other_than(&self->now.own_copy, path);
    if (holds_more && !self->now.resumed.text[0] && holds_other_than(&source, path))
        return refuse_to_replace(path, why);
    if (!save_file_open(&self->file, path, why))
        return false;
    /* A run that kept its games there may be going on with the last of them. */
    if (holds_more && !save_file_continues(&self->file, game->tree))
        return refuse_to_replace(path, why);
    self->now.offset = self->file.length;
    return is_blank(game) || write_kept_file(self, why);
}

bool saving_finish(session *app, message *why) {
    saving *self = saving_of(app);
    self->autosave_is_behind |= !autosave_close(&self->autosave, &(message){0});
    return !self->file_is_behind ||
           fail(why, "the latest moves could not be saved to %s", self->file.path);
}

void saving_switch_on(session *app) {
    autosave_open(&saving_of(app)->autosave);
}

bool saving_is_on(const session *app) {
    return saving_of(app)->autosave.run[0];
}

bool saving_is_behind(const session *app) {
    return saving_of(app)->autosave_is_behind;
}

message saving_slot(const session *app) {
    const saving *self = saving_of(app);
    return self->now.is_autosaved ? autosave_name(&self->autosave, self->now.number) : (message){0};
}

const char *saving_file(const session *app) {
    return is_aside(app) ? "" : saving_of(app)->now.own_name.text;
}

static bool is_kept_file(const saving *self, const char *path) {
    if (!self->file.path || self->file.is_stream)
        return false;
    const file_stamp stamp = file_stamp_of(path);
    const file_stamp kept = file_stamp_of(self->file.path);
    return same_stamp(&stamp, &kept) || strcmp(path, self->file.path) == 0;
}

static bool save_copy(const open_game *game, const char *path, file_stamp *stamp, message *why) {
    save_file file = {0};
    const bool saved = save_file_open(&file, path, why) &&
                       save_file_put(&file, 0, described(game), why) && save_file_flush(&file, why);
    *stamp = saved ? file.stamp : *stamp;
    save_file_close(&file);
    return saved;
}

save_outcome saving_save_as(session *app, const char *typed, bool consent, message *why) {
    saving *self = saving_of(app);
    const open_game *game = &session_look(app)->open;
    whereabouts *place = is_aside(app) ? &self->aside : &self->now;
    const path_name path = path_as_typed(typed);
    const bool kept = is_kept_file(self, path.text);
    if (place->number != game->number)
        *place = (whereabouts){.number = game->number};
    if (kept && is_aside(app)) {
        fail(why, "%s keeps your games; give the %s another name", typed,
             session_mode(app)->kind->name);
        return SAVE_FAILED;
    }
    if (!consent && holds_other_than(kept ? &self->file.stamp : &place->own_copy, path.text)) {
        fail(why, "%s holds something other than this game", path.text);
        return SAVE_NEEDS_CONSENT;
    }
    if (kept)
        self->file.stamp = file_stamp_of(path.text);
    if (!(kept ? write_kept_file(self, why) : save_copy(game, path.text, &place->own_copy, why)))
        return SAVE_FAILED;
    place->own_name = say("%s", typed);
    return SAVE_DONE;
}

bool saving_resume(session *app, open_game game, const path_name *slot, message *why) {
    saving *self = saving_of(app);
    self->next_resumed = *slot;
    const bool begun = referee_begin(app->judge, game, why);
    self->next_resumed.text[0] = '\0';
    return begun;
}

void saving_settle(const session *app) {
    autosave_settle(&saving_of(app)->autosave);
}

game_list saving_kept_games(const session *app) {
    saving_settle(app);
    return list_kept_games();
}

bool saving_open_kept(session *app, const listed_game *listed, message *why) {
    const path_name slot = game_slot(listed->folder, listed->name);
    record kept;
    if (strcmp(listed->name, saving_slot(app).text) == 0) {
        session_unwind(app);
        return true;
    }
    if (listed_load(listed, &kept, why) != TTT_OK)
        return fail(why, "That game cannot be opened: %s.", why->text);
    player_id players[SIDES];
    player_from_record(kept.tree, SIDE_X, &players[SIDE_X]);
    player_from_record(kept.tree, SIDE_O, &players[SIDE_O]);
    open_game next = game_of(kept.tree, players);
    next.is_record = true;
    if (!saving_resume(app, next, record_is_finished(kept.tree) ? &(path_name){""} : &slot, why))
        return false;
    session_unwind(app);
    referee_set_play(app->judge, PLAY_WAITS);
    return true;
}

void saving_note_source(session *app, const char *typed) {
    whereabouts *now = &saving_of(app)->now;
    now->own_name = say("%s", typed);
    now->own_copy = file_stamp_of(path_as_typed(typed).text);
}
