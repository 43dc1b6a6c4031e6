package dev.locus.service.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Scores, as Canvas takes them. */
@Tag("slow")
class CanvasTest extends WithCourse {
    private static final Map<String, String> HALF = SmallCourse.twice("def twice(x) = 4;");
    private static final Map<String, String> RIGHT = SmallCourse.twice(SmallCourse.TWICE);
    private static final Map<String, String> PDF = Map.of("question", "circle", "source", "%PDF-1.7\n\0");

    private String launched(String user, String lineItem, String... scopes) {
        return SmallPlatform.pass(launch(
                user,
                claims -> claims.claim(
                        SmallPlatform.SERVICE,
                        Map.of("scope", List.of(scopes), "lineitem", platform.url() + lineItem + "?type=2"))));
    }

    private void awaitEmptyOutbox() {
        Web.until("an empty outbox", () -> status().get("scoresToSend").asInt() == 0);
    }

    @Test
    void laterScoresUseNoAttemptAndKeepTheTimeOfHandingIn() {
        platform.canvas.allowedAttempts = 1;
        platform.canvas.cell("bob").attempts = 1;
        String ann = student("ann");
        Instant handedIn = Instant.parse(submit(ann, HALF).get("time").asText());
        submit(student("bob"), RIGHT);
        awaitScore("ann", 20);
        adjust(STAFF, "lms-ann", "", 77, null);
        awaitScore("ann", 77);
        awaitScore("bob", 40);
        CanvasGradebook.Cell cell = platform.canvas.cell("ann");
        assertThat(List.of(cell.attempts, cell.submittedAt, cell.score)).containsExactly(1, handedIn, 77.0);
    }

    @Test
    void workThatNeedsAPersonErasesNoMarkAndAWithdrawnScoreIsCleared() {
        String ann = student("ann");
        String moodle = launched("mo", "/mod/lti/services.php/items/1", SmallPlatform.SCOPE);
        student("cy");
        List.of(ann, moodle).forEach(pass -> submit(pass, RIGHT));
        adjust(STAFF, "lms-cy", "", 9, null);
        awaitEmptyOutbox();
        assertThat(platform.canvas.cell("cy").attempts).isZero();
        List.of(ann, moodle).forEach(pass -> submit(pass, PDF));
        adjust(STAFF, "lms-cy", "", null, null);
        awaitEmptyOutbox();
        assertThat(Stream.of("ann", "mo")
                        .map(user -> platform.gradebook
                                        .get(user)
                                        .get("gradingProgress")
                                        .asText() + " " + platform.canvas.cell(user).score))
                .containsExactly("PendingManual 40.0", "FullyGraded 40.0");
        assertThat(platform.canvas.cell("cy").score).isNull();
    }

    @Test
    void aTeachersOwnGradeIsKept() {
        String ann = launched("ann", "/items/1", SmallPlatform.SCOPE, SmallPlatform.RESULTS);
        platform.canvas.gradeByHand("bob", 55.0);
        submit(student("bob"), HALF);
        submit(ann, HALF);
        awaitEmptyOutbox();
        submit(ann, RIGHT);
        awaitEmptyOutbox();
        assertThat(List.of(platform.canvas.cell("ann").score, platform.canvas.cell("bob").score))
                .containsExactly(40.0, 55.0);

        platform.canvas.gradeByHand("ann", 88.0);
        submit(ann, SmallCourse.circle(web, ann, 1));
        awaitEmptyOutbox();
        assertThat(platform.canvas.cell("ann").score).isEqualTo(88);
        assertThat(status().at("/stuck/0/error").asText()).contains("teacher's own grade");
        platform.canvas.gradeByHand("ann", null);
        web.post(STAFF, HW + "/resend", Map.of()).ok();
        awaitScore("ann", 100);
    }

    @Test
    void aRefusalForGoodIsShownAndNotTriedAgainUntilStaffAsk() {
        platform.canvas.left.add("ann");
        submit(student("ann"), RIGHT);
        Web.until("the refusal", () -> status().at("/stuck/0/givenUp").asBoolean());
        awaitEmptyOutbox();
        assertThat(status().at("/stuck/0/error").asText()).contains("422", "not a student");
        platform.canvas.left.clear();
        platform.canvas.isConcluded = true;
        int before = platform.canvas.cell("ann").refusals;
        web.post(STAFF, HW + "/resend", Map.of()).ok();
        awaitEmptyOutbox();
        assertThat(platform.canvas.cell("ann").refusals).isEqualTo(before + 1);
        platform.canvas.isConcluded = false;
        web.post(STAFF, HW + "/resend", Map.of()).ok();
        awaitScore("ann", 40);
        Web.until("nothing stuck", () -> status().get("stuck").isEmpty());
    }
}
