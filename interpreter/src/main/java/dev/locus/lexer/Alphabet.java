package dev.locus.lexer;

import java.util.BitSet;

/** The input symbols of the DFAs: each ASCII character, the full-width punctuation, and three classes for the rest. */
final class Alphabet {
    static final String FULL_WIDTH = "；，（）";

    private static final int ASCII = 128;
    private static final int WIDE_SPACE = ASCII + FULL_WIDTH.length();
    private static final int LOW_SURROGATE = WIDE_SPACE + 1;
    private static final int OTHER = LOW_SURROGATE + 1;

    static final int SIZE = OTHER + 1;

    private Alphabet() {}

    static int symbol(char c) {
        if (c < ASCII) {
            return c;
        }
        int fullWidth = FULL_WIDTH.indexOf(c);
        if (fullWidth >= 0) {
            return ASCII + fullWidth;
        }
        // Next line, zero-width space and the byte-order mark are invisible too, but are not space characters to Java.
        if (Character.isSpaceChar(c) || c == 0x85 || c == 0x200B || c == 0xFEFF) {
            return WIDE_SPACE;
        }
        return Character.isLowSurrogate(c) ? LOW_SURROGATE : OTHER;
    }

    /** As a class of a regular expression, such as {@code [0-9]} or {@code [^*]}. A single character stands alone. */
    static String describe(BitSet symbols) {
        boolean except = symbols.get(OTHER);
        BitSet shown = except ? anyBut(symbols) : (BitSet) symbols.clone();
        StringBuilder text = new StringBuilder(except ? "^" : "");
        BitSet spaces = spaces();
        if (spaces.stream().allMatch(shown::get)) {
            text.append("\\s");
            shown.andNot(spaces);
        }
        for (int first = shown.nextSetBit(0); first >= 0; ) {
            boolean range = first < ASCII && Character.isLetterOrDigit(first) && shown.nextClearBit(first) - first > 2;
            int last = range ? shown.nextClearBit(first) - 1 : first;
            text.append(name(first)).append(range ? "-" + name(last) : "");
            first = shown.nextSetBit(last + 1);
        }
        return text.length() == 1 ? text.toString() : "[" + text + "]";
    }

    private static String name(int symbol) {
        return switch (symbol) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            default ->
                symbol < ASCII
                        ? Character.toString(symbol)
                        : symbol < WIDE_SPACE
                                ? FULL_WIDTH.substring(symbol - ASCII, symbol - ASCII + 1)
                                : "\\uDC00-\\uDFFF";
        };
    }

    static BitSet anyOf(String characters) {
        BitSet symbols = new BitSet(SIZE);
        for (int i = 0; i < characters.length(); i++) {
            symbols.set(symbol(characters.charAt(i)));
        }
        return symbols;
    }

    static BitSet anyBut(BitSet excluded) {
        BitSet symbols = new BitSet(SIZE);
        symbols.set(0, SIZE);
        symbols.andNot(excluded);
        return symbols;
    }

    static BitSet spaces() {
        BitSet symbols = anyOf(" \t\n\r\f\013");
        symbols.set(WIDE_SPACE);
        return symbols;
    }

    static BitSet lowSurrogates() {
        BitSet symbols = new BitSet(SIZE);
        symbols.set(LOW_SURROGATE);
        return symbols;
    }
}
