package dev.locus.service.interpreters.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Program text together with its simpler forms, which are used to shrink a failing program. Each simpler form must be
 * as well defined as the original, so that shrinking never produces a value on which correct interpreters could differ.
 */
record Fragment(String text, Supplier<Stream<Fragment>> simpler) {
    static Fragment of(String text) {
        return new Fragment(text, Stream::empty);
    }

    /** Each {@code %s} of the template is a fragment, or a fixed value. */
    static Fragment fill(String template, Object... values) {
        List<Fragment> parts = pieces(Arrays.asList(values));
        return fill(parts, filled -> template.formatted(texts(filled).toArray()));
    }

    private static Fragment fill(List<Fragment> parts, Function<List<Fragment>, String> layout) {
        return new Fragment(layout.apply(parts), () -> withOneSimpler(parts).map(others -> fill(others, layout)));
    }

    /** A list that shrinks by dropping items: first half of them at a time, then a quarter, and so on. */
    static Fragment list(String separator, List<?> values) {
        List<Fragment> parts = pieces(values);
        return new Fragment(
                String.join(separator, texts(parts)),
                () -> Stream.concat(withSomeDropped(parts), withOneSimpler(parts))
                        .map(others -> list(separator, others)));
    }

    /** A program, with each part on a line of its own. */
    static Fragment lines(Object... values) {
        return fill("%s\n", list("\n", Arrays.asList(values)));
    }

    /** The same text, with these fragments as additional simpler forms. */
    Fragment or(Fragment... others) {
        return new Fragment(text, () -> Stream.concat(Arrays.stream(others), simpler.get()));
    }

    private static Stream<List<Fragment>> withSomeDropped(List<Fragment> parts) {
        List<List<Fragment>> shorter = new ArrayList<>();
        for (int count = parts.size() / 2; count > 0; count /= 2) {
            for (int from = 0; from < parts.size(); from += count) {
                List<Fragment> rest = new ArrayList<>(parts);
                rest.subList(from, Math.min(from + count, parts.size())).clear();
                shorter.add(rest);
            }
        }
        return shorter.stream();
    }

    private static Stream<List<Fragment>> withOneSimpler(List<Fragment> parts) {
        return IntStream.range(0, parts.size())
                .boxed()
                .flatMap(i -> parts.get(i).simpler.get().map(part -> {
                    List<Fragment> others = new ArrayList<>(parts);
                    others.set(i, part);
                    return others;
                }));
    }

    private static List<Fragment> pieces(List<?> values) {
        return values.stream()
                .map(value -> value instanceof Fragment fragment ? fragment : of(value.toString()))
                .toList();
    }

    private static List<String> texts(List<Fragment> parts) {
        return parts.stream().map(Fragment::text).toList();
    }
}
