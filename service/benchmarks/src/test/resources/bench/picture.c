// The canvas, the PNG and the clock for one picture. CSource defines the sizes before this, and run() after it.
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define DEPTH (COLOURS <= 2 ? 1 : COLOURS <= 4 ? 2 : COLOURS <= 16 ? 4 : 8)
#define PER_BYTE (8 / DEPTH)
#define REACH 2049

static const int palette[] = {PALETTE};
static unsigned char canvas[HEIGHT][(WIDTH + PER_BYTE - 1) / PER_BYTE];
static unsigned char file[sizeof canvas + (1 << 16)];
// For each colour, its place in the palette.
static unsigned char inks[1 << 24];
static size_t length;
static double origin_x, origin_y, scale_x, scale_y, cosine, sine;
static int ink, size;

static void run(void);

static inline double halves_up(double x) { return floor(x + 0.5); }
static inline double sign(double x) { return (x > 0) - (x < 0); }
static inline double mod(double x, double y) { return x - y * floor(x / y); }
static inline int channel(double x) { return x < 0 ? 0 : x > 255 ? 255 : (int) x; }

static inline void SET_ORIGIN(double x, double y) { origin_x = x; origin_y = y; }
static inline void SET_SCALE(double x, double y) { scale_x = x; scale_y = y; }
static inline void SET_ROT(double angle) { cosine = cos(angle); sine = sin(angle); }
static inline void SET_SIZE(double pixels) { size = pixels < 1 ? 1 : (int) halves_up(pixels); }
static inline void SET_BG(double red, double green, double blue) {}
static inline void CLEAR(void) { memset(canvas, 0, sizeof canvas); }

static inline void SET_COLOR(double red, double green, double blue) {
    ink = inks[channel(red) << 16 | channel(green) << 8 | channel(blue)];
}

static inline void put(int x, int y) {
    unsigned column = x - LEFT, row = y - TOP, shift = DEPTH * (PER_BYTE - 1 - column % PER_BYTE);
    if (column < WIDTH && row < HEIGHT) {
        unsigned char *at = &canvas[row][column / PER_BYTE];
        *at = DEPTH == 1 ? *at | 1 << shift : (*at & ~(((1 << DEPTH) - 1) << shift)) | ink << shift;
    }
}

static inline void draw(double x, double y) {
#ifdef HAS_SET_SCALE
    x *= scale_x;
    y *= scale_y;
#endif
#ifdef HAS_SET_ROT
    double turned = x * cosine + y * sine;
    y = y * cosine - x * sine;
    x = turned;
#endif
    x += origin_x;
    y += origin_y;
    if (!(fabs(x) < REACH && fabs(y) < REACH)) return;
#ifdef HAS_SET_SIZE
    for (int j = 0; j < size; j++)
        for (int i = 0; i < size; i++)
            if ((2 * i - size + 1) * (2 * i - size + 1) + (2 * j - size + 1) * (2 * j - size + 1) <= size * size)
                put((int) x - (size - 1) / 2 + i, (int) y - (size - 1) / 2 + j);
#else
    put((int) x, (int) y);
#endif
}

static void append(png_structp png, png_bytep bytes, png_size_t count) {
    memcpy(file + length, bytes, count);
    length += count;
}

static void picture(void) {
    CLEAR();
    origin_x = origin_y = sine = length = 0;
    scale_x = scale_y = cosine = size = 1;
    SET_COLOR(0, 0, 0);
    run();
    png_color colours[COLOURS];
    for (int i = 0; i < COLOURS; i++) colours[i] = (png_color) {palette[i] >> 16, palette[i] >> 8, palette[i]};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, NULL, append, NULL);
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_check_for_invalid_index(png, 0);
    png_set_IHDR(png, info, WIDTH, HEIGHT, DEPTH, PNG_COLOR_TYPE_PALETTE, 0, 0, 0);
    png_set_PLTE(png, info, colours, COLOURS);
    png_write_info(png, info);
    for (int row = 0; row < HEIGHT; row++) png_write_row(png, canvas[row]);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

static double millis(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

// libpng must read Locus's picture, which is the first argument. Our own is written to the second. Then each line of
// input is a number of milliseconds to draw for, and is answered with the mean time of one picture.
int main(int count, char **arguments) {
    for (int i = 0; i < COLOURS; i++) inks[palette[i]] = i;
    png_image theirs = {.version = PNG_IMAGE_VERSION};
    static unsigned char grey[WIDTH * HEIGHT];
    if (!png_image_begin_read_from_file(&theirs, arguments[1])) return 1;
    theirs.format = PNG_FORMAT_GRAY;
    if (!png_image_finish_read(&theirs, NULL, grey, 0, NULL) || theirs.warning_or_error) return 1;
    picture();
    FILE *out = fopen(arguments[2], "wb");
    fwrite(file, 1, length, out);
    fclose(out);
    for (double least; scanf("%lf", &least) == 1; fflush(stdout)) {
        double started = millis();
        int runs = 0;
        do picture(), runs++; while (millis() - started < least);
        printf("%f\n", (millis() - started) / runs);
    }
}
