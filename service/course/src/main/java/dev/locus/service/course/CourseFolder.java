package dev.locus.service.course;

import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.AssignmentYaml;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Limits;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the assignments in the course's folder. */
record CourseFolder(Path root, Isolates isolates, Limits limits) {
    private static final int MOST_FILES_WATCHED = 2_000;
    private static final int DEEPEST_WATCHED = 4;

    /** One sound version of an assignment. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Version(PreparedAssignment prepared, byte[] archive) {
        Assignment assignment() {
            return prepared.assignment();
        }
    }

    /** The folders that have an {@code assignment.yaml} now, by their names. */
    Map<String, Path> list() {
        File[] candidates = AssignmentFiles.isAssignment(root)
                ? new File[] {root.toFile()}
                : Objects.requireNonNullElse(root.toFile().listFiles(File::isDirectory), new File[0]);
        return Stream.of(candidates)
                .filter(each -> !each.getName().startsWith(".") && AssignmentFiles.isAssignment(each.toPath()))
                .collect(Collectors.toMap(File::getName, File::toPath));
    }

    /** Throws a {@link Rejection} that says what is wrong with it. */
    Version read(Path folder) {
        try {
            AssignmentFiles files = AssignmentFiles.ofFolder(folder);
            return new Version(prepare(files), files.archive());
        } catch (IOException | UncheckedIOException e) {
            throw new Rejection(Problem.INVALID_ASSIGNMENT, "as.is", e.toString());
        }
    }

    PreparedAssignment prepare(AssignmentFiles files) {
        return new PreparedAssignment(isolates, AssignmentYaml.read(isolates, files), new Options(List.of()), limits)
                .triedWithEachValue(isolates);
    }

    /** The name, size and time of each file, which change when the folder does. Polling is used, as a file system's notices do not come through every mount. */
    static Set<String> stamp(Path path) {
        try (Stream<Path> files = Files.walk(path, DEEPEST_WATCHED, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> !path.relativize(file).toString().startsWith("."))
                    .limit(MOST_FILES_WATCHED)
                    .map(Path::toFile)
                    .map(file -> file + " " + file.length() + " " + file.lastModified())
                    .collect(Collectors.toSet());
        } catch (IOException | UncheckedIOException changing) {
            return Set.of();
        }
    }
}
