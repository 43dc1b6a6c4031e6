/* Reads standard input, and saves a picture that is white on black. */
#include "fml.h"

static unsigned char pixels[300][400][3];

void plot(double x, double y) {
    if (x >= 0 && x < 400 && y >= 0 && y < 300) memset(pixels[(int)y][(int)x], 255, 3);
}
void complain(const char *message) { fprintf(stderr, "%s\n", message); }

int main(void) {
    interpret(stdin);
    FILE *picture = fopen("drawing.ppm", "wb");
    fprintf(picture, "P6\n400 300\n255\n");
    fwrite(pixels, 1, sizeof pixels, picture);
    return fclose(picture);
}
