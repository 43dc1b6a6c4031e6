package dev.locus.service.interpreters.check;

/**
 * A random constant expression, with its value. No subexpression is large, or near the edge of its operator's domain.
 */
record Formula(Fragment fragment, Level level, double value) {
    static final int LARGEST = 100;
    private static final double MARGIN = 0.5;

    enum Level {
        SUM,
        TERM,
        SIGN,
        POWER,
        ATOM
    }

    static Formula random(SeededChoices random, int depth) {
        if (depth == 0) {
            String number = random.between(0, 2) == 0 ? random.decimal(1, 4) : Integer.toString(random.between(2, 9));
            return new Formula(Fragment.of(number), Level.ATOM, Double.parseDouble(number));
        }
        while (true) {
            Formula formula = join(random, random(random, depth - 1), random(random, random.between(0, depth - 1)));
            // An invalid choice has the value NaN, which also fails this test.
            if (Math.abs(formula.value) <= LARGEST) {
                return formula;
            }
        }
    }

    private static Formula join(SeededChoices random, Formula a, Formula b) {
        double divisor = Math.abs(b.value) < MARGIN ? Double.NaN : b.value;
        double positive = a.value < MARGIN ? Double.NaN : a.value;
        return switch (random.between(0, 7)) {
            case 0 -> a.binary(Level.SUM, " + ", b.atLeast(Level.TERM), a.value + b.value);
            case 1 -> a.binary(Level.SUM, " - ", b.atLeast(Level.TERM), a.value - b.value);
            case 2 -> a.binary(Level.TERM, " * ", b.atLeast(Level.SIGN), a.value * b.value);
            case 3 -> a.binary(Level.TERM, " / ", b.atLeast(Level.SIGN), a.value / divisor);
            case 4 -> a.atLeast(Level.ATOM).inside("%s**2", Level.POWER, positive * positive);
            case 5 -> a.atLeast(Level.ATOM).inside("-%s", Level.SIGN, -a.value);
            case 6 -> a.inside("SQRT(%s)", Level.ATOM, Math.sqrt(positive));
            default -> a.inside("COS(%s)", Level.ATOM, StrictMath.cos(a.value));
        };
    }

    private Formula binary(Level outer, String operator, Formula right, double result) {
        String text = atLeast(outer).fragment.text() + operator + right.fragment.text();
        return new Formula(Fragment.of(text).or(fragment, right.fragment), outer, result);
    }

    private Formula atLeast(Level least) {
        return level.compareTo(least) >= 0 ? this : inside("(%s)", Level.ATOM, value);
    }

    // Shrinking may replace the whole expression by this operand. It never changes the operand in place, because that
    // could make it a zero divisor.
    private Formula inside(String template, Level outer, double result) {
        return new Formula(Fragment.of(template.formatted(fragment.text())).or(fragment), outer, result);
    }
}
