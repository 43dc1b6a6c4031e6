package dev.locus.service.course;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.locus.service.copies.CopySearch;
import dev.locus.service.copies.SimilarFiles;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.Database;
import dev.locus.service.store.SubmissionTable;
import dev.locus.service.store.Tables;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches for copies in the background as work comes in, and stores what it finds. So nobody waits for a search to read results. */
public final class CopyWatch {
    /** While students are at work, searching takes at most a tenth of one thread. */
    private static final int REST_PER_WORK = 9;

    private static final Duration LEAST_REST = Duration.ofSeconds(1);
    /** The memory of an assignment's answers is let go when it has had no change for this long. */
    private static final Duration KEPT = Duration.ofHours(1);

    private final Database database;
    private final Catalog catalog;
    private final Gradebook gradebook;
    private final SubmissionService submissions;
    private final Isolates isolates;
    private final Cache<String, CopySearch.Memory> memories = Caffeine.newBuilder()
            .expireAfterAccess(KEPT)
            .executor(Runnable::run)
            .build();
    private Instant restUntil = Instant.MIN;
    /** The assignment that a reader is waiting for. */
    private volatile @Nullable String wanted;

    CopyWatch(
            Database database, Catalog catalog, Gradebook gradebook, SubmissionService submissions, Isolates isolates) {
        this.database = database;
        this.catalog = catalog;
        this.gradebook = gradebook;
        this.submissions = submissions;
        this.isolates = isolates;
    }

    /** On a quiet server, it waits a moment until the stored pairs are those of the stored work. */
    public void catchUp(PublishedAssignment published) {
        submissions.catchUp(() -> {
            boolean isBehind = database.read(tables ->
                    tables.submissions().progress(published.key()).waiting() == 0 && isBehind(tables, published));
            wanted = isBehind ? published.key() : null;
            return isBehind;
        });
        wanted = null;
    }

    void searchWhatChanged() {
        memories.cleanUp();
        boolean hasRested = Instant.now().isAfter(restUntil);
        Instant started = Instant.now();
        for (PublishedAssignment published : catalog.all()) {
            if ((hasRested || published.key().equals(wanted)) && database.read(tables -> isBehind(tables, published))) {
                String stamp = database.read(tables -> stamp(tables, published));
                List<SimilarFiles> found = new CopySearch(
                                isolates,
                                published.prepared(),
                                gradebook::text,
                                memories.get(published.key(), unused -> new CopySearch.Memory()))
                        .in(gradebook.results(published));
                database.change(tables -> tables.assignments().setCopies(published.key(), stamp, found));
            }
        }
        if (hasRested) {
            restUntil = Instant.now()
                    .plus(LEAST_REST)
                    .plus(Duration.between(started, Instant.now()).multipliedBy(REST_PER_WORK));
        }
    }

    // A replica that is behind with an edit would undo the search of one that is not.
    private static boolean isBehind(Tables tables, PublishedAssignment published) {
        return published.stored().version().equals(published.assignment().version())
                && !stamp(tables, published).equals(tables.assignments().copiesStamp(published.key()));
    }

    private static String stamp(Tables tables, PublishedAssignment published) {
        SubmissionTable.Progress progress = tables.submissions().progress(published.key());
        return progress.changed() == 0
                ? ""
                : List.of(
                                published.assignment().version(),
                                progress.changed(),
                                progress.waiting(),
                                tables.decisions().count(published.key()))
                        .toString();
    }
}
