// Reads a fixed path of Windows, draws axes and a margin, and waits for a key.
#include <graphics.h>
#include <conio.h>
#include "fml.h"

void plot(double x, double y) { solidcircle(30 + (int)x, 20 + (int)y, 3); }
void complain(const char *message) { outtextxy(0, 0, message); }

void main() {
    initgraph(640, 480);
    line(30, 20, 600, 20);
    line(30, 20, 30, 460);
    interpret(fopen("D:\\work\\input.txt", "r"));
    _getch();
    system("pause");
    closegraph();
}
