package dev.locus.service.copies;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Writes answers to the sample course's second assignment, as students who work alone might. Each makes its own choices of
 * formula, step and order, and the obvious choice is the commonest. The polygon leaves so little choice that many answers
 * to it are the same.
 */
public record IndependentAnswers(Random random) {
    public String clock(String hour, String minute) {
        boolean named = random.nextInt(3) > 0;
        String h = named ? "h" : hour;
        String m = named ? "m" : minute;
        String step = pick("0.5", "1", "0.1", "0.2", "0.25", "0.01", "0.05");
        String hourAngle = pick(
                        "(H + M/60)*PI/6",
                        "(H*30 + M/2)*PI/180",
                        "H*PI/6 + M*PI/360",
                        "(H*60 + M)/720*2*PI",
                        "2*PI*(H + M/60)/12",
                        "(H*30 + M*0.5)/180*PI")
                .replace("H", h)
                .replace("M", m);
        String minuteAngle = pick("M*PI/30", "M*6*PI/180", "M/60*2*PI", "2*PI*M/60", "PI*(M/5)/6")
                .replace("M", m);
        int style = random.nextInt(5);
        String helper = style == 3
                ? "def hand(a, p, q) { for T from p to q step " + step + " draw (T*sin(a), "
                        + pick("-T*cos(a)", "0 - T*cos(a)", "T*cos(a + PI)") + "); }\n"
                : style == 4 ? line() : "";
        String k = pick("k*PI/6", "k*2*PI/12", "k*30*PI/180", "k/12*2*PI");
        String marks = pick(0, 0, 1, 2) == 0
                ? "for k from " + pick("1 to 12", "0 to 11", "0 to 12") + " step 1 { " + ray(style, k, 135, 150, step)
                        + " }"
                : random.nextBoolean()
                        ? "for k from 0 to 2*PI step PI/6 { " + ray(style, "k", 135, 150, step) + " }"
                        : "k = 0; while k < 12 { " + ray(style, k, 135, 150, step) + " k = k + 1; }";
        String fine = pick("PI/500", "0.001", "PI/1000", "0.005", "PI/600", "PI/720", "0.002", "PI/2000");
        String rim = pick(
                        "for T from 0 to 2*PI step F draw (150*cos(T), 150*sin(T));",
                        "scale is (150, 150); for T from 0 to 2*PI step F draw (cos(T), sin(T)); scale is (1, 1);",
                        "for T from -PI to PI step F draw (150*sin(T), 150*cos(T));",
                        "R = 150; for T from 0 to 6.29 step F draw (R*cos(T), R*sin(T));")
                .replace("F", fine);
        List<String> parts = new ArrayList<>(
                List.of(rim, marks, ray(style, hourAngle, 0, 70, step), ray(style, minuteAngle, 0, 120, step)));
        if (random.nextInt(3) == 0) {
            Collections.shuffle(parts, random);
        }
        return (named ? "h = " + hour + ";\nm = " + minute + ";\n" : "") + helper + "origin is (170, 170);\n"
                + pick("", "", "color is blue;\n", "color is (200, 0, 0);\n") + String.join("\n", parts) + "\n";
    }

    private String ray(int style, String angle, int from, int to, String step) {
        return switch (style) {
            case 0 -> "rot is PI/2 - (%s); for T from %d to %d step %s draw (T, 0);".formatted(angle, from, to, step);
            case 1 -> "rot is -(%s); for T from %d to %d step %s draw (0, -T);".formatted(angle, from, to, step);
            case 2 ->
                "a = %s; for T from %d to %d step %s draw (T*sin(a), -T*cos(a));".formatted(angle, from, to, step);
            case 3 -> "hand(%s, %d, %d);".formatted(angle, from, to);
            default ->
                "a = %s; line(%d*sin(a), -%d*cos(a), %d*sin(a), -%d*cos(a));".formatted(angle, from, from, to, to);
        };
    }

    public String polygon() {
        String angle = pick("2*PI/n", "PI*2/n", "360/n*PI/180", "PI/(n/2)");
        String body = switch (random.nextInt(4)) {
            case 0 ->
                "a = A; for i from 0 to n - 1 step 1 { line(r*cos(i*a), r*sin(i*a), r*cos((i + 1)*a), r*sin((i + 1)*a)); }";
            case 1 ->
                "x = r; y = 0; for i from 1 to n step 1 { u = r*cos(i*A); v = r*sin(i*A); line(x, y, u, v); x = u; y = v; }";
            case 2 ->
                "i = 0; while i < n { p = A*i; q = p + A; line(r*cos(p), r*sin(p), r*cos(q), r*sin(q)); i = i + 1; }";
            default -> "for i from 1 to n step 1 { rot is i*A; line(r, 0, r*cos(A), r*sin(A)); } rot is 0;";
        };
        return line() + "def polygon(n, r) { " + body.replace("A", "(" + angle + ")")
                + " }\norigin is (150, 150);\npolygon(6, 120);\n";
    }

    public String koch() {
        boolean helper = random.nextBoolean();
        String step = pick("1/" + (15 + random.nextInt(60)) * 10, "0.00" + (10 + random.nextInt(50)), "0.005");
        String base = helper ? "line(x1, y1, x2, y2);" : segment(step);
        String root = pick("sqrt(3)/2", "0.8660254", "sin(PI/3)", "cos(PI/6)", "0.866", "sqrt(0.75)");
        String thirds = pick(
                "dx = (x2 - x1)/3; dy = (y2 - y1)/3; p = x1 + dx; q = y1 + dy; u = x1 + 2*dx; v = y1 + 2*dy;",
                "dx = (x2 - x1)/3; dy = (y2 - y1)/3; p = x1 + dx; q = y1 + dy; u = x2 - dx; v = y2 - dy;",
                "p = (2*x1 + x2)/3; q = (2*y1 + y2)/3; u = (x1 + 2*x2)/3; v = (y1 + 2*y2)/3; dx = u - p; dy = v - q;",
                "p = x1 + (x2 - x1)/3; q = y1 + (y2 - y1)/3; u = x1 + (x2 - x1)*2/3; v = y1 + (y2 - y1)*2/3; dx = p - x1; dy = q - y1;",
                "dx = x2/3 - x1/3; dy = y2/3 - y1/3; p = x1 + dx; q = y1 + dy; u = p + dx; v = q + dy;");
        String tip = pick(
                        "a = (x1 + x2)/2 + dy*S; b = (y1 + y2)/2 - dx*S;",
                        "a = p + dx/2 + dy*S; b = q + dy/2 - dx*S;",
                        "a = p + dx*cos(PI/3) + dy*S; b = q - dx*S + dy*cos(PI/3);",
                        "g = atan2(dy, dx) - PI/3; d = hypot(dx, dy); a = p + d*cos(g); b = q + d*sin(g);",
                        "a = (p + u)*0.5 + (v - q)*S; b = (q + v)*0.5 + (p - u)*S;",
                        "d = sqrt(dx*dx + dy*dy); g = atan2(y2 - y1, x2 - x1); a = p + d*cos(g - PI/3); b = q + d*sin(g - PI/3);")
                .replace("S", "(" + root + ")");
        String rest = thirds + "\n" + tip
                + "\nkoch(n - 1, x1, y1, p, q); koch(n - 1, p, q, a, b); koch(n - 1, a, b, u, v); koch(n - 1, u, v, x2, y2);";
        String test = pick("n == 0", "n <= 0", "n < 1", "not n");
        String body = pick(
                "if " + test + " { " + base + " return; }\n" + rest,
                "if " + test + " { " + base + " } else {\n" + rest + " }",
                "if n > 0 {\n" + rest + " } else { " + base + " }");
        return (helper ? line(step) : "") + "def koch(n, x1, y1, x2, y2) {\n" + body + "\n}\n"
                + pick(
                        "",
                        "",
                        "size is 1;\n",
                        "rot is 0;\nscale is (1, 1);\n",
                        "color is black;\n",
                        "background is white;\n")
                + pick(
                        "origin is (20, 160);\nkoch(4, 0, 0, 405, 0);\n",
                        "koch(4, 20, 160, 425, 160);\n",
                        "origin is (0, 160);\nkoch(4, 20, 0, 425, 0);\n",
                        "origin is (222.5, 160);\nkoch(4, -202.5, 0, 202.5, 0);\n");
    }

    private String line() {
        return line(pick("0.005", "0.002", "1/200", "0.004", "1/300", "0.003"));
    }

    private String line(String step) {
        return "def line(x1, y1, x2, y2) { " + segment(step) + " }\n";
    }

    private String segment(String step) {
        String count = pick(
                "round(1/(" + step + "))",
                "round(1/(" + step + "))",
                "ceil(hypot(x2 - x1, y2 - y1))",
                "2*sqrt((x2 - x1)**2 + (y2 - y1)**2)",
                "abs(x2 - x1) + abs(y2 - y1)");
        return pick(
                "for T from 0 to 1 step " + step + " draw (x1 + (x2 - x1)*T, y1 + (y2 - y1)*T);",
                "for T from 0 to 1 step " + step + " draw ((1 - T)*x1 + T*x2, (1 - T)*y1 + T*y2);",
                "c = " + count + "; for j from 0 to c step 1 draw (x1 + (x2 - x1)*j/c, y1 + (y2 - y1)*j/c);",
                "c = " + count + "; for T from 0 to 1 step 1/c draw (x1 + T*(x2 - x1), y1 + T*(y2 - y1));");
    }

    /** The first choice is the likeliest, and the last the rarest. */
    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[(int) (choices.length * Math.pow(random.nextDouble(), 1.5))];
    }
}
