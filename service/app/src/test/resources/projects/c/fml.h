/* A right interpreter, in the part of C that is also C++. The file that includes it defines plot and complain. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void plot(double x, double y);
void complain(const char *message);

static char source[65536], token[64];
static const char *at, *start;
static double t, originX, originY, scaleX = 1, scaleY = 1, angle;

static void fail(void) {
    char message[128];
    int line = 1;
    for (const char *c = source; c < start; c++) line += *c == '\n';
    sprintf(message, "line %d: unexpected %s", line, token);
    complain(message);
    exit(1);
}

static void next(void) {
    for (;; at += strcspn(at, "\n")) {
        while (isspace(*at)) at++;
        if (strncmp(at, "--", 2) && strncmp(at, "//", 2)) break;
    }
    start = at;
    if (isalpha(*at)) while (isalnum(*at)) at++;
    else if (isdigit(*at)) at += strspn(at, "0123456789.");
    else if (*at) at += strncmp(at, "**", 2) ? 1 : 2;
    memset(token, 0, sizeof token);
    for (int i = 0; start + i < at && i < 63; i++) token[i] = (char)toupper(start[i]);
}

static int take(const char *text) { return !strcmp(token, text) && (next(), 1); }
static void need(const char *text) { if (!take(text)) fail(); }
static double sum(void);
static double bracketed(void) { need("("); double value = sum(); need(")"); return value; }

static double atom(void) {
    if (isdigit(*token)) { double value = atof(token); next(); return value; }
    return take("T") ? t : take("PI") ? acos(-1) : take("E") ? exp(1)
        : take("SIN") ? sin(bracketed()) : take("COS") ? cos(bracketed()) : take("TAN") ? tan(bracketed())
        : take("SQRT") ? sqrt(bracketed()) : take("EXP") ? exp(bracketed()) : take("LN") ? log(bracketed())
        : bracketed();
}

static double factor(void) {
    if (take("-")) return -factor();
    if (take("+")) return factor();
    double base = atom();
    return take("**") ? pow(base, factor()) : base;
}

static double term(void) {
    for (double value = factor();;) {
        if (take("*")) value *= factor(); else if (take("/")) value /= factor(); else return value;
    }
}

static double sum(void) {
    for (double value = term();;) {
        if (take("+")) value += term(); else if (take("-")) value -= term(); else return value;
    }
}

static void pair(double *x, double *y) { need("("); *x = sum(); need(","); *y = sum(); need(")"); }

static void loop(void) {
    double x, y;
    need("FOR"); need("T"); need("FROM"); double from = sum();
    need("TO"); double to = sum();
    need("STEP"); double step = sum();
    need("DRAW");
    const char *body = start;
    pair(&x, &y);
    for (t = from; t <= to; t += step) {
        at = body; next(); pair(&x, &y);
        x *= scaleX; y *= scaleY;
        plot(x * cos(angle) + y * sin(angle) + originX, y * cos(angle) - x * sin(angle) + originY);
    }
}

static void interpret(FILE *file) {
    if (!file) { complain("cannot open the file"); exit(1); }
    source[fread(source, 1, sizeof source - 1, file)] = 0;
    for (at = source, next(); *token; need(";")) {
        if (take("ORIGIN")) { need("IS"); pair(&originX, &originY); }
        else if (take("SCALE")) { need("IS"); pair(&scaleX, &scaleY); }
        else if (take("ROT")) { need("IS"); angle = sum(); }
        else loop();
    }
}
