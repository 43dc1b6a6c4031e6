package dev.locus.service.grade;

import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Message;
import java.util.List;

/**
 * Something that a grade shows beside its marks. Each form is stored and displayed in the same way for every kind of
 * question.
 */
public sealed interface Attachment {
    /** The name of the picture of matched, missing and stray ink. It is shown first, with a legend. */
    String OVERLAY = "overlay";

    /** The name of the listing of the answer itself. */
    String SOURCE = "source";

    /** Identifies it to programs that read a grade's JSON. Several attachments may have the same. */
    String name();

    Message title();

    /** Images that belong side by side. {@code text} is what they show, such as a program, and may be empty. */
    record Picture(String name, Message title, String text, List<Image> images) implements Attachment {}

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
    record Image(Message caption, byte[] png) {}

    /** Text with numbered lines, and any diagnostics that point into it. */
    record Listing(String name, Message title, Findings findings) implements Attachment {}

    /** {@code headings} may be empty. */
    record Table(String name, Message title, List<Message> headings, List<List<Message>> rows) implements Attachment {}

    /** What a program printed. It may hold anything, such as codes that control a terminal. */
    record Log(String name, Message title, String text) implements Attachment {}

    static Attachment overlay(byte[] png) {
        return new Picture(
                OVERLAY, Message.of("report.overlay"), "", List.of(new Image(Message.of("report.overlay.label"), png)));
    }

    static Attachment source(Findings findings) {
        return new Listing(SOURCE, Message.of("report.source"), findings);
    }
}
