/* Network addresses as people write them: HOST:PORT, with an IPv6 address in brackets. */
#ifndef TTT_APP_PEER_ADDRESS_H
#define TTT_APP_PEER_ADDRESS_H

#include "app/os/message.h"

#include <sys/socket.h>

enum { MOST_ADDRESSES = 8 };

typedef struct {
    struct sockaddr_storage at[MOST_ADDRESSES];
    socklen_t lengths[MOST_ADDRESSES];
    int count;
} address_list;

/** Whether `text` has the form of an address. One to listen on may have no host, and port 0. */
bool address_check(const char *text, bool to_listen, message *why);

/** Looks an address up. With no host it gives those that listen on every interface. */
bool address_resolve(const char *text, bool to_listen, address_list *out, message *why);

/** Makes a socket one that never blocks, sends at once, and is not inherited. */
void socket_prepare(int fd);

/** Starts to call one of them. False sets errno; the caller closes `fd` even then. */
bool address_dial(const address_list *list, int index, int *fd);

/** Listens on an address. */
bool address_listen(const char *text, int *fd, message *why);

/** A listener's address. If that is every interface: for a `guest` one of them, else no host. */
message address_of(int listener, bool guest);

#endif
