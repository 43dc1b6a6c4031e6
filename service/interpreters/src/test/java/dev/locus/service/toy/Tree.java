package dev.locus.service.toy;

import java.util.List;
import java.util.Locale;

/** An expression. A number has an empty label. */
record Tree(String label, double number, List<Tree> children) {
    static Tree number(double value) {
        return new Tree("", value, List.of());
    }

    static Tree of(String label, Tree... children) {
        return new Tree(label, 0, List.of(children));
    }

    double value(double t) {
        double a = children.isEmpty() ? 0 : children.get(0).value(t);
        double b = children.size() < 2 ? 0 : children.get(1).value(t);
        return switch (label) {
            case "T" -> t;
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "**" -> Math.pow(a, b);
            case "SIN" -> Math.sin(a);
            case "COS" -> Math.cos(a);
            case "TAN" -> Math.tan(a);
            case "SQRT" -> Math.sqrt(a);
            case "EXP" -> Math.exp(a);
            case "LN" -> Math.log(a);
            default -> number;
        };
    }

    void print(StringBuilder out, int depth) {
        out.append("    ".repeat(depth))
                .append(label.isEmpty() ? String.format(Locale.ROOT, "%f", number) : label)
                .append('\n');
        children.forEach(child -> child.print(out, depth + 1));
    }
}
