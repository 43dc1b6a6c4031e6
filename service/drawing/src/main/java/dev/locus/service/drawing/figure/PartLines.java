package dev.locus.service.drawing.figure;

import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.source.Source;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comment lines of a program that name its parts: {@code -- part: hands (40)}. */
public final class PartLines {
    private static final int LONGEST_NAME = 80;
    // The text is normalised first, which turns full-width punctuation, digits and spaces into these.
    private static final Pattern LINE = Pattern.compile("(?is)(?:--|//)[-/\\s]*+part\\s*+:(.*)");
    private static final Pattern WEIGHT = Pattern.compile(
            "(?i)\\(\\s*+(\\d{0,9}(?:[.,]\\d{1,9})?)(?<=\\d)\\s*+(?:%|points?|pts?|marks?|分)?\\s*+\\)$");

    final List<Outline.Heading> headings = new ArrayList<>();
    /** From the offset of each line to the index of its heading. */
    final NavigableMap<Integer, Integer> starts = new TreeMap<>();
    /** The offsets of comments that look like part lines and are not used: they follow code, or are too many. */
    final List<Integer> ignored = new ArrayList<>();

    public PartLines(Source source, Tokens tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.kind(i) == TokenKind.COMMENT) {
                Matcher line = LINE.matcher(Normalizer.normalize(tokens.get(i).text(), Normalizer.Form.NFKC));
                int start = tokens.span(i).start();
                if (line.matches()) {
                    boolean alone = i == 0 || source.line(tokens.span(i - 1).end() - 1) < source.line(start);
                    if (alone && starts.size() < Outline.MOST_HEADINGS) {
                        starts.put(start, add(line.group(1).strip()));
                    } else {
                        ignored.add(start);
                    }
                }
            }
        }
    }

    public boolean startsAt(int offset) {
        return starts.containsKey(offset);
    }

    // A name that is used again continues the same part, and may give it its weight then.
    private int add(String text) {
        Matcher weight = WEIGHT.matcher(text);
        boolean weighted = weight.find();
        String name = (weighted ? text.substring(0, weight.start()) : text).strip();
        name = name.substring(
                0, name.offsetByCodePoints(0, Math.min(LONGEST_NAME, name.codePointCount(0, name.length()))));
        Outline.Heading heading = new Outline.Heading(
                name, weighted ? Double.parseDouble(weight.group(1).replace(',', '.')) : 1);
        for (int i = 0; i < headings.size(); i++) {
            if (!name.isEmpty() && headings.get(i).name().equalsIgnoreCase(name)) {
                if (weighted) {
                    headings.set(i, new Outline.Heading(headings.get(i).name(), heading.weight()));
                }
                return i;
            }
        }
        headings.add(heading);
        return headings.size() - 1;
    }
}
