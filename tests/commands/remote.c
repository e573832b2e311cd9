/* Two real processes on loopback; or one of them, and the test as the other. */
#include "support/screen.h"

#include "app/os/message.h"
#include "app/os/system.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static pty host, guest;
static char address[64], code[64];

static void start_host(const char *arguments) {
    pty_start(&host, 80, 24,
              text_of("HOME=$PWD/host exec tictactoe host --spoken %s %s",
                      strcmp(arguments, "--resume") == 0 ? "" : "--name Ann", arguments));
    pty_expect(&host, "To join: tictactoe join ");
    while (!strchr(host.seen, '\n'))
        CHECK(pty_read(&host, PATIENCE_MS));
    CHECK_EQUAL(sscanf(host.seen, "%63s %63s", address, code), 2);
}

static void start_guest(void) {
    pty_start(
        &guest, 80, 24,
        text_of("HOME=$PWD/guest exec tictactoe join '%s' %s --spoken --name 山田", address, code));
    pty_expect(&guest, "against Ann.");
    pty_expect(&host, "山田 has joined.");
}

static void tell(pty *from, const char *line, pty *to, const char *heard) {
    pty_type(from, text_of("%s\n", line));
    pty_expect(to, heard);
}

static void quit(pty *who) {
    pty_type(who, "quit\n");
    CHECK_EQUAL(pty_finish(who), 0);
    pty_close(who);
}

static void end_abruptly(pty *who) {
    kill(who->pid, SIGKILL);
    pty_finish(who);
    pty_close(who);
}

static int call(void) {
    const struct sockaddr_in to = {.sin_family = AF_INET,
                                   .sin_port =
                                       htons((uint16_t)strtol(strrchr(address, ':') + 1, NULL, 10)),
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(connect(fd, (const struct sockaddr *)&to, sizeof to) == 0);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

static void send_bytewise(int fd, const char *text) {
    for (; *text && write(fd, text, 1) == 1; text++)
        poll(NULL, 0, 1); /* lets the byte travel alone; nothing depends on that */
}

/* The next line but a ping; empty at the end. */
static const char *hear(int fd) {
    static char line[8192];
    size_t length = 0;
    while (wait_for_input(fd, PATIENCE_MS) && read(fd, line + length, 1) == 1 &&
           line[length] != '\n')
        length++;
    line[length] = '\0';
    return strcmp(line, "ping") == 0 ? hear(fd) : line;
}

static int join_by_hand(const char *name) {
    const int fd = call();
    send_bytewise(fd, text_of("tictactoe 1 join %s %s\r\n", code, name));
    CHECK_TEXT(hear(fd), "tictactoe 1 welcome Ann");
    CHECK_HAS(hear(fd), "game 0 ");
    return fd;
}

TEST(two_machines_play_undo_resign_and_rematch_and_both_keep_the_games) {
    start_host("--listen 127.0.0.1:0");
    start_guest();
    tell(&host, "b2", &guest, "X plays b2 (row 2, column 2)");
    tell(&guest, "tip", &guest, "The coach is off");
    tell(&host, "a1", &host, "turn.");
    tell(&host, "undo", &guest, "Ann asks to take back a move");
    tell(&guest, "no", &host, "山田 says no.");
    tell(&host, "undo", &guest, "Ann asks to take back a move");
    pty_expect(&guest, "yes or no: ");
    tell(&guest, "yes", &host, "The move is taken back.");
    tell(&host, "a1", &guest, "X plays a1");
    tell(&guest, "b1", &host, "O plays b1");
    tell(&host, "undo", &guest, "yes or no: ");
    tell(&guest, "yes", &host, "Two moves are taken back: X a1 and O b1.");
    tell(&host, "a1", &guest, "X plays a1");
    tell(&guest, "b1", &host, "O plays b1");
    tell(&guest, "resign", &host, "X wins.");
    tell(&guest, "review", &guest, "turned a draw into a loss");
    tell(&host, "new", &guest, "for a rematch");
    tell(&guest, "yes", &guest, "You play X");
    tell(&guest, "c3", &host, "X plays c3");
    tell(&guest, "score", &guest, "X (山田) 0, O (Ann) 1");
    quit(&guest);
    pty_expect(&host, "山田 has left.");
    quit(&host);
    for (int side = 0; side < 2; side++)
        CHECK_HAS(output_of(text_of("HOME=$PWD/%s tictactoe games", side ? "host" : "guest")),
                  "Ann v 山田  X wins by resignation, 2 moves");
}

TEST(a_variant_is_played_and_resumed_but_a_guest_that_lacks_it_is_turned_away) {
    start_host("--listen 127.0.0.1:0 ultimate");
    const int fd = call();
    send_bytewise(fd, text_of("tictactoe 1 join %s Bo\n", code));
    CHECK_HAS(hear(fd), "welcome");
    CHECK_TEXT(hear(fd), "tictactoe 1 refuse your version cannot play ultimate");
    close(fd);
    pty_expect(&host, "your friend's version cannot play ultimate");
    start_guest();
    tell(&host, "e5", &guest, "O must play in the centre board");
    tell(&guest, "a1", &guest, "a1 is in the wrong board");
    end_abruptly(&host);
    start_host("--resume");
    pty_expect(&guest, "You play O");
    tell(&guest, "d4", &host, "X must play in the top left board");
    tell(&guest, "resign", &host, "X wins.");
    tell(&host, "new", &guest, "for a rematch");
    tell(&guest, "yes", &guest, "You play X");
    tell(&guest, "i9", &host, "O must play in the bottom right board");
    quit(&guest);
    quit(&host);
}

TEST(a_kill_on_either_side_loses_no_move) {
    start_host("--listen 127.0.0.1:0 --rule renju --side o");
    start_guest();
    tell(&guest, "h8", &host, "X plays h8");
    tell(&host, "i9", &guest, "O plays i9");
    end_abruptly(&guest);
    pty_expect(&host, "The link is lost");
    start_guest();
    tell(&guest, "h9", &host, "X plays h9");
    tell(&host, "moves", &host, "3. X h9");
    end_abruptly(&host);
    pty_expect(&guest, "The link is lost");
    start_host("--resume");
    pty_expect(&guest, "You play X");
    pty_expect(&host, "has joined.");
    tell(&host, "h10", &guest, "O plays h10");
    tell(&guest, "moves", &guest, "1. X h8, 2. O i9, 3. X h9, 4. O h10.");
    quit(&guest);
    quit(&host);
    CHECK_EQUAL(occurrences(output_of("HOME=$PWD/guest tictactoe games"), "\n"), 1);
}

static void restart_host(void) {
    const message before = say("%s %s", address, code);
    end_abruptly(&host);
    start_host("--resume");
    CHECK_TEXT(text_of("%s %s", address, code), before.text);
}

TEST(a_host_resumes_before_the_first_move_after_the_end_and_after_a_rematch) {
    output_of("mkdir -p host/.local/state/tictactoe; "
              "echo '(;SZ[5];B[aa])' >host/.local/state/tictactoe/game-solo.sgf");
    start_host("--listen 127.0.0.1:0 4 -k 3");
    restart_host();
    start_guest();
    tell(&host, "d4", &guest, "X plays d4");
    tell(&guest, "resign", &host, "X wins.");
    restart_host();
    pty_expect(&guest, "You play O");
    tell(&host, "score", &host, "X (Ann) 1, O (山田) 0");
    tell(&host, "new", &guest, "for a rematch");
    tell(&guest, "new", &guest, "You play X");
    restart_host();
    pty_expect(&guest, "You play X");
    tell(&guest, "d1", &host, "X plays d1");
    tell(&host, "score", &host, "X (山田) 0, O (Ann) 1");
    quit(&guest);
    quit(&host);
    CHECK_EQUAL(occurrences(output_of("HOME=$PWD/host tictactoe games"), "Ann"), 2);
}

TEST(of_two_hosts_in_one_folder_the_one_that_was_killed_resumes_its_own_game) {
    pty other;
    start_host("--listen 127.0.0.1:0 --moves b2");
    pty_start(&other, 80, 24,
              "HOME=$PWD/host exec tictactoe host --spoken --listen 127.0.0.1:0 --moves a1");
    pty_expect(&other, "To join: ");
    restart_host();
    tell(&host, "moves", &host, "1. X b2.");
    quit(&host);
    quit(&other);
}

TEST(a_host_resumes_from_the_note_that_release_1_1_0_left) {
    output_of("mkdir -p host/.local/state/tictactoe; cd host/.local/state/tictactoe; "
              "echo '(;SZ[3];B[aa])' >game-1.sgf; printf 'game-1 127.0.0.1:0 1234-5678 1 3 2 1 0' "
              ">hosting");
    start_host("--resume --name Ann");
    CHECK_TEXT(code, "1234-5678");
    const int fd = call();
    send_bytewise(fd, "tictactoe 1 join 1234-5678 Bo\n");
    CHECK_TEXT(hear(fd), "tictactoe 1 welcome Ann");
    CHECK_HAS(hear(fd), "game 3 0 0 0 2 1 0 0 (;");
    close(fd);
    quit(&host);
}

TEST(a_guest_that_is_killed_with_a_move_on_its_way_sends_it_again) {
    start_host("--listen 127.0.0.1:0 --side o");
    start_guest();
    kill(host.pid, SIGSTOP);
    tell(&guest, "b2", &guest, "X plays b2.");
    end_abruptly(&guest);
    restart_host();
    start_guest();
    pty_expect(&host, "X plays b2");
    quit(&guest);
    quit(&host);
    CHECK_EQUAL(occurrences(output_of("HOME=$PWD/guest tictactoe games"), "\n"), 1);
}

TEST(n_on_screen_agrees_to_a_rematch_and_d_declines_it) {
    start_host("--listen 127.0.0.1:0");
    screen_play(text_of("join %s %s", address, code));
    tell(&host, "resign", &host, "O wins.");
    for (const char *key = "dn"; *key; key++) {
        pty_type(&host, "new\n");
        AWAIT_TEXT("asks for a rematch");
        press(text_of("%c", *key));
        pty_expect(&host, *key == 'd' ? "says no." : "A rematch: you play O.");
        AWAIT(!screen_has("asks for a rematch"));
    }
    screen_quit();
    quit(&host);
}

TEST(scripts_play_a_whole_game_through_pipes) {
    const outcome result = run("printf 'a1\\nb1\\nc1\\n' | tictactoe host --listen localhost:0 | { "
                               "sed -n '/^To join: /{s///p;q;}' >join; "
                               "printf 'a2\\nb2\\n' | sh join; cat >/dev/null; }",
                               "");
    CHECK_HAS(result.out,
              "X plays c1 (row 1, column 3)\nX|X|X\n-+-+-\nO|O| \n-+-+-\n | | \nX wins.\n");
    expect_error("sh join", 1, "cannot reach");
    expect_error("tictactoe join nonsense 1", 2, "ADDRESS:PORT");
}

TEST(nobody_without_the_code_takes_the_seat_or_keeps_the_guest_out) {
    start_host("--listen 127.0.0.1:0");
    int silent[40];
    for (int i = 0; i < COUNT(silent); i++)
        silent[i] = call();
    const int babbler = call();
    for (int i = 0; i < 100 && write(babbler, text_of("%08000d", 0), 8000) > 0;)
        i++;
    const int newer = call();
    send_bytewise(newer, text_of("tictactoe 2 join %s\n", code));
    CHECK_TEXT(hear(newer), "tictactoe 1 refuse version");
    expect_error(text_of("tictactoe join %s 1234-5678-1234-5678", address), 1, "the code is wrong");
    start_guest();
    tell(&host, "b2", &guest, "X plays b2");
    quit(&guest);
    quit(&host);
}

TEST(lines_split_at_every_byte_are_played_and_a_name_stays_text) {
    start_host("--listen 127.0.0.1:0 --side o");
    const int fd = join_by_hand("\033[2J%s%n");
    send_bytewise(fd, "ping\nmove 1 b2\n");
    while (!strstr(host.seen, "X plays b2"))
        CHECK(pty_read(&host, PATIENCE_MS));
    CHECK(!strchr(host.seen, '\033'));
    pty_type(&host, "a1\n");
    CHECK_TEXT(hear(fd), "move 2 a1");
    close(fd);
    quit(&host);
}

TEST(a_line_that_breaks_the_rules_ends_the_link_and_changes_nothing) {
    const char *const lines[] = {"move 3 b2",
                                 "move 3 d1",
                                 "move 5 c3",
                                 "move 3",
                                 "choose 1",
                                 "save x",
                                 "game 0 0 0 0 0 0 0 0 (;SZ[3])"};
    start_host("--listen 127.0.0.1:0 --side o --moves 'b2 a1'");
    for (int i = 0; i < COUNT(lines); i++) {
        const int fd = join_by_hand("Bo");
        send_bytewise(fd, text_of("%s\n", lines[i]));
        CHECK_TEXT(hear(fd), "tictactoe 1 refuse rules");
        close(fd);
    }
    tell(&host, "moves", &host, "1. X b2, 2. O a1.");
    quit(&host);
}

TEST(with_a_friend_the_hosts_clock_decides_and_a_rematch_has_one_too) {
    start_host("--listen 127.0.0.1:0 --clock 0:01+0 --side o");
    start_guest();
    pty_expect(&guest, "X's time is up: O wins on time.");
    pty_expect(&host, "O wins on time.");
    pty_expect(&guest, "Game over");
    tell(&guest, "new", &host, "for a rematch");
    tell(&host, "yes", &guest, "X's time is up");
    quit(&guest);
    quit(&host);
    CHECK_EQUAL(occurrences(output_of("HOME=$PWD/guest tictactoe games"), "O wins on time"), 2);
}

TEST(a_guest_is_told_the_times_and_release_1_1_0_that_it_has_no_clock) {
    start_host("--listen 127.0.0.1:0 --clock 90+0");
    const int fd = call();
    send_bytewise(fd, text_of("tictactoe 1 join %s Bo\n", code));
    CHECK_HAS(hear(fd), "welcome");
    CHECK_HAS(hear(fd), "refuse your version cannot play with a clock");
    CHECK_HAS(hear(fd), "TM[5400]OT[0 fischer]");
    CHECK_HAS(hear(fd), "clock 0 5");
    pty_type(&host, "b2\n");
    CHECK_TEXT(hear(fd), "move 1 b2");
    CHECK_HAS(hear(fd), "clock 1 5");
    send_bytewise(fd, "clock 1 0 99\n");
    CHECK_HAS(hear(fd), "refuse rules");
    close(fd);
    quit(&host);
}

TEST(friends_pass_unless_one_has_a_release_that_cannot) {
    start_host("--listen 127.0.0.1:0 renju");
    const int fd = join_by_hand("Old");
    tell(&host, "pass", &host, "Old's version of tictactoe has no passing.");
    close(fd);
    start_guest();
    tell(&host, "h8", &guest, "X plays h8");
    tell(&guest, "pass", &host, "O passes.");
    tell(&host, "pass", &guest, "Draw.");
    quit(&guest);
    quit(&host);
}

TEST(a_game_that_has_a_pass_is_refused_to_release_1_1_0_and_played_by_any_later) {
    start_host("--listen 127.0.0.1:0 renju --moves 'h8 pass'");
    const int fd = call();
    send_bytewise(fd, text_of("tictactoe 1 join %s Old\n", code));
    CHECK_HAS(hear(fd), "welcome");
    CHECK_HAS(hear(fd), "refuse your version cannot play with a pass");
    close(fd);
    start_guest();
    tell(&host, "pass", &guest, "Draw.");
    quit(&guest);
    quit(&host);
}
