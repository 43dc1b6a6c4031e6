package dev.locus.service.classroom;

import dev.locus.service.request.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Gives each student's page a path of its own, which is safe to unpack on any system. */
final class PageNames {
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N} _-]+");
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");
    // Four bytes each still fit a file name of 255.
    private static final int LONGEST_NAME = 48;

    private final Map<String, Integer> uses = new HashMap<>(Map.of("index", 1));

    String next(Owners.Owner owner) {
        String name = safe(owner.name());
        // Both platforms split a name at its underscores: Moodle takes the second part, Canvas the first two numbers.
        String stem = switch (owner.layout()) {
            case MOODLE -> name.replace('_', ' ') + "_" + owner.id() + "_assignsubmission_file_/feedback";
            case CANVAS ->
                name.replace("_", "").replaceFirst("^(?=\\d+$)", "s") + "_" + owner.id()
                        + (owner.attachment() == null ? "" : "_" + owner.attachment()) + "_feedback";
            case BLACKBOARD, PLAIN -> DEVICE.matcher(name).matches() ? name + "_" : name;
        };
        // No stem holds a dot, so a numbered one meets no other.
        int use = uses.merge(Text.caseless(stem), 1, Integer::sum);
        return stem + (use == 1 ? "" : "." + use) + ".html";
    }

    private static String safe(String name) {
        String safe = UNSAFE.matcher(name).replaceAll("-").replaceFirst("^[ -]+", "");
        int[] kept = safe.codePoints().limit(LONGEST_NAME).toArray();
        return kept.length == 0 ? "student" : new String(kept, 0, kept.length).strip();
    }
}
