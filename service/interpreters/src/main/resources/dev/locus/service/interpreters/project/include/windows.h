/* Stands in for Win32. Drawing and messages go to Locus's record, and the rest does nothing. */
#pragma once
#include "tchar.h"

typedef int BOOL, INT, INT_PTR;
typedef unsigned char BYTE;
typedef unsigned short WORD, ATOM;
typedef unsigned UINT, DWORD, *LPDWORD, COLORREF;
typedef long LONG, LONG_PTR, LPARAM, LRESULT;
typedef unsigned long WPARAM, UINT_PTR;
typedef char CHAR, *LPSTR, *PSTR;
typedef TCHAR *LPTSTR;
typedef const TCHAR *LPCTSTR;
typedef const char *LPCSTR;
typedef wchar_t WCHAR, *LPWSTR, *PWSTR;
typedef const wchar_t *LPCWSTR;
typedef void VOID, *LPVOID, *HANDLE, *HINSTANCE, *HMODULE, *HWND, *HDC, *HBRUSH, *HPEN, *HFONT, *HBITMAP, *HGDIOBJ,
    *HICON, *HCURSOR, *HMENU, *HACCEL;
typedef LRESULT (*WNDPROC)(HWND, UINT, WPARAM, LPARAM);
typedef struct { LONG x, y; } POINT;
typedef struct { LONG left, top, right, bottom; } RECT, *LPRECT;
typedef struct { POINT ptReserved, ptMaxSize, ptMaxPosition, ptMinTrackSize, ptMaxTrackSize; } MINMAXINFO, *LPMINMAXINFO;
typedef struct {
    LONG lfHeight, lfWidth, lfEscapement, lfOrientation, lfWeight;
    BYTE lfItalic, lfUnderline, lfStrikeOut, lfCharSet, lfOutPrecision, lfClipPrecision, lfQuality, lfPitchAndFamily;
    TCHAR lfFaceName[32];
} LOGFONT;
typedef struct { HDC hdc; BOOL fErase; RECT rcPaint; } PAINTSTRUCT;
typedef struct { HWND hwnd; UINT message; WPARAM wParam; LPARAM lParam; } MSG;
#define LOCUS_CLASS                                                                                                  \
    UINT style; WNDPROC lpfnWndProc; int cbClsExtra, cbWndExtra; HINSTANCE hInstance; HICON hIcon; HCURSOR hCursor;  \
    HBRUSH hbrBackground; const void *lpszMenuName, *lpszClassName;
typedef struct { LOCUS_CLASS } WNDCLASS, WNDCLASSA, WNDCLASSW;
typedef struct { UINT cbSize; LOCUS_CLASS HICON hIconSm; } WNDCLASSEX, WNDCLASSEXA, WNDCLASSEXW;

#define WINAPI
#define APIENTRY
#define CALLBACK
#define _In_
#define _In_opt_
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define TEXT _T
#define wsprintf _stprintf
#define lstrlen _tcslen
#define lstrcpy _tcscpy
#define UNREFERENCED_PARAMETER(name) (void)(name)
#define MAKEINTRESOURCE(id) 0
#define MAKEINTRESOURCEW(id) 0
#define ZeroMemory(at, size) memset(at, 0, size)
#define LOWORD(value) ((WORD)(value))
#define HIWORD(value) ((WORD)((value) >> 16))
#define RGB(r, g, b) ((COLORREF)((BYTE)(r) | (BYTE)(g) << 8 | (BYTE)(b) << 16))
#define GetRValue(colour) ((BYTE)(colour))
#define GetGValue(colour) ((BYTE)((colour) >> 8))
#define GetBValue(colour) ((BYTE)((colour) >> 16))

#define WM_CREATE 1
#define WM_SIZE 5
#define WM_PAINT 0xF
#define WM_QUIT 0x12
#define SW_SHOW 5
#define VK_RETURN 0xD
#define VK_ESCAPE 0x1B
enum { IDOK = 1, IDCANCEL = 2, IDYES = 6, IDNO = 7, CW_USEDEFAULT, TRANSPARENT, OPAQUE, SRCCOPY };
/* Locus writes this header for each project, with the other constants that the project uses. */
#include "locus_constants.h"

#ifdef __cplusplus
#define LOCUS_ANY ...
extern "C" {
#else
#define LOCUS_ANY
#endif
void locus_mark(const char *kind, HDC dc, double x, double y, COLORREF colour);
int locus_say(const void *text);
ATOM locus_register(WNDPROC procedure);
HWND locus_create(void);
BOOL UpdateWindow(HWND window);
BOOL InvalidateRect(HWND window, const RECT *area, BOOL erase);
BOOL GetMessage(MSG *message, HWND window, UINT first, UINT last);
LRESULT DispatchMessage(const MSG *message);
BOOL MoveToEx(HDC dc, int x, int y, POINT *old);
BOOL LineTo(HDC dc, int x, int y);
int WinMain(HINSTANCE, HINSTANCE, LPSTR, int);
int wWinMain(HINSTANCE, HINSTANCE, LPWSTR, int);
#ifdef __cplusplus
}
#endif

#define LOCUS_HANDLE ((HANDLE)1)
#define LOCUS_GIVES(type, value, name) static inline type name(LOCUS_ANY) { return value; }
#define LOCUS_MAKES(name) LOCUS_GIVES(HANDLE, LOCUS_HANDLE, name)
#define LOCUS_IGNORES(name) LOCUS_GIVES(int, 1, name)
LOCUS_MAKES(GetDC) LOCUS_MAKES(GetWindowDC) LOCUS_MAKES(GetConsoleWindow) LOCUS_MAKES(GetForegroundWindow)
LOCUS_MAKES(GetModuleHandle) LOCUS_MAKES(GetStdHandle) LOCUS_MAKES(GetStockObject) LOCUS_MAKES(FindWindow)
LOCUS_MAKES(LoadCursor) LOCUS_MAKES(LoadIcon) LOCUS_MAKES(LoadAccelerators) LOCUS_MAKES(SetCursor)
LOCUS_MAKES(CreatePen) LOCUS_MAKES(CreateSolidBrush) LOCUS_MAKES(CreateFont) LOCUS_MAKES(SelectObject)
LOCUS_MAKES(CreateCompatibleDC) LOCUS_MAKES(CreateCompatibleBitmap)
LOCUS_IGNORES(ShowWindow) LOCUS_IGNORES(DestroyWindow) LOCUS_IGNORES(MoveWindow) LOCUS_IGNORES(SetWindowText)
LOCUS_IGNORES(ReleaseDC) LOCUS_IGNORES(DeleteDC) LOCUS_IGNORES(DeleteObject) LOCUS_IGNORES(EndPaint)
LOCUS_IGNORES(TranslateMessage) LOCUS_IGNORES(PostQuitMessage) LOCUS_IGNORES(Sleep) LOCUS_IGNORES(BitBlt)
LOCUS_IGNORES(SetBkMode) LOCUS_IGNORES(SetBkColor) LOCUS_IGNORES(SetTextColor) LOCUS_IGNORES(AllocConsole)
LOCUS_IGNORES(SetConsoleOutputCP) LOCUS_IGNORES(SetConsoleCP) LOCUS_IGNORES(SetConsoleTitle)
LOCUS_IGNORES(SetConsoleTextAttribute) LOCUS_IGNORES(LoadString) LOCUS_IGNORES(LoadStringW) LOCUS_IGNORES(DialogBox)
LOCUS_IGNORES(EndDialog) LOCUS_IGNORES(AdjustWindowRect) LOCUS_IGNORES(GetLastError)
LOCUS_IGNORES(SetWindowTextA) LOCUS_IGNORES(SetWindowTextW) LOCUS_IGNORES(SetWindowPos) LOCUS_IGNORES(SetDlgItemText)
LOCUS_IGNORES(GetDlgItemText) LOCUS_IGNORES(SetTimer) LOCUS_IGNORES(KillTimer) LOCUS_IGNORES(FreeConsole)
LOCUS_MAKES(CreateFontIndirect) LOCUS_MAKES(GetDesktopWindow)
LOCUS_GIVES(int, 0, DefWindowProc) LOCUS_GIVES(int, 0, TranslateAccelerator) LOCUS_GIVES(int, 1024, GetSystemMetrics)

#define RegisterClass(windowClass) locus_register((windowClass)->lpfnWndProc)
#define CreateWindow(...) locus_create()
#define PeekMessage(message, window, first, last, remove) (GetMessage(message, window, first, last), 1)
#define MessageBox(window, text, caption, type) (locus_say(caption), locus_say(text))
#define TextOut(dc, x, y, text, length) locus_say(text)
#define DrawText(dc, text, ...) locus_say(text)
#define RegisterClassA RegisterClass
#define RegisterClassW RegisterClass
#define RegisterClassEx RegisterClass
#define RegisterClassExA RegisterClass
#define RegisterClassExW RegisterClass
#define CreateWindowA CreateWindow
#define CreateWindowW CreateWindow
#define CreateWindowEx CreateWindow
#define CreateWindowExA CreateWindow
#define CreateWindowExW CreateWindow
#define MessageBoxA MessageBox
#define MessageBoxW MessageBox
#define TextOutA TextOut
#define TextOutW TextOut
#define GetMessageA GetMessage
#define GetMessageW GetMessage
#define DispatchMessageA DispatchMessage
#define DispatchMessageW DispatchMessage
#define DefWindowProcA DefWindowProc
#define DefWindowProcW DefWindowProc
#define GetModuleHandleA GetModuleHandle
#define GetModuleHandleW GetModuleHandle
#define SetPixelV SetPixel

static inline HDC BeginPaint(HWND window, PAINTSTRUCT *paint) { return paint->hdc = LOCUS_HANDLE; }
static inline BOOL GetClientRect(HWND window, RECT *area) {
    area->left = area->top = 0;
    area->right = 800;
    area->bottom = 600;
    return TRUE;
}
/* Only ASCII is converted faithfully, which is enough for a file's name and for the number of a line. */
static inline int MultiByteToWideChar(UINT page, DWORD flags, LPCSTR from, int count, LPWSTR to, int size) {
    if (count < 0) count = (int)strlen(from) + 1;
    for (int i = 0; i < count && i < size; i++) to[i] = (BYTE)from[i];
    return count;
}
static inline int WideCharToMultiByte(UINT page, DWORD flags, LPCWSTR from, int count, LPSTR to, int size, ...) {
    if (count < 0) count = (int)wcslen(from) + 1;
    for (int i = 0; i < count && i < size; i++) to[i] = (char)from[i];
    return count;
}
static inline COLORREF SetPixel(HDC dc, int x, int y, COLORREF colour) {
    locus_mark("SetPixel", dc, x, y, colour);
    return colour;
}
static inline BOOL Ellipse(HDC dc, int left, int top, int right, int bottom) {
    locus_mark("Ellipse", dc, (left + right) / 2.0, (top + bottom) / 2.0, 0);
    return TRUE;
}
static inline BOOL Rectangle(HDC dc, int left, int top, int right, int bottom) {
    locus_mark("Rectangle", dc, (left + right) / 2.0, (top + bottom) / 2.0, 0);
    return TRUE;
}
static inline int FillRect(HDC dc, const RECT *area, HBRUSH brush) {
    return Rectangle(dc, area->left, area->top, area->right, area->bottom);
}
