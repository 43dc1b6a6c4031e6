package dev.locus.service.classroom;

import dev.locus.service.errors.Findings;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.picture.Thumbnail;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The memory that each student's grade may use until the class is reported. All shares are equal, so that a result does
 * not depend on the order of grading or on other students' work.
 */
public final class ResultShare {
    private static final int OVERLAY_BYTES = 48 << 20;
    private static final int SOURCE_CHARACTERS = 8 << 20;
    private static final int LARGEST_SHRUNK = 1_024;
    private static final int SMALLEST_SHRUNK = 64;

    private final int shares;

    /** Each student has a share for each question. */
    public ResultShare(int shares) {
        this.shares = Math.max(1, shares);
    }

    /**
     * Makes a grade fit its share without changing the marks: a large overlay is shrunk, and a large source is left
     * out.
     */
    public Grade fit(Grade grade) {
        List<Message> feedback = new ArrayList<>(grade.feedback());
        Findings findings = grade.findings();
        if (findings.source().text().length() > SOURCE_CHARACTERS / shares) {
            findings.diagnostics().stream().map(findings::placed).forEach(feedback::add);
            feedback.add(Message.of("report.source.dropped"));
            findings = Findings.NONE;
        }
        long pictures = 1
                + grade.tests().stream().filter(test -> test.overlay() != null).count();
        return grade.toBuilder()
                .feedback(feedback)
                .findings(findings)
                .tests(grade.tests().stream()
                        .map(test -> new Grade.Test(
                                test.name(), test.text(), test.passed(), test.message(), fit(test.overlay(), pictures)))
                        .toList())
                .overlay(fit(grade.overlay(), pictures))
                .build();
    }

    private byte @Nullable [] fit(byte @Nullable [] given, long pictures) {
        byte[] overlay = given;
        for (int side = LARGEST_SHRUNK;
                overlay != null && overlay.length > OVERLAY_BYTES / shares / pictures && side >= SMALLEST_SHRUNK;
                side /= 2) {
            overlay = Thumbnail.of(overlay, side);
        }
        return overlay;
    }
}
