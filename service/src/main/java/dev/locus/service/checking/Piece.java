package dev.locus.service.checking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Program text that knows its own simpler forms. Whoever builds a piece offers only forms that are as well-behaved as
 * the whole, so shrinking never leads to a value on which honest interpreters could differ.
 */
record Piece(String text, Supplier<Stream<Piece>> simpler) {
    static Piece of(String text) {
        return new Piece(text, Stream::empty);
    }

    /** Each {@code %s} of the template is a piece, or a fixed value. */
    static Piece fill(String template, Object... values) {
        List<Piece> parts = pieces(Arrays.asList(values));
        return fill(parts, filled -> template.formatted(texts(filled).toArray()));
    }

    private static Piece fill(List<Piece> parts, Function<List<Piece>, String> layout) {
        return new Piece(layout.apply(parts), () -> withOneSimpler(parts).map(others -> fill(others, layout)));
    }

    /** Parts of which any may be dropped: half of them at a time, then a quarter, and so on. */
    static Piece list(String separator, List<?> values) {
        List<Piece> parts = pieces(values);
        return new Piece(
                String.join(separator, texts(parts)),
                () -> Stream.concat(withSomeDropped(parts), withOneSimpler(parts))
                        .map(others -> list(separator, others)));
    }

    /** A program, with each part on a line of its own. */
    static Piece lines(Object... values) {
        return fill("%s\n", list("\n", Arrays.asList(values)));
    }

    /** The same text, for which these may also stand. */
    Piece or(Piece... others) {
        return new Piece(text, () -> Stream.concat(Arrays.stream(others), simpler.get()));
    }

    private static Stream<List<Piece>> withSomeDropped(List<Piece> parts) {
        List<List<Piece>> shorter = new ArrayList<>();
        for (int count = parts.size() / 2; count > 0; count /= 2) {
            for (int from = 0; from < parts.size(); from += count) {
                List<Piece> rest = new ArrayList<>(parts);
                rest.subList(from, Math.min(from + count, parts.size())).clear();
                shorter.add(rest);
            }
        }
        return shorter.stream();
    }

    private static Stream<List<Piece>> withOneSimpler(List<Piece> parts) {
        return IntStream.range(0, parts.size())
                .boxed()
                .flatMap(i -> parts.get(i).simpler.get().map(part -> {
                    List<Piece> others = new ArrayList<>(parts);
                    others.set(i, part);
                    return others;
                }));
    }

    private static List<Piece> pieces(List<?> values) {
        return values.stream()
                .map(value -> value instanceof Piece piece ? piece : of(value.toString()))
                .toList();
    }

    private static List<String> texts(List<Piece> parts) {
        return parts.stream().map(Piece::text).toList();
    }
}
