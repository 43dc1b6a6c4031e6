package dev.locus.programs;

import java.util.stream.Stream;

/** Programs that reach the paths of the fast tiers which generated ones seldom do. */
public final class Samples {
    private static final String COUNT = "def count(n) { for i from 1 to n step 1 { yield i, -i; } }";
    private static final String WALK =
            "def walk(n) { for i from 1 to n step 1 { yield mod(7*i, 90), i/200; if i > 15000 { return; } } }";

    private static final String TREE =
            "def tree(n) { if n < 1 { return; } for x, y in tree(n - 1) { yield x + 1, y; } yield 0, n; draw (n, n); for x, y in tree(n - 1) { yield -x, y; } }";

    private Samples() {}

    /** Each way in which compiled code draws, in few enough steps to be stopped at each. */
    public static Stream<String> shortDrawings() {
        return Stream.of(
                "def f(n) { if n > 0 { size is n; draw (n, 1/(n - 2)) of (n, 0, 0); f(n - 1); f(n - 1); } } f(4);",
                "def line(n) { for T from 1 to n step 1 draw (T, n) of (T, n, 0); } for n from 12 to 0 step -3 { line(n); }",
                "def twice(x) = 2*g + x; for g from 1 to 9 step 1 { draw (twice(h), g); h = g; }",
                "for i from 1 to 9 step 1 { color is (30*floor(i/2), 1/(8 - i), 0); draw (i/3, 1); draw (i/2, 1) of (i, i, i); draw (i/4, 1); draw (9999, i); }",
                "for i from 1 to 9 step 1 { color is (9, 20*i, 0); draw (i, 2); draw (i + 1, 2); if i == 4 { size is 2; } }",
                "for i from 1 to 9 step 1 { draw (i, i); rot is 1/(i - 7); }",
                "size is 3; for i from 1 to 6 step 1 { draw (i, 3) of (50*floor(i/2), 0, 0); if i == 4 { color is red; size is 1; } draw (i, 4); }",
                "for i from 1 to 12 step 1 { draw (4*i, i/4) of (20*i, 1/(11 - i), 0); draw (i, 9); if i == 6 { size is 2; } }",
                "for i from 1 to 9 step 1 { x = x + 1; draw (i/2, 1/(i - 4)) of (9*i, i, 0); draw (5*i, 9); draw (i, 3) of red; }",
                "def f(n) { for i from n to 2 step 1 { draw (print(i, n), 0); f(n + 1); draw (i, 50*n); } } f(1);",
                "def arc(r) { for a from 0 to 49 step 1 { x = r*cos(a); draw (x, a); draw (a, sqrt(x)); } return x; } for r from 1 to 2 step 1 { draw (arc(r), r); }",
                "def f(n) { for i from 2**53 - n to 2**54 step 1 { draw (n, 1) of (n, n, n); if n > 4 { break; } } } f(5); f(3);",
                COUNT
                        + "def f(x) { draw (x, x); } for i from 1 to 2 step 1 { f(i); draw (i, 1); for x, y in count(2) { f(x); draw (y, 1); } }",
                "def id(x) = x; def g(n) { for i from 1 to n step 1 { yield id(i); } } def f(n) { for x in g(3) { draw (id(x), n); } if n > 0 { f(n - 1); } } f(3);",
                COUNT + "for x, y in count(9) draw (x, y) of (1, 2, 3); draw (x, y);",
                COUNT + "def g() = x; for x, y in count(9) { draw (g(), y); if x > 6 { break; } } draw (x, y);",
                COUNT + "def f() { for x, y in count(9) { draw (x, y); if x > 6 { return x; } } } rot is f();",
                COUNT + "def f(n) { for a, b in count(n) { for c, d in count(a) { draw (b, sqrt(c)); } } } f(4);",
                TREE
                        + "def unused() { for x, y in tree(1) { yield x; } } for x, y in tree(3) { s = s + x; draw (s, y) of (x, 0, 0); } draw (x, s);",
                TREE
                        + "def g() = s; for x, y in tree(2) { s = s + 1; draw (g(), y); if s > 5 { break; } for x, z in tree(1) draw (x, z) of red; } draw (x, z);",
                TREE
                        + "def f(n) { for x, x in tree(n) { k = k + x; draw (k, n); f(n - 1); } return k; } for i from 1 to 2 step 1 { draw (f(i), i); }",
                TREE
                        + "def few(n) { for x, y in tree(n) { k = k + 1; if k > n { return; } yield y; } draw (k, k); } for n from 1 to 3 step 1 { for v in few(n) { draw (v, n); if v > 2 { break; } } }",
                COUNT + """
                        def a(n) { for x, y in count(2) { draw (x, n); if n > 0 { for v in b(n - 1) { yield v + y; if v > 0 { break; } } } yield x; } }
                        def b(n) { for T from 0 to 1 step 1 draw (T, n); if n > 0 { for v in a(n - 1) { yield v; yield print(v); } } else { yield 0; } }
                        for v in a(2) { draw (v, 1/v); if n > 6 { break; } n = n + 1; }
                        """,
                COUNT + """
                def odd(n) { for x, y in count(n) { if x > 8 { return; } if mod(x, 2) { yield x; yield y; } } }
                for v in odd(20) { draw (v, 0); }
                for v in odd(20) { draw (0, v); if v > 4 { break; } }
                draw (v, v);
                """);
    }

    /** Each has ink near (40, 44) and (54, 44), and enough statements for a trace to skip some. */
    public static Stream<String> longRuns() {
        return Stream.of(
                "def f(x, n) { if n == 0 { draw (x/300, mod(x, 50)); return; } f(2*x, n - 1); f(2*x + 1, n - 1); } f(0, 14);",
                "def g(a) { for k from 1 to 3 step 1 { if a > k*50 { return k; } } } for y from 0 to 80 step 1 { size is 1 + mod(y, 2);"
                        + " for x from 0 to 200 step 1 { draw (x, print(y) + g(x)/9); draw (1/0, 0); } }",
                WALK + "for x, y in walk(20000) { n = n + 1; draw (x, y); if n == 14000 { break; } } draw (n/100, 1);",
                WALK
                        + "def twice() { for a, b in walk(20000) { yield a, b; yield b, a; } } for x, y in twice() { draw (x, y); if y > 70 and x > 70 { break; } }",
                "def line(n) { if n == 0 { for i from 0 to 99 step 1 { yield i; } } else { for k from 0 to 3 step 1 { for x in line(n - 1) { yield x; if x > 80 + n { break; } } } } }"
                        + " for x in line(4) { n = n + 1; draw (x, n/200); if n == 15000 { break; } } draw (n/200, 1);",
                "def down(n) = if n < 1 then 0 else 1 + down(n - 1); for i from 1 to 90 step 1 { draw (i, down(45*i)/50); }",
                "while 1 { n = n + 1; draw (mod(n, 97), n/300); rot is 0/(25000 - n); }");
    }

    /** Idle isolates help with these. */
    public static Stream<String> longCurves() {
        return Stream.of(
                "for T from -0.7 to 30 step 0.001 { r = mod(T + 1, 0.7); draw (40*r*cos(T), ln(T)); draw (T, r); } draw (r, T);",
                "for T from 2**53 - 20000 to 2**54 step 1 draw (sin(T / 2**40), 9);",
                "for T from -2 to 16 step 0.001 draw (mod(T * 10**T, 0.7), sin(T));");
    }
}
