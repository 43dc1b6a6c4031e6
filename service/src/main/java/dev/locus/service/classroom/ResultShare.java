package dev.locus.service.classroom;

import dev.locus.service.errors.Findings;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.picture.Thumbnail;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * What each student's grade may keep in memory until the class is reported. The shares are equal, so that neither the
 * order of grading nor another's work changes a result.
 */
final class ResultShare {
    private static final int OVERLAY_BYTES = 48 << 20;
    private static final int SOURCE_CHARACTERS = 8 << 20;
    private static final int LARGEST_SHRUNK = 1_024;
    private static final int SMALLEST_SHRUNK = 64;

    private final int students;

    ResultShare(int students) {
        this.students = Math.max(1, students);
    }

    /** The same marks, with an overlay past its share made smaller, and a source past its share left out. */
    Grade fit(Grade grade) {
        List<Message> feedback = new ArrayList<>(grade.feedback());
        Findings findings = grade.findings();
        if (findings.source().text().length() > SOURCE_CHARACTERS / students) {
            findings.diagnostics().stream().map(findings::placed).forEach(feedback::add);
            feedback.add(Message.of("report.source.dropped"));
            findings = Findings.NONE;
        }
        byte[] overlay = grade.overlay();
        for (int side = LARGEST_SHRUNK;
                overlay != null && overlay.length > OVERLAY_BYTES / students && side >= SMALLEST_SHRUNK;
                side /= 2) {
            overlay = Thumbnail.of(overlay, side);
        }
        return grade.toBuilder()
                .feedback(feedback)
                .findings(findings)
                .overlay(overlay)
                .build();
    }
}
