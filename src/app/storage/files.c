#include "app/storage/files.h"

#include "app/os/message.h"
#include "app/os/words.h"

#include <ttt/record.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { MOST_LINKS = 40, MOST_NAME_CLASHES = 100 };

#define TEMPORARY ".tictactoe-"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

path_name path_of(const char *first, const char *between, const char *last) {
    path_name path;
    const int length = snprintf(path.text, sizeof path.text, "%s%s%s", first, between, last);
    if (length < 0 || (size_t)length >= sizeof path.text || first[0] == '\0')
        path.text[0] = '\0';
    return path;
}

path_name path_as_typed(const char *typed) {
    const char *home = getenv("HOME");
    return home && starts_with(typed, "~/") ? path_of(home, "", typed + 1) : path_of(typed, "", "");
}

path_name own_folder(const char *variable, const char *in_home) {
    const char *named = getenv(variable);
    const char *home = getenv("HOME");
    if (named && named[0] == '/') /* the XDG rules say to ignore a relative one */
        return path_of(named, "", "/tictactoe");
    return path_of(home ? home : "", in_home, "/tictactoe");
}

int64_t changed_at(const struct stat *facts) {
    return (int64_t)facts->st_mtim.tv_sec * MICROSECONDS + facts->st_mtim.tv_nsec / 1000;
}

char *file_read(const char *path, size_t most, size_t *length) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return NULL;
    char *text = NULL;
    int error = 0;
    *length = 0;
    for (size_t room = BUFSIZ; error == 0 && *length < most && !feof(file); room *= 2) {
        room = room < most ? room : most;
        char *larger = realloc(text, room + 1);
        if (larger) {
            text = larger;
            *length += fread(text + *length, 1, room - *length, file);
            text[*length] = '\0';
        }
        error = !larger || ferror(file) ? errno : 0;
    }
    if (file != stdin)
        fclose(file);
    if (error != 0)
        free(text);
    errno = error;
    return error == 0 ? text : NULL;
}

/* `name` in the folder that `path` is in. */
static path_name beside(const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    path_name folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", slash ? (int)(slash - path) + 1 : 0, path);
    return slash ? path_of(folder.text, "", name) : path_of(name, "", "");
}

/* Renaming over a symbolic link would replace the link, so the file behind it is the target. */
static path_name behind_links(const char *path) {
    path_name target = path_of(path, "", "");
    for (int links = 0; links < MOST_LINKS; links++) {
        path_name link = {""};
        if (readlink(target.text, link.text, sizeof link.text - 1) <= 0)
            break;
        target = link.text[0] == '/' ? link : beside(target.text, link.text);
    }
    return target;
}

typedef struct {
    path_name target, path;
    int fd;
} temporary;

/* Opens a new file beside the target, with the target's owners and permissions if it exists. */
static int open_temporary(temporary *out, const char *path, mode_t mode) {
    static atomic_uint made;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return errno;
    *out = (temporary){.target = behind_links(path), .fd = -1};
    if (!out->target.text[0])
        return path[0] ? ENAMETOOLONG : ENOENT;
    for (int tries = 0; out->fd < 0; tries++) {
        out->path =
            beside(out->target.text, say(TEMPORARY "%ld-%u.tmp", (long)getpid(), made++).text);
        out->fd = open(out->path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (out->fd < 0 && (errno != EEXIST || tries == MOST_NAME_CLASHES))
            return errno;
    }
    flock(out->fd, LOCK_SH | LOCK_NB);
    if (!exists)
        return 0;
    /* Where the group cannot be kept, another must not gain its rights. */
    const bool same_group =
        fchown(out->fd, old.st_uid, old.st_gid) == 0 || fchown(out->fd, (uid_t)-1, old.st_gid) == 0;
    fchmod(out->fd, old.st_mode & (same_group ? 0777U : 0707U | (old.st_mode & 07U) << 3));
    return 0;
}

static int make_folders_above(const char *path) {
    path_name above = path_of(path, "", "");
    for (char *slash = above.text; *slash && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (access(above.text, F_OK) != 0 && mkdir(above.text, 0700) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

/* Until its folder is synced, a rename may not outlive a power cut. Some systems cannot do that. */
static void sync_folder(const char *path) {
    int folder = open(beside(path, ".").text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0)
        fsync(folder);
    close_fd(&folder);
}

int file_replace(const char *path, const char *text, size_t length, replacement how) {
    temporary file;
    const mode_t mode = how.is_private ? 0600 : 0666;
    int error = length > TTT_MAX_RECORD_BYTES && !how.may_be_long
                    ? EFBIG
                    : open_temporary(&file, path, mode);
    if (error == ENOENT && (error = make_folders_above(path)) == 0)
        error = open_temporary(&file, path, mode);
    if (error != 0)
        return error;
    error = write_all(file.fd, text, length);
    const struct timespec date = {(time_t)(how.dated / MICROSECONDS),
                                  (long)(how.dated % MICROSECONDS * 1000)};
    if (how.dated != 0)
        futimens(file.fd, (const struct timespec[]){date, date});
    if (error == 0 && how.synced && fsync(file.fd) != 0)
        error = errno;
    if (error == 0 && rename(file.path.text, file.target.text) != 0)
        error = errno;
    if (error != 0)
        unlink(file.path.text);
    else if (how.synced)
        sync_folder(file.target.text);
    if (error == 0 && how.held) {
        close_fd(how.held);
        *how.held = file.fd;
    } else {
        close_fd(&file.fd);
    }
    return error;
}

int file_append_line(const char *path, const char *line) {
    int error = make_folders_above(path);
    int fd = open(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
    if (fd < 0)
        return error != 0 ? error : errno;
    /* A last line that was cut short must not run into this one. */
    char last = '\n';
    const off_t size = lseek(fd, 0, SEEK_END);
    const bool is_cut = size > 0 && pread(fd, &last, 1, size - 1) == 1 && last != '\n';
    char text[LINE_MAX];
    const int length = snprintf(text, sizeof text, "%s%s\n", is_cut ? "\n" : "", line);
    error = (size_t)length < sizeof text ? write_all(fd, text, (size_t)length) : EMSGSIZE;
    close_fd(&fd);
    return error;
}

int file_try(const char *path) {
    temporary file;
    const int error = open_temporary(&file, path, 0600);
    if (error == 0) {
        close_fd(&file.fd);
        unlink(file.path.text);
    }
    return error;
}

bool file_is_held(const char *path) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool held = fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close_fd(&fd);
    return held;
}

void sweep_beside(const char *path) {
    DIR *listing = path[0] ? opendir(beside(path, ".").text) : NULL;
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
        int writer = 0;
        int end = 0;
        sscanf(entry->d_name, TEMPORARY "%9d-%*[0-9].tmp%n", &writer, &end);
        if (writer > 0 && !entry->d_name[end] && kill(writer, 0) != 0 && errno == ESRCH &&
            !file_is_held(beside(path, entry->d_name).text))
            unlink(beside(path, entry->d_name).text);
    }
    if (listing)
        closedir(listing);
}
