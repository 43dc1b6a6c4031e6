package dev.locus.service.interpreters.printed;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number as someone printed it, which stands for every value that rounds to those digits. */
record PrintedNumber(double value, double halfUnit) {
    static final String PATTERN = "[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,3})?";
    private static final Pattern WHOLE_TEXT = Pattern.compile(PATTERN);
    // An interpreter that uses single precision is still correct.
    static final double FLOAT_ERROR = 1e-7;
    private static final int LONGEST = 400;

    static @Nullable PrintedNumber parse(String text) {
        if (text.length() > LONGEST || !WHOLE_TEXT.matcher(text).matches()) {
            return null;
        }
        BigDecimal number = new BigDecimal(text);
        return new PrintedNumber(Double.parseDouble(text), number.ulp().doubleValue() / 2);
    }

    boolean standsFor(double exact) {
        double error = Math.abs(value - exact);
        // 2.5 printed as 2 is more likely a lexer that drops fractions than a rounding.
        return halfUnit == 0.5 ? error < halfUnit : error <= halfUnit + FLOAT_ERROR * Math.abs(exact);
    }
}
