package dev.locus.service.classroom;

import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Thumbnail;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The memory that each student's grade may use until the class is reported. All shares are equal, so that a result does
 * not depend on the order of grading or on other students' work.
 */
public final class ResultShare {
    private static final int PICTURE_BYTES = 48 << 20;
    private static final int SOURCE_CHARACTERS = 8 << 20;
    private static final int LARGEST_SHRUNK = 1_024;
    private static final int SMALLEST_SHRUNK = 64;

    private final int shares;

    /** Each student has a share for each question. */
    public ResultShare(int shares) {
        this.shares = Math.max(1, shares);
    }

    /** Makes a grade fit its share without changing the marks: a large picture is shrunk, and a large listing is left out. */
    public Grade fit(Grade grade) {
        long pictures = grade.attachments(Attachment.Picture.class)
                        .mapToLong(picture -> picture.images().size())
                        .sum()
                + grade.tests().stream().filter(test -> test.overlay() != null).count();
        List<Message> feedback = new ArrayList<>(grade.feedback());
        List<Attachment> attachments = new ArrayList<>();
        for (Attachment attachment : grade.attachments()) {
            if (attachment instanceof Attachment.Picture picture) {
                attachments.add(new Attachment.Picture(
                        picture.name(),
                        picture.title(),
                        picture.text(),
                        picture.images().stream()
                                .map(image -> new Attachment.Image(image.caption(), fit(image.png(), pictures)))
                                .toList()));
            } else if (attachment instanceof Attachment.Listing listing
                    && listing.findings().source().text().length() > SOURCE_CHARACTERS / shares) {
                listing.findings().diagnostics().stream()
                        .map(listing.findings()::placed)
                        .forEach(feedback::add);
                feedback.add(Message.of("report.source.dropped"));
            } else {
                attachments.add(attachment);
            }
        }
        return grade.toBuilder()
                .feedback(feedback)
                .attachments(attachments)
                .tests(grade.tests().stream()
                        .map(test -> new Grade.Test(
                                test.name(),
                                test.text(),
                                test.passed(),
                                test.message(),
                                Optional.ofNullable(test.overlay())
                                        .map(png -> fit(png, pictures))
                                        .orElse(null)))
                        .toList())
                .build();
    }

    private byte[] fit(byte[] given, long pictures) {
        byte[] png = given;
        for (int side = LARGEST_SHRUNK;
                png.length > PICTURE_BYTES / shares / pictures && side >= SMALLEST_SHRUNK;
                side /= 2) {
            png = Thumbnail.of(png, side);
        }
        return png;
    }
}
