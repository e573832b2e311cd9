#include "app/storage/autosave.h"

#include "app/os/system.h"
#include "app/storage/files.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void autosave_open(autosave *self, const path_name *resumed) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    self->folder = shelf_folder();
    snprintf(self->run, sizeof self->run, "%lld%03d-%d", (long long)now.tv_sec,
             (int)(now.tv_nsec / 1000000), (int)getpid());
    self->resumed = *resumed;
}

/* Returns whether the draft is now needless. */
static bool settle(const snapshot *state) {
    const path_name synced = shelf_synced(&state->slot);
    if (!state->wanted)
        unlink(synced.text);
    else if (file_replace(synced.text, state->text, state->length, SURVIVE_POWER_CUT) != 0)
        return false;
    shelf_remove(&state->replaces);
    return true;
}

static void *settle_snapshots(void *argument) {
    autosave *self = argument;
    pthread_mutex_lock(&self->lock);
    while (self->pending || !self->closing) {
        if (!self->pending) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        const snapshot state = self->latest;
        self->pending = false;
        pthread_cond_broadcast(&self->changed);
        pthread_mutex_unlock(&self->lock);
        const bool settled = settle(&state);
        pthread_mutex_lock(&self->lock);
        if (settled && !(self->pending && strcmp(self->latest.slot.text, state.slot.text) == 0))
            unlink(shelf_draft(&state.slot).text);
        pthread_mutex_unlock(&self->lock);
        shelf_prune(&self->folder);
        pthread_mutex_lock(&self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static bool start(autosave *self) {
    shelf_make(&self->folder);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    self->running = start_thread(&self->thread, settle_snapshots, self);
    return self->running;
}

static bool slot_exists(const path_name *slot) {
    return access(shelf_draft(slot).text, F_OK) == 0 || access(shelf_synced(slot).text, F_OK) == 0;
}

void autosave_write(autosave *self, int number, const ttt_game *game, const ttt_record_info *info) {
    snapshot state = {.slot = shelf_slot(&self->folder, self->run, number),
                      .wanted = shelf_wants(game)};
    if (number == 0)
        state.replaces = self->resumed;
    const bool matters = state.wanted || state.replaces.text[0] || slot_exists(&state.slot);
    if (!state.slot.text[0] || !matters || (!self->running && !start(self)))
        return;
    state.length = ttt_record_to_sgf(game, info, state.text, sizeof state.text);
    const path_name draft = shelf_draft(&state.slot);
    pthread_mutex_lock(&self->lock);
    /* A newer state of one game may replace one that is waiting, but not that of another game. */
    while (self->pending && strcmp(self->latest.slot.text, state.slot.text) != 0)
        pthread_cond_wait(&self->changed, &self->lock);
    if (file_replace(draft.text, state.text, state.length, SURVIVE_KILL) != 0)
        unlink(draft.text); /* an older draft must not hide a newer synced copy */
    self->latest = state;
    self->pending = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

void autosave_close(autosave *self) {
    if (!self->running)
        return;
    pthread_mutex_lock(&self->lock);
    /* Another run may have resumed or pruned this game while it was still open here. */
    self->pending |= self->latest.wanted && !slot_exists(&self->latest.slot);
    self->closing = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    self->running = false;
}
