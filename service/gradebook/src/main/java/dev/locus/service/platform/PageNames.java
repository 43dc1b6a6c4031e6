package dev.locus.service.platform;

import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.service.results.Student;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Gives each student's page a path of its own, which is safe to unpack on any system. */
public final class PageNames {
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N} _-]+");

    // Even at four bytes for each character, this fits in a file name of 255 bytes.
    private static final int LONGEST_NAME = 48;

    private final Map<String, Integer> uses = new HashMap<>(Map.of("index", 1));

    public Student student(Attribution owner) {
        String stem = owner.platform().page(owner, safe(owner.name()));
        // A stem never contains a dot, so adding ".2" cannot collide with another stem.
        int use = uses.merge(Text.caseless(stem), 1, Integer::sum);
        return new Student(owner.id(), owner.name(), stem + (use == 1 ? "" : "." + use) + ".html")
                .withLate(owner.late() ? Message.of("late") : null);
    }

    private static String safe(String name) {
        String safe = UNSAFE.matcher(name).replaceAll("-").replaceFirst("^[ -]+", "");
        int[] kept = safe.codePoints().limit(LONGEST_NAME).toArray();
        return kept.length == 0 ? "student" : new String(kept, 0, kept.length).strip();
    }
}
