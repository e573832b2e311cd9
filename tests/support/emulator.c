#include "support/emulator.h"

#include <unistd.h>
#include <vterm.h>

static VTerm *emulator;
static bool alternate;

static int note_property(VTermProp property, VTermValue *value, void *unused) {
    (void)unused;
    if (property == VTERM_PROP_ALTSCREEN)
        alternate = value->boolean;
    return 1;
}

static void send_to_program(const char *bytes, size_t count, void *unused) {
    (void)unused;
    CHECK_EQUAL(write(terminal.master, bytes, count), count);
}

void emulator_start(int width, int height) {
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};
    if (emulator)
        vterm_free(emulator);
    emulator = vterm_new(height, width);
    vterm_set_utf8(emulator, 1);
    vterm_output_set_callback(emulator, send_to_program, NULL);
    VTermScreen *screen = vterm_obtain_screen(emulator);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &CALLBACKS, NULL);
    vterm_screen_reset(screen, 1);
    /* libvterm loops for ever if it is told to repeat a character before it has seen one. */
    vterm_input_write(emulator, " \r", 2);
    alternate = false;
}

void emulator_resize(int width, int height) {
    vterm_set_size(emulator, height, width);
}

void emulator_feed(const char *bytes, size_t count) {
    vterm_input_write(emulator, bytes, count);
}

char emulator_char(int y, int x, look *style) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator), (VTermPos){y, x}, &cell);
    if (style)
        *style = (look){cell.attrs.bold, cell.attrs.reverse, !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg),
                        VTERM_COLOR_IS_DEFAULT_BG(&cell.bg), cell.bg.indexed.idx};
    if (cell.chars[0] == 0)
        return ' ';
    return (char)(cell.chars[0] < 128 ? cell.chars[0] : 1);
}

void emulator_cursor(int *y, int *x) {
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator), &place);
    *y = place.row;
    *x = place.col;
}

void click_at(int y, int x) {
    vterm_mouse_move(emulator, y, x, VTERM_MOD_NONE);
    vterm_mouse_button(emulator, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(emulator, 1, false, VTERM_MOD_NONE);
}

bool screen_is_taken_over(void) {
    return alternate;
}
