/* Draws in a real window, and keeps it open. */
#include <X11/Xlib.h>
#include "fml.h"

static Display *display;
static Window window;

void plot(double x, double y) { XFillRectangle(display, window, DefaultGC(display, 0), (int)x, (int)y, 2, 2); }
void complain(const char *message) { puts(message); }

int main(int argc, char **argv) {
    XEvent event;
    display = XOpenDisplay(NULL);
    window = XCreateSimpleWindow(display, DefaultRootWindow(display), 90, 70, 400, 400, 1, 0, WhitePixel(display, 0));
    XSelectInput(display, window, ExposureMask);
    XMapWindow(display, window);
    XNextEvent(display, &event);
    interpret(fopen(argv[1], "r"));
    for (;;) XNextEvent(display, &event);
}
