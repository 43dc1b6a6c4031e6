package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import dev.locus.service.sheet.Table;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Blackboard. A student is known by a user name. */
record Blackboard() implements Platform {
    private static final Pattern FILE = Pattern.compile("(?s)(.+?_[^_]+)_\\p{L}+_(\\d{4}(?:-\\d\\d){5})(_.+|\\.txt)");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss");
    // If an earlier attempt has a grade, it follows in brackets.
    private static final Pattern WAITING =
            Pattern.compile("(?i)(?:needs (?:grading|marking)|in progress|需要评分)(?: ?\\((.*)\\))?");
    // The heading of a total that Blackboard computes says "up to 100", so this pattern does not match it.
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?s)(.*) \\[[^:：\\[\\]]++[:：] ?(\\d[\\d.,]*+)[^\\[\\]]*+](?: ?\\|\\d+)?");

    @Override
    public Function<Entry, Optional<Attribution>> owners(List<Entry> files) {
        // A file name starts with ASSIGNMENT_USER, and both parts may contain underscores. The assignment is found as
        // the prefix that all the names share.
        String[] starts = files.stream()
                .flatMap(file -> file.step(FILE).stream())
                .map(name -> name.group(1))
                .toArray(String[]::new);
        int assignment = StringUtils.getCommonPrefix(starts).lastIndexOf('_') + 1;
        return file -> file.step(FILE).map(name -> {
            String user = name.group(1).substring(assignment);
            return new Attribution(this, user, user, null, name.group(3).equals(".txt"), time(name.group(2)), false);
        });
    }

    @Override
    public String ownName(String fileName) {
        return FILE.matcher(fileName).matches() ? FILE.matcher(fileName).replaceFirst("$3") : fileName;
    }

    private static @Nullable LocalDateTime time(String text) {
        try {
            return LocalDateTime.parse(text, TIME);
        } catch (DateTimeParseException noSuchDay) {
            return null;
        }
    }

    @Override
    public boolean recognises(Table.Row header, List<Table.Row> body) {
        return !gradeColumns(header, null, Table.NONE).isEmpty();
    }

    @Override
    public List<Integer> gradeColumns(Table.Row header, Table.@Nullable Row pointsPossible, int maximumColumn) {
        return header.where(ASSIGNMENT.asMatchPredicate());
    }

    @Override
    public List<String> shortNames(String heading) {
        Matcher assignment = ASSIGNMENT.matcher(heading);
        return assignment.matches() ? List.of(assignment.group(1)) : List.of();
    }

    @Override
    public String maximumIn(String heading) {
        Matcher assignment = ASSIGNMENT.matcher(heading);
        return assignment.matches() ? assignment.group(2) : Platform.super.maximumIn(heading);
    }

    @Override
    public String grade(String cell) {
        Matcher waiting = WAITING.matcher(cell);
        return waiting.matches() ? Objects.requireNonNullElse(waiting.group(1), "") : Platform.super.grade(cell);
    }

    @Override
    public boolean hasHtmlComments() {
        return true;
    }
}
