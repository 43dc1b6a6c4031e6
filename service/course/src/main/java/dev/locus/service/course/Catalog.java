package dev.locus.service.course;

import static java.util.Objects.requireNonNull;

import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Messages;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.AssignmentTable;
import dev.locus.service.store.Database;
import dev.locus.source.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The assignments that are served. While a folder is broken, refused or away, its last sound version is served from the store. */
public final class Catalog {
    /** Other replicas may serve the old version for this long. */
    static final Duration LAG = Duration.ofSeconds(3);

    private static final Logger LOG = LoggerFactory.getLogger(Catalog.class);
    /** An assignment that has no work is dropped once its folder has been away for this long. */
    private static final Duration GRACE = Duration.ofMinutes(1);

    /** What is known of one folder. {@code waiting} is a sound version that has not been taken up. */
    private static final class Watched {
        @Nullable
        Set<String> stamp;

        CourseFolder.@Nullable Version waiting;
        Grade.@Nullable Warning fault;

        @Nullable
        PreparedAssignment served;

        @Nullable
        Instant awaySince;
    }

    private final CourseFolder folder;
    private final Database database;
    private final Edits edits;
    private final Map<String, Watched> watched = new TreeMap<>();
    private volatile Map<String, PublishedAssignment> served = Map.of();
    private volatile Map<String, Grade.Warning> faults = Map.of();

    Catalog(Path path, Database database, Isolates isolates, Limits limits) {
        folder = new CourseFolder(path.toAbsolutePath().normalize(), isolates, limits);
        this.database = database;
        edits = new Edits(
                database,
                folder.list().keySet(),
                row -> withKey(row.key()).map(PublishedAssignment::prepared).or(() -> lastSound(row)));
    }

    public List<PublishedAssignment> all() {
        return List.copyOf(served.values());
    }

    public Optional<PublishedAssignment> withKey(String key) {
        return all().stream().filter(each -> each.key().equals(key)).findFirst();
    }

    /** By its folder's name or, since students and platforms keep links, by one that it had before. */
    public PublishedAssignment get(String name) {
        return Optional.ofNullable(served.get(name))
                .or(() -> withKey(name))
                .or(() -> all().stream()
                        .filter(each -> each.assignment().formerly().contains(name))
                        .findFirst())
                .orElseThrow(() -> new Rejection(Problem.NOT_FOUND, "course.unknown", name));
    }

    /** The same, but only staff get one that has not opened. */
    public PublishedAssignment openTo(Caller caller, String name) {
        PublishedAssignment published = get(name);
        if (!caller.isStaff()) {
            published.requireOpen(Instant.now());
        }
        return published;
    }

    /** By its name, why each folder is not served as it is. */
    public Map<String, Grade.Warning> faults() {
        return faults;
    }

    boolean hasFolder(PublishedAssignment published) {
        return folder.list().containsKey(published.name());
    }

    synchronized void refresh() {
        Map<String, Path> folders = folder.list();
        folders.forEach((name, path) -> follow(name, path, folders.keySet()));
        Map<String, List<OffsetDateTime>> extensions = database.read(Ledgers::extensionsInForce);
        Map<String, PublishedAssignment> found = new TreeMap<>();
        for (AssignmentTable.Row row :
                database.read(tables -> tables.assignments().all())) {
            Optional<PreparedAssignment> prepared = folders.containsKey(row.folder()) ? present(row) : away(row);
            prepared.ifPresent(version -> found.put(
                    row.folder(),
                    new PublishedAssignment(
                            row.folder(), row, version, extensions.getOrDefault(row.key(), List.of()))));
        }
        watched.keySet().removeIf(name -> !folders.containsKey(name) && !found.containsKey(name));
        Map<String, Grade.Warning> why = new TreeMap<>();
        watched.forEach((name, state) -> Optional.ofNullable(state.fault).ifPresent(fault -> why.put(name, fault)));
        faults = why;
        served = found;
    }

    private void follow(String name, Path path, Set<String> folders) {
        Watched state = watched.computeIfAbsent(name, unused -> new Watched());
        state.awaySince = null;
        Set<String> stamp = CourseFolder.stamp(path);
        try {
            if (!stamp.equals(state.stamp)) {
                state.waiting = null;
                state.waiting = folder.read(path);
            }
            CourseFolder.Version version = state.waiting;
            if (version != null) {
                edits.takeUp(name, version, folders);
                LOG.info(
                        "Serving version {} of the assignment {}",
                        version.assignment().version(),
                        name);
                state.served = version.prepared();
                state.waiting = null;
                state.fault = null;
            }
        } catch (Rejection refusal) {
            if (refusal.status() >= Problem.INTERNAL_ERROR.status()) {
                throw refusal;
            }
            if (!stamp.equals(state.stamp)) {
                LOG.error("The assignment {} was not taken up: {}", name, Messages.ENGLISH.say(refusal.detail()));
            }
            state.fault = new Grade.Warning("BROKEN_EDIT", refusal.detail());
        }
        state.stamp = stamp;
    }

    private Optional<PreparedAssignment> present(AssignmentTable.Row row) {
        if (row.isDropped()) {
            database.change(tables -> tables.assignments().undrop(row.key()));
        }
        return servedOrLastSound(row);
    }

    private Optional<PreparedAssignment> away(AssignmentTable.Row row) {
        if (row.isDropped()) {
            return Optional.empty();
        }
        Watched state = watched.computeIfAbsent(row.folder(), unused -> new Watched());
        Instant since = Objects.requireNonNullElseGet(state.awaySince, Instant::now);
        state.awaySince = since;
        state.stamp = null;
        state.fault = Grade.Warning.of("FOLDER_GONE", "course.folder.gone", row.folder());
        if (since.plus(GRACE).isBefore(Instant.now())
                && !database.read(tables -> tables.assignments().hasWork(row.key()))) {
            database.change(tables -> tables.assignments().set(row.key(), AssignmentTable.Flag.DROPPED));
        }
        // A replica that still has the folder may have taken up an edit.
        if (state.served != null && !state.served.assignment().version().equals(row.version())) {
            state.served = null;
        }
        return servedOrLastSound(row);
    }

    private Optional<PreparedAssignment> servedOrLastSound(AssignmentTable.Row row) {
        Watched state = requireNonNull(watched.get(row.folder()));
        if (state.served == null) {
            state.served = lastSound(row).orElse(null);
        }
        return Optional.ofNullable(state.served);
    }

    private Optional<PreparedAssignment> lastSound(AssignmentTable.Row row) {
        Optional<byte[]> archive = database.read(tables -> tables.assignments().files(row.key()));
        try {
            return archive.map(zip -> folder.prepare(AssignmentFiles.ofArchive(zip)));
        } catch (Rejection pastTodaysLimits) {
            return Optional.empty();
        }
    }
}
