package dev.locus.service.copies;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hides a copy as students do: new names, comments, layout, order and dead code. It edits text, and shares nothing with the detector. */
public record Disguise(Random random) {
    private static final Pattern WORD = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*");
    private static final Pattern DEFINED =
            Pattern.compile("(?i)(\\w+)\\s*=(?!=)|\\bfor\\s+(\\w+)|\\bdef\\s+(\\w+)\\s*\\(([^)]*)");
    // The tests of an assignment call these by name.
    private static final Set<String> KEPT = Set.of("koch", "polygon");

    public String of(String program) {
        String plain = program.replaceAll("(--|//).*", "").replaceAll("(?s)/\\*.*?\\*/", "");
        List<String> statements = reordered(topLevel(renamed(plain)));
        for (int i = random.nextInt(4); i >= 0; i--) {
            statements.add(random.nextInt(statements.size() + 1), dead(i));
        }
        String text = statements.stream()
                .map(statement ->
                        random.nextInt(3) == 0 ? "-- step " + random.nextInt(99) + "\n" + statement : statement)
                .collect(joining("\n"));
        text = random.nextBoolean() ? text.replace("{", "{\n\t").replace(",", " , ") : text.replace(";", ";\r\n");
        return random.nextBoolean() ? text.toUpperCase(Locale.ROOT) : text;
    }

    private String renamed(String text) {
        Map<String, String> names = new HashMap<>();
        DEFINED.matcher(text)
                .results()
                .flatMap(found -> IntStream.rangeClosed(1, 4).mapToObj(found::group))
                .filter(Objects::nonNull)
                .flatMap(list -> WORD.matcher(list).results())
                .map(name -> name.group().toLowerCase(Locale.ROOT))
                .filter(name -> !KEPT.contains(name))
                .forEach(name -> names.putIfAbsent(name, "my" + (char) ('a' + random.nextInt(26)) + names.size()));
        return WORD.matcher(text)
                .replaceAll(word -> names.getOrDefault(word.group().toLowerCase(Locale.ROOT), word.group()));
    }

    private static List<String> topLevel(String text) {
        List<String> statements = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth == 0
                    && (c == ';' || c == '}')
                    && !text.substring(i + 1).stripLeading().startsWith("else")) {
                statements.add(text.substring(start, i + 1).strip());
                start = i + 1;
            }
        }
        return statements;
    }

    /** Definitions go anywhere, and neighbours change places where that leaves the picture as it is. */
    private List<String> reordered(List<String> given) {
        List<String> statements = new ArrayList<>(given.stream()
                .filter(statement -> !statement.startsWith("def "))
                .toList());
        for (int i = 1; i < statements.size(); i++) {
            String first = statements.get(i - 1).toLowerCase(Locale.ROOT);
            String second = statements.get(i).toLowerCase(Locale.ROOT);
            boolean settings = Stream.of(first, second).allMatch(it -> it.matches("(?s)(origin|scale|rot|color) .*"))
                    && first.charAt(0) != second.charAt(0);
            boolean curves = Stream.of(first, second).allMatch(it -> it.matches("(?s)for [^{]*"));
            if ((settings || curves) && random.nextBoolean()) {
                Collections.swap(statements, i - 1, i);
            }
        }
        given.stream()
                .filter(statement -> statement.startsWith("def "))
                .forEach(def -> statements.add(random.nextInt(statements.size() + 1), def));
        return statements;
    }

    private String dead(int number) {
        int n = 2 + random.nextInt(500);
        return switch (random.nextInt(4)) {
            case 0 -> "spare%d = %d * sin(%d);".formatted(number, n, n + 7);
            case 1 -> "def unused%d(z) { for w from 0 to z step 0.%d draw (w * %d, cos(w)); }".formatted(number, n, n);
            case 2 -> "if 0 { for w from 1 to %d step 2 draw (w, w * w); }".formatted(n);
            default -> "for idle%d from 1 to %d step 1 { waste%d = idle%d + 1; }".formatted(number, n, number, number);
        };
    }
}
