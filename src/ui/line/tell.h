/* Printing that can be said again, for a listener who missed it. */
#ifndef TTT_UI_LINE_TELL_H
#define TTT_UI_LINE_TELL_H

/** Prints on stdout as printf does, and remembers it for tell_again. */
__attribute__((format(printf, 1, 2))) void tell(const char *format, ...);

/** Tells some text, and a newline. */
void tell_line(const char *text);

/** Remembers what is told from now on, and nothing from before. */
void begin_telling(void);

/** Prints that once more. */
void tell_again(void);

#endif
