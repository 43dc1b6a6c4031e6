package dev.locus.service.sheet;

import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of cells: what we write in them, and the numbers that we read from them. */
public final class Cells {
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*+[-=+@＝＋－＠]");
    // "1,000" is not accepted, because it could mean one thousand or one.
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,9}|,\\d{1,2}|,\\d{4,9})?");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([., \\u00A0])\\d{3}(?!\\1)[.,]\\d{1,9}");
    private static final Pattern MARKED_AS_TEXT = Pattern.compile("=\"([^\"]*)\"|'([^']+)");
    private static final Pattern WHOLE_NUMBER =
            Pattern.compile("(\\d{1,3}([., \\u00A0\\u202F])\\d{3}(?:\\2\\d{3}){0,5}|\\d{1,20})(?:[.,]0{1,9})?");
    private static final Pattern SCIENTIFIC = Pattern.compile("(\\d)[.,](\\d{1,19})[eE]\\+?(\\d{1,2})");

    private static final int LONGEST_FOLDED = 1_000;

    private Cells() {}

    /** Makes the text a single line that no spreadsheet will run as a formula. */
    static String inert(String text) {
        return noFormula(Text.printable(text));
    }

    /** Undoes {@link #noFormula}. */
    static String withoutApostrophe(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt() ? cell.substring(1) : cell;
    }

    static String noFormula(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    /**
     * An identifier without what spreadsheets and their exports add to it. {@code 2026.0}, {@code 2,026},
     * {@code 2.026E3}, {@code ="2026"} and {@code '2026} all give {@code 2026}.
     */
    static String identifier(String cell) {
        Matcher marked = MARKED_AS_TEXT.matcher(cell);
        if (marked.matches()) {
            return Objects.requireNonNullElse(marked.group(1), marked.group(2));
        }
        Matcher whole = WHOLE_NUMBER.matcher(cell);
        if (whole.matches()) {
            return whole.group(1).replaceAll("\\D", "");
        }
        // With fewer digits than its exponent needs, the number was rounded, and may be another student's.
        Matcher scientific = SCIENTIFIC.matcher(cell);
        return scientific.matches() && scientific.group(2).length() == Integer.parseInt(scientific.group(3))
                ? scientific.group(1) + scientific.group(2)
                : cell;
    }

    /** Whether it is one word with a digit in it, as a student's number is. */
    static boolean isCode(String cell) {
        String text = identifier(cell);
        return text.chars().anyMatch(Character::isDigit) && text.chars().noneMatch(Character::isWhitespace);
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
