/* Stands in for Win32. Drawing and messages go to Locus's record, and the rest does nothing. */
#pragma once
#include "microsoft.h"

typedef int BOOL, INT, INT_PTR;
typedef unsigned char BYTE;
typedef unsigned short WORD, ATOM;
typedef unsigned UINT, DWORD, COLORREF;
typedef long LONG, LONG_PTR, LPARAM, LRESULT;
typedef unsigned long WPARAM, UINT_PTR;
typedef char CHAR, TCHAR, _TCHAR, *LPSTR, *PSTR, *LPTSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef wchar_t WCHAR, *LPWSTR, *PWSTR;
typedef const wchar_t *LPCWSTR;
typedef void VOID, *LPVOID, *HANDLE, *HINSTANCE, *HMODULE, *HWND, *HDC, *HBRUSH, *HPEN, *HFONT, *HBITMAP, *HGDIOBJ,
    *HICON, *HCURSOR, *HMENU, *HACCEL;
typedef LRESULT (*WNDPROC)(HWND, UINT, WPARAM, LPARAM);
typedef struct { LONG x, y; } POINT;
typedef struct { LONG left, top, right, bottom; } RECT;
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
#define TEXT(text) text
#define _T(text) text
#define _tmain main
#define _tWinMain WinMain
#define _stprintf sprintf
#define _stprintf_s sprintf_s
#define wsprintf sprintf
#define lstrlen strlen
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

enum {
    WM_CREATE = 1, WM_DESTROY = 2, WM_SIZE = 5, WM_PAINT = 0xF, WM_CLOSE = 0x10, WM_QUIT = 0x12, WM_ERASEBKGND = 0x14,
    WM_KEYDOWN = 0x100, WM_CHAR = 0x102, WM_INITDIALOG = 0x110, WM_COMMAND = 0x111, WM_TIMER = 0x113,
    WM_MOUSEMOVE = 0x200, WM_LBUTTONDOWN = 0x201, WM_LBUTTONUP = 0x202, WM_RBUTTONDOWN = 0x204,
    IDOK = 1, IDCANCEL = 2, IDYES = 6, IDNO = 7, VK_RETURN = 0xD, VK_ESCAPE = 0x1B
};
/* The stand-in never looks at these, so their values do not matter. */
enum {
    CS_HREDRAW, CS_VREDRAW, CS_OWNDC, CS_DBLCLKS, CW_USEDEFAULT, COLOR_WINDOW, COLOR_BACKGROUND, IDC_ARROW,
    IDI_APPLICATION, IDI_WINLOGO, MB_OK, MB_OKCANCEL, MB_YESNO, MB_ICONERROR, MB_ICONSTOP, MB_ICONWARNING,
    MB_ICONEXCLAMATION, MB_ICONINFORMATION, PM_REMOVE, PS_SOLID, PS_DASH, PS_DOT, SW_HIDE, SW_SHOW, SW_SHOWNORMAL,
    SW_SHOWDEFAULT, SW_SHOWMAXIMIZED, WHITE_BRUSH, BLACK_BRUSH, NULL_BRUSH, BLACK_PEN, NULL_PEN, WS_OVERLAPPED,
    WS_OVERLAPPEDWINDOW, WS_VISIBLE, WS_CAPTION, WS_SYSMENU, WS_MINIMIZEBOX, WS_MAXIMIZEBOX, WS_THICKFRAME, WS_BORDER,
    WS_POPUP, WS_CHILD, WS_HSCROLL, WS_VSCROLL, WS_EX_CLIENTEDGE, TRANSPARENT, OPAQUE, SRCCOPY, CP_ACP, CP_UTF8,
    SM_CXSCREEN, SM_CYSCREEN, STD_OUTPUT_HANDLE, FOREGROUND_RED, FOREGROUND_GREEN, FOREGROUND_BLUE, FOREGROUND_INTENSITY
};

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
