/* Stands in for the console's keyboard. A key is always waiting, so that "press any key" does not block. */
#pragma once
#define getch _getch
#define kbhit _kbhit
static inline int _kbhit(void) { return 1; }
static inline int _getch(void) {
    static int pressed;
    return "\r\033q"[pressed++ % 3];
}
