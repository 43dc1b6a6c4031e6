package dev.locus.service.classroom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the layout of an archive from its names, and then whose each entry is. */
final class Owners {
    private static final Pattern MOODLE = Pattern.compile("(?s)(.*?)_(\\d{1,18})_assignsubmission_.+");
    private static final Pattern CANVAS = Pattern.compile(
            "(?s)(?:(.*?)_)??(?:(?:LATE|late)_)?((?<=^|LATE_)anon_[a-zA-Z0-9]{1,18}|(?<=_)\\d{1,18})_(?:(\\d{1,18})_.+|(?:text|link)\\.html)");
    private static final Pattern BLACKBOARD =
            Pattern.compile("(?s)(.+?_[^_]+)_(?:attempt_[\\d-]+|\\p{L}+_\\d{4}(?:-\\d\\d){5})(_.+|\\.txt)");
    private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)(\\.fml)?\\.[a-z0-9]{1,5}$");
    private static final int MOST_FILES_OF_A_LONE_CANVAS_USER = 3;

    /**
     * @param attachment Canvas's number for the file
     * @param receipt whether the platform wrote the file itself
     */
    record Owner(
            Layout layout, String id, String name, @Nullable String attachment, boolean receipt) {}

    private final Layout layout;
    private final int wrappers;
    private final int assignmentLength;

    Owners(List<Entry> files) {
        List<String> heads =
                matches(BLACKBOARD, files).stream().map(match -> match.group(1)).toList();
        // Both the assignment and a user may hold underscores. The assignment is what all the names share.
        assignmentLength =
                StringUtils.getCommonPrefix(heads.toArray(String[]::new)).lastIndexOf('_') + 1;
        wrappers = wrappers(files.stream()
                .filter(file -> file.kind() != Entry.Kind.SHEET)
                .map(Entry::steps)
                .toList());
        if (!matches(MOODLE, files).isEmpty()) {
            layout = Layout.MOODLE;
        } else if (!heads.isEmpty()) {
            layout = Layout.BLACKBOARD;
        } else {
            layout = isCanvas(files) ? Layout.CANVAS : Layout.PLAIN;
        }
    }

    Layout layout() {
        return layout;
    }

    /** Null for a file that lies beside the students' work, such as the grade sheet. */
    @Nullable
    Owner of(Entry file) {
        Optional<Owner> named = switch (layout) {
            case MOODLE -> match(MOODLE, file).map(it -> new Owner(layout, it.group(2), it.group(1), null, false));
            case CANVAS ->
                match(CANVAS, file).map(it -> new Owner(layout, it.group(2), canvasName(it), it.group(3), false));
            case BLACKBOARD -> match(BLACKBOARD, file).map(this::blackboardUser);
            case PLAIN -> Optional.empty();
        };
        return named.isPresent() ? named.get() : plain(file);
    }

    private Owner blackboardUser(Matcher match) {
        String user = match.group(1).substring(assignmentLength);
        return new Owner(layout, user, user, null, match.group(2).equals(".txt"));
    }

    private @Nullable Owner plain(Entry file) {
        List<String> steps = file.steps();
        boolean loose = steps.size() <= wrappers + 1;
        boolean work = file.kind() == Entry.Kind.PROGRAM || file.kind() == Entry.Kind.ARCHIVE;
        if (layout == Layout.PLAIN ? loose && file.kind() == Entry.Kind.SHEET : !work) {
            return null;
        }
        String name = loose ? stem(steps.get(steps.size() - 1)) : steps.get(wrappers);
        return new Owner(Layout.PLAIN, name, name, null, false);
    }

    static String stem(String fileName) {
        return EXTENSION.matcher(fileName).replaceFirst("");
    }

    /** How many folders lie around everything. A lone file keeps its inner folders, which may name its student. */
    private static int wrappers(List<List<String>> paths) {
        if (paths.isEmpty()) {
            return 0;
        }
        List<String> first = paths.get(0);
        int shared = paths.size() == 1 ? 1 : first.size();
        for (List<String> path : paths) {
            int depth = 0;
            while (depth < shared && depth < path.size() - 1 && path.get(depth).equals(first.get(depth))) {
                depth++;
            }
            shared = depth;
        }
        return shared;
    }

    /** Canvas's names have no word of their own, and to read {@code lab_1_20009200123_a.fml} as one would merge a class. */
    private static boolean isCanvas(List<Entry> files) {
        List<Matcher> matches = matches(CANVAS, files);
        Map<String, String> names = new HashMap<>();
        for (Matcher match : matches) {
            if (!names.computeIfAbsent(match.group(2), id -> canvasName(match)).equals(canvasName(match))) {
                return false;
            }
        }
        return 2 * matches.size() >= files.size()
                && !matches.isEmpty()
                && (names.size() > 1 || matches.size() <= MOST_FILES_OF_A_LONE_CANVAS_USER);
    }

    private static String canvasName(Matcher match) {
        return Objects.requireNonNullElse(match.group(1), match.group(2));
    }

    private static List<Matcher> matches(Pattern pattern, List<Entry> files) {
        return files.stream().flatMap(file -> match(pattern, file).stream()).toList();
    }

    /** The outermost name that fits, because students choose those inside it. */
    private static Optional<Matcher> match(Pattern pattern, Entry file) {
        return file.steps().stream()
                .map(pattern::matcher)
                .filter(Matcher::matches)
                .findFirst();
    }
}
