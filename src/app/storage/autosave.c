#include "app/storage/autosave.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void autosave_open(autosave *self) {
    if (!self->run[0])
        snprintf(self->run, sizeof self->run, "%lld-%d", (long long)(date_now() / 1000),
                 (int)getpid());
}

message autosave_name(const autosave *self, int number) {
    return say("game-%s-%06d", self->run, number);
}

static int sync_copy(autosave *self, const game_state *state, const path_name *slot) {
    const replacement how = {.synced = true,
                             .dated = state->is_finished ? newest_time(FINISHED) : state->dated,
                             .held = &self->held_copy};
    if (state->text)
        return file_replace(slot_synced(slot).text, state->text, strlen(state->text), how);
    unlink(slot_synced(slot).text);
    return 0;
}

/* A game played on after its end keeps its finished copy, which only another end replaces. */
static int file_away(const char *name) {
    const path_name from = game_slot(UNFINISHED, name);
    const path_name to = game_slot(FINISHED, name);
    mkdir(game_folder(FINISHED).text, 0700);
    return rename(slot_synced(&from).text, slot_synced(&to).text) == 0 ? 0 : errno;
}

/* A game moves only by renaming, here too, so that no kill can leave it in the list twice. */
static void take_over(const char *old_name, const char *name) {
    for (folder_kind kind = UNFINISHED; kind <= FINISHED; kind++) {
        const path_name from = game_slot(kind, old_name);
        const path_name to = game_slot(kind, name);
        rename(slot_draft(&from).text, slot_draft(&to).text);
        rename(slot_synced(&from).text, slot_synced(&to).text);
    }
}

static void *settle_states(void *argument) {
    autosave *self = argument;
    pthread_mutex_lock(&self->lock);
    while (self->pending || !self->closing) {
        if (!self->pending) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        game_state state = self->latest;
        state.text = state.text ? strdup(state.text) : NULL;
        const bool copied = state.text || !self->latest.text;
        self->pending = false;
        self->writing = true;
        pthread_cond_broadcast(&self->changed);
        pthread_mutex_unlock(&self->lock);
        const path_name slot = game_slot(UNFINISHED, state.name);
        const int error = copied ? sync_copy(self, &state, &slot) : ENOMEM;
        free(state.text);
        pthread_mutex_lock(&self->lock);
        const bool is_stale = self->pending && strcmp(self->latest.name, state.name) == 0;
        if (error == 0 && !is_stale)
            unlink(slot_draft(&slot).text);
        const bool files =
            error == 0 && state.is_finished && !(is_stale && self->latest.is_finished);
        self->error = files ? file_away(state.name) : error;
        pthread_mutex_unlock(&self->lock);
        prune_folder(state.is_finished ? FINISHED : UNFINISHED);
        pthread_mutex_lock(&self->lock);
        self->writing = false;
        pthread_cond_broadcast(&self->changed);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static bool cannot_keep(int error, message *why) {
    const path_name folder = game_folder(UNFINISHED);
    if (!folder.text[0])
        return fail(why, "there is no home folder");
    return fail(why, "%s: %s", folder.text, strerror(error));
}

static bool start(autosave *self, message *why) {
    self->held_draft = self->held_copy = -1;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    const int error = start_thread(&self->thread, settle_states, self);
    self->running = error == 0;
    return self->running || fail(why, "cannot start a thread: %s", strerror(error));
}

/* The size is the first of a record's properties that is about the game rather than the file. */
static char *text_with(const ttt_tree *tree, const char *property) {
    char *plain = record_text(tree);
    char *text = plain ? malloc(strlen(plain) + strlen(property) + 1) : NULL;
    const char *size = text ? strstr(plain, "SZ[") : NULL;
    if (size)
        sprintf(text, "%.*s%s%s", (int)(size - plain), plain, property, size);
    free(plain);
    return text;
}

bool autosave_write(autosave *self, int number, const ttt_tree *tree, const char *property,
                    path_name *resumed, message *why) {
    if (!self->run[0] || (!tree && !self->running))
        return true;
    const path_name folder = game_folder(UNFINISHED);
    if (!folder.text[0])
        return cannot_keep(ENOENT, why);
    if (!self->running && !start(self, why))
        return false;
    game_state state = {"", tree ? text_with(tree, property) : NULL,
                        tree && record_is_finished(tree), newest_time(UNFINISHED)};
    if (tree && !state.text)
        return cannot_keep(ENOMEM, why);
    snprintf(state.name, sizeof state.name, "%.63s", autosave_name(self, number).text);
    const path_name slot = game_slot(UNFINISHED, state.name);
    const path_name finished = game_slot(FINISHED, state.name);
    if (resumed->text[0])
        take_over(strrchr(resumed->text, '/') + 1, state.name);
    resumed->text[0] = '\0';
    pthread_mutex_lock(&self->lock);
    /* A newer state may replace one that is waiting, unless that is another game's, or its end. */
    while (self->pending &&
           (strcmp(self->latest.name, state.name) != 0 || self->latest.is_finished))
        pthread_cond_wait(&self->changed, &self->lock);
    int error = state.text
                    ? file_replace(slot_draft(&slot).text, state.text, strlen(state.text),
                                   (replacement){.dated = state.dated, .held = &self->held_draft})
                    : 0;
    if (error != 0 || !state.text)
        unlink(slot_draft(&slot).text); /* an older draft must not hide a newer synced copy */
    else if (state.is_finished) /* the copy of an earlier end waits behind it, to be replaced */
        rename(slot_synced(&finished).text, slot_synced(&slot).text);
    error = error != 0 ? error : self->error;
    free(self->latest.text);
    self->latest = state;
    self->pending = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return error == 0 || cannot_keep(error, why);
}

void autosave_settle(autosave *self) {
    if (!self->running)
        return;
    pthread_mutex_lock(&self->lock);
    while (self->pending || self->writing)
        pthread_cond_wait(&self->changed, &self->lock);
    pthread_mutex_unlock(&self->lock);
}

static void stop(autosave *self) {
    const path_name slot = game_slot(UNFINISHED, self->latest.name);
    pthread_mutex_lock(&self->lock);
    /* Another run may have resumed this game while it was still open here. */
    self->pending |= self->latest.text && !self->latest.is_finished && !slot_file(&slot).text[0];
    self->closing = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    close_fd(&self->held_draft);
    close_fd(&self->held_copy);
    free(self->latest.text);
}

bool autosave_close(autosave *self, message *why) {
    if (self->running)
        stop(self);
    for (folder_kind kind = UNFINISHED; kind <= FINISHED && self->run[0]; kind++)
        sweep_beside(game_slot(kind, "").text);
    const int error = self->error;
    *self = (autosave){0};
    return error == 0 || cannot_keep(error, why);
}
