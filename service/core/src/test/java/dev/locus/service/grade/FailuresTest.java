package dev.locus.service.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.math.BigDecimal;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class FailuresTest {
    private static String reasonFor(RuntimeException failure) {
        Grade grade = Failures.gradeOrRefer(BigDecimal.TEN, () -> {
            throw failure;
        });
        assertThat(grade.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(grade.score()).isNull();
        return grade.summary().key();
    }

    @Test
    void aStudentLearnsTheReasonUnlessItCouldTellOfHiddenParts() {
        assertThat(reasonFor(new Ungradable("entry.damaged"))).isEqualTo("entry.damaged");
        assertThat(reasonFor(new CompletionException(new Rejection(Problem.NOT_ENOUGH_MEMORY, "busy.memory"))))
                .isEqualTo("busy.memory");
        assertThat(reasonFor(new Rejection(Problem.INVALID_REFERENCE, "as.is", "secret")))
                .isEqualTo("assignment.faulty");
        assertThat(reasonFor(new IllegalStateException("secret"))).isEqualTo("class.failed");
    }

    @Test
    void whatSaysNothingOfTheWorkIsNoGrade() {
        assertThatThrownBy(() -> reasonFor(new Rejection(Problem.BUSY, "busy"))).isInstanceOf(Rejection.class);
        assertThatThrownBy(() -> reasonFor(new CancellationException())).isInstanceOf(CancellationException.class);
    }
}
