/* Stands in for emulator.c where libvterm is missing: whatever a test asks of it skips the test. */
#include "support/emulator.h"

static _Noreturn void skip(void) {
    check_skip("The next test needs libvterm: install libvterm-dev, or run 'make deps'.");
}

void emulator_start(int width, int height) {
    (void)width, (void)height;
    skip();
}

void emulator_resize(int width, int height) {
    emulator_start(width, height);
}

void emulator_feed(const char *bytes, size_t count) {
    (void)bytes, (void)count;
    skip();
}

char emulator_char(int y, int x, look *style) {
    (void)y, (void)x, (void)style;
    skip();
}

void emulator_cursor(int *y, int *x) {
    *y = *x = 0;
    skip();
}

void click_at(int y, int x) {
    emulator_start(x, y);
}

bool screen_is_taken_over(void) {
    skip();
}
