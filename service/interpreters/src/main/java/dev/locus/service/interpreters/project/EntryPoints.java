package dev.locus.service.interpreters.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.locus.service.grade.Ungradable;
import dev.locus.service.messages.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where a project starts, among its earlier versions and its test drivers. */
public final class EntryPoints {
    private static final int MOST_CONSIDERED = 100;
    private static final int MOST_TRIED = 4;
    private static final Pattern KNOWS_FML = Pattern.compile("(?i)origin");
    private static final Pattern DRAWS = Pattern.compile(
            "(?i)pixel|matplotlib|pylab|turtle|tkinter|\\bPIL\\b|pygame|cv2|opencv|java\\.awt|(graphics|windows|easyx|ege)\\.h"
                    + "|X11|SDL|glut|\\.(png|bmp|ppm|pgm|jpg|svg)\\b");
    private static final Pattern USUAL_NAME = Pattern.compile("(?i)main|app|run|start|final|interp");
    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*(?:from|import)\\b.*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");
    private static final Pattern VERSION = Pattern.compile("(?i)(?<![a-z])v(er|ersion)?[ _.-]?\\d");

    private final ProjectFiles files;
    private final Map<String, List<SourceFile>> byName;
    private final Map<String, List<SourceFile>> uses = new HashMap<>();
    private final String readMe;

    private EntryPoints(ProjectFiles files) {
        this.files = files;
        byName = files.sources().stream().collect(Collectors.groupingBy(SourceFile::moduleName));
        readMe = files.contents().entrySet().stream()
                .filter(file -> ProjectPaths.stem(file.getKey()).equalsIgnoreCase("readme"))
                .map(file -> Text.decode(file.getValue(), UTF_8))
                .collect(joining("\n"));
    }

    /**
     * The likeliest first.
     *
     * @throws Ungradable if there is none
     */
    public static List<EntryPoint> of(ProjectFiles files, ProjectSettings settings) {
        EntryPoints finder = new EntryPoints(files);
        return settings.get(ProjectSettings.Key.ENTRY)
                .map(finder::named)
                .or(() -> settings.get(ProjectSettings.Key.RUN).map(finder::ofCommand))
                .orElseGet(finder::guessed);
    }

    private List<EntryPoint> named(String given) {
        String wanted = "/" + Text.caseless(given.replace('\\', '/').replaceFirst("^\\./", ""));
        // The folders that wrap the whole project are not part of its paths, but the user may have written them.
        return List.of(files.sources().stream()
                .filter(file -> Text.caseless("/" + file.path()).endsWith(wanted)
                        || wanted.endsWith(Text.caseless("/" + file.path())))
                .min(Comparator.comparingInt(file -> Math.abs(file.path().length() + 1 - wanted.length())))
                .map(this::entryPoint)
                .orElseThrow(() -> new Ungradable("project.entry.missing", given)));
    }

    /** A command that the settings give has no file. Any of the sources may tell how it takes its program. */
    private List<EntryPoint> ofCommand(String command) {
        SourceFile start = new SourceFile(command.replace('/', ' '), ProjectLanguage.C, "", "");
        return List.of(new EntryPoint(
                Stream.concat(Stream.of(start), files.sources().stream()).toList()));
    }

    private List<EntryPoint> guessed() {
        Set<String> used = files.sources().stream()
                .filter(file -> file.language() == ProjectLanguage.PYTHON && !file.looksStale())
                .flatMap(file -> uses(file).stream())
                .map(SourceFile::path)
                .collect(Collectors.toSet());
        List<EntryPoint> all = files.sources().stream()
                .filter(file ->
                        file.hasMain() || (file.language() == ProjectLanguage.PYTHON && !used.contains(file.path())))
                .sorted(Comparator.comparingInt(file -> ProjectPaths.depth(file.path())))
                .limit(MOST_CONSIDERED)
                .map(this::entryPoint)
                .toList();
        if (all.isEmpty()) {
            throw new Ungradable(files.sources().isEmpty() ? "project.no.source" : "project.no.entry");
        }
        List<EntryPoint> interpreters = preferring(all, entry -> entry.mentions(KNOWS_FML));
        // If the current version does not work, an earlier one must not be marked in its place.
        boolean hasCurrent = interpreters.stream()
                .anyMatch(entry -> entry.mentions(DRAWS) && !entry.file().looksStale());
        return interpreters.stream()
                .filter(entry -> !hasCurrent || !entry.file().looksStale())
                .sorted(Comparator.comparing((EntryPoint entry) -> !entry.mentions(DRAWS))
                        .thenComparing(entry -> entry.file().looksStale())
                        .thenComparing(entry -> used.contains(entry.path()))
                        .thenComparing(entry -> VERSION.matcher(entry.path()).find())
                        .thenComparing(entry ->
                                !USUAL_NAME.matcher(entry.file().moduleName()).find())
                        .thenComparing(entry -> !readMe.contains(ProjectPaths.name(entry.path())))
                        .thenComparingInt(entry -> ProjectPaths.depth(entry.path()))
                        .thenComparingInt(entry -> -number(entry.path())))
                .limit(MOST_TRIED)
                .toList();
    }

    private static List<EntryPoint> preferring(List<EntryPoint> all, Predicate<EntryPoint> better) {
        return all.stream().anyMatch(better) ? all.stream().filter(better).toList() : all;
    }

    /** Of {@code lab1} and {@code lab3}, the later is the more complete. */
    private static int number(String path) {
        return NUMBER.matcher(path)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group()))
                .sum();
    }

    private EntryPoint entryPoint(SourceFile start) {
        if (start.language() == ProjectLanguage.C) {
            return new EntryPoint(CBuild.sourcesFor(start, files));
        }
        List<SourceFile> reached = new ArrayList<>(List.of(start));
        Set<String> seen = new HashSet<>(Set.of(start.path()));
        for (int i = 0; i < reached.size(); i++) {
            uses(reached.get(i)).stream().filter(file -> seen.add(file.path())).forEach(reached::add);
        }
        return new EntryPoint(reached);
    }

    /** For each name in the file, the nearest other file of that name. */
    private List<SourceFile> uses(SourceFile file) {
        return uses.computeIfAbsent(file.path(), path -> {
            String names = file.language() == ProjectLanguage.PYTHON
                    ? IMPORT.matcher(file.code())
                            .results()
                            .map(MatchResult::group)
                            .collect(joining("\n"))
                    : file.code();
            return WORD.matcher(names)
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .flatMap(name -> byName.getOrDefault(name, List.of()).stream()
                            .filter(other -> other.language() == file.language())
                            .min(Comparator.comparing((SourceFile other) ->
                                            other.path().equals(path) && file.language() == ProjectLanguage.PYTHON)
                                    .thenComparing(SourceFile::path, ProjectPaths.nearestTo(path)))
                            .stream())
                    .filter(other -> !other.path().equals(path))
                    .toList();
        });
    }
}
