#include "app/storage/files.h"

#include "app/os/system.h"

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

enum { MOST_LINKS = 40, MOST_NAME_CLASHES = 100, STALLED_MS = 1000 };

#define TEMPORARY ".tictactoe-"

path_name path_of(const char *first, const char *between, const char *last) {
    path_name path;
    const int length = snprintf(path.text, sizeof path.text, "%s%s%s", first, between, last);
    if (length < 0 || (size_t)length >= sizeof path.text || first[0] == '\0')
        path.text[0] = '\0';
    return path;
}

path_name own_folder(const char *variable, const char *in_home) {
    const char *named = getenv(variable);
    const char *home = getenv("HOME");
    if (named && named[0] == '/') /* the XDG rules say to ignore a relative one */
        return path_of(named, "", "/tictactoe");
    return path_of(home ? home : "", in_home, "/tictactoe");
}

int make_folder(const path_name *folder) {
    path_name above = path_of(folder->text, "/", "");
    int error = above.text[0] ? 0 : ENOENT;
    for (char *slash = above.text; error == 0 && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(above.text, F_OK) != 0 && mkdir(above.text, 0700) != 0 && errno != EEXIST)
            error = errno;
        *slash = '/';
    }
    return error;
}

struct timespec changed_at(const struct stat *facts) {
#ifdef __APPLE__
    return facts->st_mtimespec;
#else
    return facts->st_mtim;
#endif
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

int write_all(int fd, const char *text, size_t length) {
    while (length > 0) {
        const ssize_t count = write(fd, text, length);
        if (count >= 0) {
            text += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) {
            if (poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, STALLED_MS) == 0)
                return EAGAIN;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

/* The length of the folder part of a path, with its slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Renaming over a symbolic link would replace the link, so the file behind it is the target. */
static int follow_links(const char *path, char target[PATH_MAX]) {
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX];
        const ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0)
            return 0;
        const size_t kept = link[0] == '/' ? 0 : folder_length(target);
        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(target + kept, link, (size_t)length);
        target[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

typedef struct {
    char target[PATH_MAX];
    char path[PATH_MAX + 64];
    int fd;
} temporary;

/* Opens a new file beside the target, with the target's owners and permissions if it exists. */
static int open_temporary(temporary *out, const char *path) {
    static atomic_uint made;
    out->fd = -1;
    const int error = follow_links(path, out->target);
    if (error != 0)
        return error;
    struct stat old;
    const bool exists = stat(out->target, &old) == 0;
    if (exists ? access(out->target, W_OK) != 0 : errno != ENOENT)
        return errno;
    for (int tries = 0; out->fd < 0; tries++) {
        snprintf(out->path, sizeof out->path, "%.*s" TEMPORARY "%ld-%u.tmp",
                 (int)folder_length(out->target), out->target, (long)getpid(), made++);
        out->fd = open(out->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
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

static path_name folder_of(const char *path) {
    path_name folder;
    snprintf(folder.text, sizeof folder.text, "%.*s.", (int)folder_length(path), path);
    return folder;
}

/* Until its folder is synced, a rename may not outlive a power cut. Some systems cannot do that. */
static void sync_folder(const char *path) {
    int folder = open(folder_of(path).text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0)
        fsync(folder);
    close_fd(&folder);
}

int file_replace(const char *path, const char *text, size_t length, replacement how) {
    temporary file;
    const path_name folder = folder_of(path);
    if (!path[0])
        return ENOENT;
    int error = length > TTT_MAX_RECORD_BYTES ? EFBIG : open_temporary(&file, path);
    if (error == ENOENT && (error = make_folder(&folder)) == 0)
        error = open_temporary(&file, path);
    if (error != 0)
        return error;
    error = write_all(file.fd, text, length);
    if (how.dated.tv_sec != 0)
        futimens(file.fd, (const struct timespec[]){how.dated, how.dated});
    if (error == 0 && how.synced && fsync(file.fd) != 0)
        error = errno;
    if (error == 0 && rename(file.path, file.target) != 0)
        error = errno;
    if (error != 0)
        unlink(file.path);
    else if (how.synced)
        sync_folder(file.target);
    if (error == 0 && how.held) {
        close_fd(how.held);
        *how.held = file.fd;
    } else {
        close_fd(&file.fd);
    }
    return error;
}

int file_try(const char *path) {
    temporary file;
    const int error = open_temporary(&file, path);
    if (error == 0) {
        close_fd(&file.fd);
        unlink(file.path);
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
    const path_name folder = folder_of(path);
    DIR *listing = path[0] ? opendir(folder.text) : NULL;
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
        if (strncmp(entry->d_name, TEMPORARY, strlen(TEMPORARY)) != 0)
            continue;
        char *end = NULL;
        const long writer = strtol(entry->d_name + strlen(TEMPORARY), &end, 10);
        const path_name left = path_of(folder.text, "/", entry->d_name);
        if (writer > 0 && writer <= INT_MAX &&
            strcmp(end + strspn(end, "-0123456789"), ".tmp") == 0 && kill((pid_t)writer, 0) != 0 &&
            errno == ESRCH && !file_is_held(left.text))
            unlink(left.text);
    }
    if (listing)
        closedir(listing);
}
