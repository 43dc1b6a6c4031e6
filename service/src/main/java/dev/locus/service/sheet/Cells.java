package dev.locus.service.sheet;

import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of cells: what we write in them, and the numbers that we read from them. */
public final class Cells {
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*+[-=+@＝＋－＠]");
    // "1,000" is not accepted, because it could mean one thousand or one.
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,9}|,\\d{1,2}|,\\d{4,9})?");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([., \\u00A0])\\d{3}(?!\\1)[.,]\\d{1,9}");

    private static final int LONGEST_FOLDED = 1_000;

    private Cells() {}

    /** Makes the text a single line that no spreadsheet will run as a formula. */
    static String inert(String text) {
        String line = Text.printable(text);
        return FORMULA.matcher(line).lookingAt() ? "'" + line : line;
    }

    public static String score(BigDecimal score) {
        return Text.number(score.setScale(2, RoundingMode.HALF_UP));
    }

    public static @Nullable BigDecimal number(String cell) {
        Matcher grouped = GROUPED.matcher(cell);
        if (grouped.matches()) {
            return new BigDecimal(cell.replace(grouped.group(1), "").replace(',', '.'));
        }
        return NUMBER.matcher(cell).matches() ? new BigDecimal(cell.replace(',', '.')) : null;
    }

    static boolean hasDecimalComma(String cell) {
        return number(cell) != null && cell.lastIndexOf(',') > cell.lastIndexOf('.');
    }

    /**
     * Normalises a text for comparison: character width, case and surrounding spaces are ignored. A text too long to be
     * a name or a heading is returned unchanged, to save time, because one cell may be folded once for every row.
     */
    public static String folded(String text) {
        return text.length() > LONGEST_FOLDED
                ? text
                : Text.caseless(Text.normalized(text, Normalizer.Form.NFKC)).strip();
    }
}
