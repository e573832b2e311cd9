/* Network addresses as people write them: HOST:PORT, with an IPv6 address in brackets. */
#ifndef TTT_APP_PEER_ADDRESS_H
#define TTT_APP_PEER_ADDRESS_H

#include "app/os/message.h"

#include <netdb.h>

/** Whether `text` has the form of an address. One to listen on may have no host, and port 0. */
bool address_check(const char *text, bool to_listen, message *why);

/** Looks an address up, for freeaddrinfo; NULL on failure. No host means every interface. */
struct addrinfo *address_resolve(const char *text, bool to_listen, message *why);

/** Makes a socket one that never blocks, sends at once, and is not inherited. -1 stays -1. */
int socket_prepared(int fd);

/** Starts to call an address. False sets errno; the caller closes `fd` even then. */
bool address_dial(const struct addrinfo *address, int *fd);

/** Listens on an address. */
bool address_listen(const char *text, int *fd, message *why);

/** A listener's address. If that is every interface: for a `guest` one of them, else no host. */
message address_of(int listener, bool guest);

#endif
