package dev.locus.service.course;

import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.AssignmentYaml;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.Database;
import dev.locus.source.Limits;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The assignments in the course's folder. An edit is taken up if it is sound, and otherwise the last sound version stays. */
public final class Catalog {
    /** Other replicas may serve the old version for this long. */
    static final Duration LAG = Duration.ofSeconds(3);

    private static final Logger LOG = LoggerFactory.getLogger(Catalog.class);
    private static final int MOST_FILES_WATCHED = 2_000;
    private static final int DEEPEST_WATCHED = 4;

    /** {@code stamp} changes when any file of the folder does. */
    private record State(
            long stamp,
            @Nullable PublishedAssignment published,
            @Nullable Message fault) {}

    private final Path folder;
    private final Database database;
    private final Isolates isolates;
    private final Limits limits;
    private final ConcurrentMap<String, State> states = new ConcurrentSkipListMap<>();

    Catalog(Path folder, Database database, Isolates isolates, Limits limits) {
        this.folder = folder.toAbsolutePath().normalize();
        this.database = database;
        this.isolates = isolates;
        this.limits = limits;
    }

    public List<PublishedAssignment> all() {
        return states.values().stream()
                .flatMap(state -> Stream.ofNullable(state.published()))
                .toList();
    }

    public Optional<PublishedAssignment> find(String name) {
        return Optional.ofNullable(states.get(name)).map(State::published);
    }

    public PublishedAssignment get(String name) {
        return find(name).orElseThrow(() -> new Rejection(Problem.NOT_FOUND, "course.unknown", name));
    }

    /** The same, but only staff get one that has not opened. */
    public PublishedAssignment openTo(Caller caller, String name) {
        PublishedAssignment published = get(name);
        if (!caller.isStaff()) {
            published.requireOpen(Instant.now());
        }
        return published;
    }

    /** Why each folder that is broken was refused. */
    public Map<String, Message> faults() {
        Map<String, Message> faults = new TreeMap<>();
        states.forEach((name, state) -> Optional.ofNullable(state.fault()).ifPresent(fault -> faults.put(name, fault)));
        return faults;
    }

    synchronized void refresh() {
        Map<String, Path> folders = folders();
        states.keySet().retainAll(folders.keySet());
        folders.forEach((name, path) -> {
            long stamp = stamp(path);
            State old = states.get(name);
            if (old == null || old.stamp() != stamp) {
                states.put(name, load(name, path, stamp, old));
            }
        });
    }

    // An editor may remove assignment.yaml for a moment as it saves, so a known folder stays for as long as it exists.
    private Map<String, Path> folders() {
        File root = folder.toFile();
        File[] candidates = AssignmentFiles.isAssignment(folder)
                ? new File[] {root}
                : Objects.requireNonNullElse(root.listFiles(File::isDirectory), new File[0]);
        return Stream.of(candidates)
                .filter(each -> !each.getName().startsWith("."))
                .filter(each -> states.containsKey(each.getName()) || AssignmentFiles.isAssignment(each.toPath()))
                .collect(Collectors.toMap(File::getName, File::toPath));
    }

    private State load(String name, Path path, long stamp, @Nullable State old) {
        AssignmentFiles files;
        PreparedAssignment prepared;
        try {
            files = list(path);
            prepared = prepare(files);
        } catch (Rejection refusal) {
            if (refusal.status() >= Problem.INTERNAL_ERROR.status()) {
                throw refusal;
            }
            LOG.error("The assignment {} was not taken up: {}", name, Messages.ENGLISH.say(refusal.detail()));
            return new State(stamp, old == null ? lastSound(name) : old.published(), refusal.detail());
        }
        String version = prepared.assignment().version();
        byte[] archive = files.archive();
        database.change(tables -> {
            // An extension or new points can change scores that have been sent.
            if (tables.assignments().keep(name, version, archive)) {
                tables.outbox().touchAll(name, Instant.now().plus(LAG));
            }
        });
        LOG.info("Serving version {} of the assignment {}", version, name);
        return new State(stamp, new PublishedAssignment(name, prepared), null);
    }

    private @Nullable PublishedAssignment lastSound(String name) {
        Optional<byte[]> archive = database.read(tables -> tables.assignments().files(name));
        try {
            return archive.map(zip -> new PublishedAssignment(name, prepare(AssignmentFiles.ofArchive(zip))))
                    .orElse(null);
        } catch (Rejection pastTodaysLimits) {
            return null;
        }
    }

    private PreparedAssignment prepare(AssignmentFiles files) {
        return new PreparedAssignment(isolates, AssignmentYaml.read(isolates, files), new Options(List.of()), limits)
                .triedWithEachValue(isolates);
    }

    private static AssignmentFiles list(Path folder) {
        try {
            return AssignmentFiles.ofFolder(folder);
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_ASSIGNMENT, "as.is", e.toString());
        }
    }

    // It polls, because the notices of a file system do not come through every mount.
    private static long stamp(Path path) {
        try (Stream<Path> files = Files.walk(path, DEEPEST_WATCHED, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> !path.relativize(file).toString().startsWith("."))
                    .limit(MOST_FILES_WATCHED)
                    .map(Path::toFile)
                    .mapToLong(file -> Objects.hash(file, file.length(), file.lastModified()))
                    .sum();
        } catch (IOException | UncheckedIOException changing) {
            return 0;
        }
    }
}
