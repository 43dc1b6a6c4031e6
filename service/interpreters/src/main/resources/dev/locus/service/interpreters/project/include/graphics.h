/* Stands in for EasyX, and for the functions that EGE shares with it. */
#pragma once
#include "conio.h"
#include "windows.h"

typedef COLORREF color_t;
enum COLORS : COLORREF {
    BLACK = 0, BLUE = 0xAA0000, GREEN = 0x00AA00, CYAN = 0xAAAA00, RED = 0x0000AA, MAGENTA = 0xAA00AA, BROWN = 0x0055AA,
    LIGHTGRAY = 0xAAAAAA, DARKGRAY = 0x555555, LIGHTBLUE = 0xFF5555, LIGHTGREEN = 0x55FF55, LIGHTCYAN = 0xFFFF55,
    LIGHTRED = 0x5555FF, LIGHTMAGENTA = 0xFF55FF, YELLOW = 0x55FFFF, WHITE = 0xFFFFFF
};
enum { SHOWCONSOLE, NOCLOSE };
#define EGERGB RGB
namespace ege {
using ::color_t;
using ::COLORS;
}

/* The origin and the aspect ratio apply to all that is drawn after them. */
struct LocusPage {
    double x = 0, y = 0, xAspect = 1, yAspect = 1;
    int width = 640, height = 480;
};
inline LocusPage &locus_page() {
    static LocusPage page;
    return page;
}
inline void locus_put(const char *kind, double x, double y, COLORREF colour = 0) {
    LocusPage &page = locus_page();
    locus_mark(kind, LOCUS_HANDLE, page.x + page.xAspect * x, page.y + page.yAspect * y, colour);
}

inline HWND initgraph(int width, int height, int flags = 0) {
    locus_page() = LocusPage();
    locus_page().width = width;
    locus_page().height = height;
    return LOCUS_HANDLE;
}
inline int getwidth() { return locus_page().width; }
inline int getheight() { return locus_page().height; }
inline void setorigin(int x, int y) { locus_page().x = x, locus_page().y = y; }
inline void setaspectratio(float x, float y) { locus_page().xAspect = x, locus_page().yAspect = y; }

inline void putpixel(int x, int y, COLORREF colour) { locus_put("putpixel", x, y, colour); }
inline void line(int x1, int y1, int x2, int y2) { locus_put("line", x1, y1), locus_put("line", x2, y2); }
inline void moveto(int x, int y) { locus_put("line", x, y); }
inline void lineto(int x, int y) { locus_put("line", x, y); }
#define LOCUS_CIRCLE(name) inline void name(int x, int y, int radius) { locus_put(#name, x, y); }
#define LOCUS_BOX(name) \
    inline void name(int left, int top, int right, int bottom) { locus_put(#name, (left + right) / 2.0, (top + bottom) / 2.0); }
LOCUS_CIRCLE(circle) LOCUS_CIRCLE(fillcircle) LOCUS_CIRCLE(solidcircle)
LOCUS_BOX(rectangle) LOCUS_BOX(fillrectangle) LOCUS_BOX(solidrectangle) LOCUS_BOX(bar)
LOCUS_BOX(ellipse) LOCUS_BOX(fillellipse) LOCUS_BOX(solidellipse)

inline void outtextxy(int x, int y, const void *text) { locus_say(text); }
inline void outtextxy(int x, int y, int character) {}
inline void outtext(const void *text) { locus_say(text); }
template <class... A> bool InputBox(TCHAR *text, A...) { return locus_program(text); }
inline void getfont(LOGFONT *font) { *font = LOGFONT(); }
inline void gettextstyle(LOGFONT *font) { *font = LOGFONT(); }

LOCUS_MAKES(GetHWnd) LOCUS_MAKES(GetImageHDC)
LOCUS_IGNORES(closegraph) LOCUS_IGNORES(cleardevice) LOCUS_IGNORES(setbkcolor) LOCUS_IGNORES(setbkmode)
LOCUS_IGNORES(setcolor) LOCUS_IGNORES(setlinecolor) LOCUS_IGNORES(setfillcolor) LOCUS_IGNORES(settextcolor)
LOCUS_IGNORES(setlinestyle) LOCUS_IGNORES(setfillstyle) LOCUS_IGNORES(settextstyle) LOCUS_IGNORES(setfont)
LOCUS_IGNORES(setcaption) LOCUS_IGNORES(setinitmode) LOCUS_IGNORES(delay_ms) LOCUS_IGNORES(saveimage)
LOCUS_IGNORES(setrendermode) LOCUS_IGNORES(setlinewidth) LOCUS_IGNORES(delay_fps) LOCUS_IGNORES(delay)
LOCUS_IGNORES(BeginBatchDraw) LOCUS_IGNORES(FlushBatchDraw) LOCUS_IGNORES(EndBatchDraw)
