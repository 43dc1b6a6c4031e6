package dev.locus.service.course;

import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Variant;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.runs.Isolates;
import dev.locus.service.store.AssignmentTable;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An assignment of the course, under the name of its folder.
 *
 * @param extensions the ends of all that staff have granted by a route
 */
public record PublishedAssignment(
        String name, AssignmentTable.Row stored, PreparedAssignment prepared, List<OffsetDateTime> extensions) {
    public Assignment assignment() {
        return prepared.assignment();
    }

    /** Under which its work is stored. */
    public String key() {
        return stored.key();
    }

    public String title() {
        return assignment().title().isEmpty() ? name : assignment().title();
    }

    /** A time to open is a promise to publish. */
    public boolean isPublished() {
        return stored.isPublished() || assignment().terms().opens() != null;
    }

    public boolean isOpen(Instant now) {
        return isPublished() && assignment().terms().isOpen(now);
    }

    public void requireOpen(Instant now) {
        if (!isPublished()) {
            throw new Rejection(Problem.NOT_OPEN, "course.not.published");
        } else if (!isOpen(now)) {
            throw new Rejection(
                    Problem.NOT_OPEN,
                    "course.not.open",
                    String.valueOf(assignment().terms().opens()));
        }
    }

    /** Whether its hidden results are withheld, or could be again because of an extension. */
    boolean mayHide(Question question) {
        return !stored.isReleased() && assignment().withholds(question);
    }

    /** Whether students must learn nothing of this question's hidden tests. */
    public boolean hides(Question question, Instant now) {
        return mayHide(question) && !hasClosedForAll(now);
    }

    /** Whether students and platforms get no total yet. */
    public boolean awaitsRelease(Instant now) {
        return assignment().questions().stream().anyMatch(this::mayHide) && !hasClosedForAll(now);
    }

    private boolean hasClosedForAll(Instant now) {
        Schedule schedule = assignment().schedule();
        return schedule.extendedTo(Stream.concat(schedule.extensions().values().stream(), extensions.stream())
                        .toList())
                .isClosed(now);
    }

    /** It need not be named if there is only one. */
    public Question question(Optional<String> given) {
        List<Question> all = assignment().questions();
        if (given.isEmpty() && all.size() > 1) {
            throw new Rejection(
                    Problem.INVALID_REQUEST,
                    "course.name.question",
                    all.stream().map(Question::name).toList());
        }
        return given.map(assignment()::question).orElse(all.get(0));
    }

    /**
     * The variant to grade a student on. They keep the one that they were shown, unless its values have been taken out of the
     * lists and the reference cannot run with them. That is how an instructor mends a broken variant.
     */
    public Variant variant(Isolates isolates, Question question, @Nullable String student, @Nullable Variant shown) {
        Variant fresh = assignment().variant(question, student);
        Variant kept = shown == null ? fresh : shown.keptIn(question);
        boolean isListed = question.parameters().stream()
                .allMatch(parameter -> parameter.values().contains(kept.values().get(parameter.name())));
        return kept.equals(fresh) || isListed || prepared.canGrade(isolates, question, kept) ? kept : fresh;
    }
}
