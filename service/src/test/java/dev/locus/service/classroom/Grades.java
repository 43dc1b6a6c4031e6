package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Rejection;
import java.util.List;

/** Grading with no drawing in it: a file holds its own score. */
final class Grades {
    private Grades() {}

    static Grade of(double score, String summary, byte[] overlay, Grade.Mistake... mistakes) {
        return new Grade(
                score == 100 ? Verdict.ACCEPTED : Verdict.PARTIAL,
                score,
                100,
                Phrase.of("as.is", summary),
                List.of(),
                List.of(mistakes),
                List.of(),
                List.of(),
                Grade.NO_FINDINGS,
                overlay);
    }

    static Grade stated(byte[] file) {
        return of(Double.parseDouble(new String(file, UTF_8)), "ok", null);
    }

    static ClassResults graded(byte[] zip) {
        return graded(Submissions.ofZip(zip, null));
    }

    static ClassResults graded(Submissions submissions) {
        return ClassGrading.grade(submissions, 100, Grades::stated, 2, (done, all) -> {});
    }

    /** Each student with a score, or else with why there is none. */
    static List<String> outcomes(ClassResults results) {
        return results.results().stream()
                .map(it -> it.student().id() + " "
                        + (it.grade().score() == null
                                ? it.grade().summary().key()
                                : Cells.score(it.grade().score())))
                .toList();
    }

    static List<String> warnings(ClassResults results) {
        // Saying each one proves that it has words.
        results.warnings()
                .forEach(warning ->
                        assertThat(Messages.ENGLISH.say(warning.message())).isNotBlank());
        return results.warnings().stream().map(Grade.Warning::code).toList();
    }

    static void assertRefused(Runnable action, int status, String words) {
        assertThatThrownBy(action::run).isInstanceOfSatisfying(Rejection.class, rejection -> {
            assertThat(Messages.ENGLISH.say(rejection.detail())).contains(words);
            assertThat(rejection.status()).isEqualTo(status);
        });
    }
}
