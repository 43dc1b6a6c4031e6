// Takes its file as an argument, and draws four pixels a point when its window is painted.
#include <Windows.h>
#include "FML.H"

static HDC dc;
static char path[MAX_PATH];

void plot(double x, double y) {
    for (int i = 0; i < 4; i++) SetPixel(dc, (int)x + i % 2, (int)y + i / 2, RGB(255, 0, 0));
}
void complain(const char *message) { MessageBox(NULL, message, "Oops", MB_OK); }

LRESULT CALLBACK WndProc(HWND window, UINT message, WPARAM w, LPARAM l) {
    if (message != WM_PAINT) return DefWindowProc(window, message, w, l);
    PAINTSTRUCT paint;
    FILE *file;
    dc = BeginPaint(window, &paint);
    fopen_s(&file, path, "r");
    interpret(file);
    fclose(file);
    fclose(file);
    EndPaint(window, &paint);
    return 0;
}

int APIENTRY WinMain(HINSTANCE instance, HINSTANCE, LPSTR lpCmdLine, int show) {
    strcpy_s(path, lpCmdLine);
    WNDCLASS type = {};
    type.lpfnWndProc = WndProc;
    type.lpszClassName = "plot";
    RegisterClass(&type);
    ShowWindow(CreateWindow("plot", "plot", WS_OVERLAPPEDWINDOW, 0, 0, 640, 480, NULL, NULL, instance, NULL), show);
    MSG message;
    while (GetMessage(&message, NULL, 0, 0)) DispatchMessage(&message);
    return 0;
}
