package dev.locus.service.course;

import static java.util.Objects.requireNonNullElseGet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Variant;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.results.Decision;
import dev.locus.service.results.Decisions;
import dev.locus.service.results.Ledger;
import dev.locus.service.results.Student;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.Database;
import dev.locus.service.store.Submission;
import dev.locus.service.store.Tables;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is each student's own in an assignment: their due times, and the variants that they have been shown. */
public final class PersonalTerms {
    private static final int MOST_REMEMBERED = 20_000;

    /**
     * An assignment as it is for one student.
     *
     * @param student null for a caller who is none, and gets the references as they are written
     * @param shown by the stored names of their questions
     */
    public record Own(
            PublishedAssignment published,
            @Nullable Student student,
            List<Decision> decisions,
            Map<String, Variant> shown) {
        public Schedule schedule() {
            return Ledger.scheduleOf(published.assignment(), decisions);
        }

        public Variant variant(Isolates isolates, Question question) {
            return published.variant(
                    isolates,
                    question,
                    student == null ? null : student.id(),
                    shownOf(question, shown).orElse(null));
        }
    }

    private record Remembered(Student student, List<Decision> decisions, Map<String, Variant> shown) {}

    private final Database database;
    /** For an outage of the database, in which students must still be able to read and to practise. */
    private final Cache<List<String>, Remembered> remembered =
            Caffeine.newBuilder().maximumSize(MOST_REMEMBERED).build();

    PersonalTerms(Database database) {
        this.database = database;
    }

    /** A student who asks is thereby shown their variants of an open assignment, and keeps them from then on. */
    public Own of(PublishedAssignment published, Caller caller, @Nullable String id) {
        if (id == null) {
            return new Own(published, null, List.of(), Map.of());
        }
        List<String> key = List.of(published.key(), id);
        Remembered found = database.isAway()
                ? null
                : read(published, id, caller.role() == Caller.Role.STUDENT && published.isOpen(Instant.now()));
        if (found != null) {
            remembered.put(key, found);
        } else {
            found = requireNonNullElseGet(remembered.getIfPresent(key), () -> withoutStore(published, id));
        }
        return new Own(published, found.student(), found.decisions(), found.shown());
    }

    /** Null if the database is away. */
    private @Nullable Remembered read(PublishedAssignment published, String id, boolean shows) {
        try {
            Remembered found = database.read(tables -> {
                Ledgers ledgers = new Ledgers(tables, published);
                Student student = ledgers.student(id);
                return new Remembered(
                        student, ledgers.of(student, List.of()).decisions(), shown(tables, published, student));
            });
            boolean isNew = shows
                    && published.assignment().questions().stream()
                            .anyMatch(question -> !covers(found.shown(), question));
            return isNew
                    ? new Remembered(
                            found.student(),
                            found.decisions(),
                            database.write(tables -> tables.students().hold(id)
                                    ? show(tables, published, found.student())
                                    : found.shown()))
                    : found;
        } catch (Rejection refusal) {
            if (refusal.is(Problem.STORE_UNAVAILABLE)) {
                return null;
            }
            throw refusal;
        }
    }

    // After an edit, only the store knows which variant is theirs.
    private static Remembered withoutStore(PublishedAssignment published, String id) {
        if (published.stored().edits() > 0 && published.assignment().hasVariants()) {
            throw new Rejection(Problem.STORE_UNAVAILABLE, "store.away");
        }
        Student student = Student.listed(id);
        return new Remembered(
                student, new Decisions(List.of(student), published.assignment().schedule()).of(student), Map.of());
    }

    /** Stores the student's variants, and returns them. The caller must hold the student's row. */
    static Map<String, Variant> show(Tables tables, PublishedAssignment published, Student student) {
        Map<String, Variant> shown = shown(tables, published, student);
        for (Question question : published.assignment().questions()) {
            if (!covers(shown, question)) {
                // A parameter that has gone may come back.
                Map<String, String> values = new LinkedHashMap<>(
                        shownOf(question, shown).orElse(Variant.NONE).values());
                values.putAll(kept(published, student, question, shown).values());
                shown.put(question.key(), new Variant(values));
                tables.variants()
                        .set(published.key(), Variant.studentKey(student.id()), question.key(), new Variant(values));
            }
        }
        return shown;
    }

    static Variant kept(PublishedAssignment published, Student student, Question question, Map<String, Variant> shown) {
        Variant fresh = published.assignment().variant(question, student.id());
        return shownOf(question, shown).map(variant -> variant.keptIn(question)).orElse(fresh);
    }

    // Version 1 of the database has no record of what was shown, so there the student's last answer tells.
    private static Map<String, Variant> shown(Tables tables, PublishedAssignment published, Student student) {
        String code = Variant.studentKey(student.id());
        Map<String, Variant> shown = new HashMap<>(
                published.assignment().hasVariants() ? tables.variants().of(published.key(), code) : Map.of());
        if (published.assignment().questions().stream()
                .anyMatch(question -> !question.parameters().isEmpty()
                        && shownOf(question, shown).isEmpty())) {
            Map<String, Submission> last = new HashMap<>();
            tables.submissions()
                    .of(published.key(), code)
                    .forEach(submission -> last.put(submission.question(), submission));
            last.forEach((question, submission) -> tables.submissions()
                    .variant(submission.id())
                    .ifPresent(variant -> shown.putIfAbsent(question, variant)));
        }
        return shown;
    }

    private static boolean covers(Map<String, Variant> shown, Question question) {
        Map<String, String> values =
                shownOf(question, shown).orElse(Variant.NONE).values();
        return question.parameters().stream().allMatch(parameter -> values.containsKey(parameter.name()));
    }

    private static Optional<Variant> shownOf(Question question, Map<String, Variant> shown) {
        return question.keys().stream()
                .flatMap(key -> Stream.ofNullable(shown.get(key)))
                .reduce((older, newer) -> newer);
    }
}
