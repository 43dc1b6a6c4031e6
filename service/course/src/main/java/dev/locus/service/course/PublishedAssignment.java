package dev.locus.service.course;

import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Terms;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** An assignment of the course, under the name of its folder. */
public record PublishedAssignment(String name, PreparedAssignment prepared) {
    public Assignment assignment() {
        return prepared.assignment();
    }

    public String title() {
        return assignment().title().isEmpty() ? name : assignment().title();
    }

    public Schedule scheduleOf(String student) {
        return assignment().schedule().of(List.of(student));
    }

    public void requireOpen(Instant now) {
        Terms terms = assignment().terms();
        if (!terms.isOpen(now)) {
            throw new Rejection(Problem.NOT_OPEN, "course.not.open", String.valueOf(terms.opens()));
        }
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

    /** An empty name stands for the total. */
    public BigDecimal pointsOf(String question) {
        return question.isEmpty()
                ? assignment().maxScore()
                : assignment().question(question).points();
    }
}
