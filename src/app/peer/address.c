#include "app/peer/address.h"

#include "app/os/system.h"
#include "app/os/words.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>

enum { HIGHEST_PORT = 65535, BACKLOG = 128 };

static bool split(const char *text, bool to_listen, message *host, message *port, message *why) {
    const char *colon = strrchr(text, ':');
    const int length = colon ? (int)(colon - text) : 0;
    const bool bracketed = length >= 2 && text[0] == '[' && text[length - 1] == ']';
    *host = say("%.*s", bracketed ? length - 2 : length, text + bracketed);
    *port = say("%s", colon ? colon + 1 : "");
    if (number_up_to(port->text, HIGHEST_PORT) < !to_listen || (!said(host) && !to_listen) ||
        (!bracketed && strchr(host->text, ':')))
        return fail(why,
                    "bad address '%s': give ADDRESS:PORT, such as 192.0.2.7:4000 or [::1]:4000, "
                    "with a port from %d to %d",
                    text, !to_listen, HIGHEST_PORT);
    return true;
}

bool address_check(const char *text, bool to_listen, message *why) {
    return split(text, to_listen, &(message){0}, &(message){0}, why);
}

struct addrinfo *address_resolve(const char *text, bool to_listen, message *why) {
    message host;
    message port;
    if (!split(text, to_listen, &host, &port, why))
        return NULL;
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV | (to_listen ? AI_PASSIVE : 0),
                                   .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    const int error = getaddrinfo(said(&host) ? host.text : NULL, port.text, &hints, &found);
    if (error != 0)
        fail(why, "cannot find %s: %s", host.text, gai_strerror(error));
    return error == 0 ? found : NULL;
}

int socket_prepared(int fd) {
    if (fd < 0)
        return fd;
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    never_block(fd);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

bool address_dial(const struct addrinfo *address, int *fd) {
    *fd = socket_prepared(socket(address->ai_family, SOCK_STREAM, 0));
    return *fd >= 0 &&
           (connect(*fd, address->ai_addr, address->ai_addrlen) == 0 || errno == EINPROGRESS);
}

static message host_text(const struct sockaddr *address) {
    char host[128] = "";
    const bool is_six = address->sa_family == AF_INET6;
    getnameinfo(address, is_six ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in), host,
                sizeof host, NULL, 0, NI_NUMERICHOST);
    return say(is_six ? "[%s]" : "%s", host);
}

/* Returns 0 or an errno value. */
static int listen_on(const struct addrinfo *address, int *fd) {
    *fd = socket_prepared(socket(address->ai_family, SOCK_STREAM, 0));
    if (*fd < 0)
        return errno;
    setsockopt(*fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    setsockopt(*fd, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (bind(*fd, address->ai_addr, address->ai_addrlen) == 0 && listen(*fd, BACKLOG) == 0)
        return 0;
    const int error = errno;
    close_fd(fd);
    return error;
}

bool address_listen(const char *text, int *fd, message *why) {
    struct addrinfo *found = address_resolve(text, true, why);
    if (!found)
        return false;
    int error = EADDRNOTAVAIL;
    /* On every interface an IPv6 socket goes first, since it hears IPv4 too. */
    for (int pass = 0; pass < 2; pass++)
        for (const struct addrinfo *each = found; each && error != 0 && error != EADDRINUSE;
             each = each->ai_next)
            if ((strcmp(host_text(each->ai_addr).text, "[::]") == 0) == (pass == 0))
                error = listen_on(each, fd);
    freeaddrinfo(found);
    return error == 0 || fail(why, "cannot listen on %s: %s", text, strerror(error));
}

/* The address by which another machine most likely reaches this one. It asks nobody. */
static message own_host(bool may_be_six) {
    message best = say("127.0.0.1");
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return best;
    int best_rank = 0;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        const int family = each->ifa_addr ? each->ifa_addr->sa_family : AF_UNSPEC;
        if (!(family == AF_INET || (family == AF_INET6 && may_be_six)) ||
            each->ifa_flags & IFF_LOOPBACK || !(each->ifa_flags & IFF_RUNNING))
            continue;
        const message host = host_text(each->ifa_addr);
        const bool is_link_local =
            strncmp(host.text, "[fe80", 5) == 0 || strncmp(host.text, "169.254.", 8) == 0;
        const int rank = is_link_local ? 0 : family == AF_INET ? 2 : 1;
        if (rank > best_rank) {
            best_rank = rank;
            best = host;
        }
    }
    freeifaddrs(interfaces);
    return best;
}

message address_of(int listener, bool guest) {
    struct sockaddr_storage own = {0};
    socklen_t length = sizeof own;
    char port[16] = "";
    getsockname(listener, (struct sockaddr *)&own, &length);
    getnameinfo((struct sockaddr *)&own, length, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    message host = host_text((struct sockaddr *)&own);
    if (strcmp(host.text, "0.0.0.0") == 0 || strcmp(host.text, "[::]") == 0)
        host = guest ? own_host(own.ss_family == AF_INET6) : (message){0};
    return say("%s:%s", host.text, port);
}
