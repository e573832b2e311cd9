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

/** A socket for one of them that never blocks, sends at once, and is not inherited; or -1. */
int address_socket(const address_list *list, int index);

/** Makes an accepted socket the same. */
void socket_prepare(int fd);

/** Listens on the first of them that it can, and returns the socket; or -1, with errno set. */
int address_listen(const address_list *list);

/** The address of a listening socket. If that is every interface: for a `guest` one of them, else
 * only the port. */
message address_of(int listener, bool guest);

#endif
