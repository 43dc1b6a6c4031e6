package dev.locus.service.store;

import dev.locus.service.errors.Findings;
import dev.locus.service.grade.Attachment;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Worded;
import java.util.List;

/** An attachment inside a {@link StoredGrade}. The fields that its form does not use are empty. */
record StoredAttachment(
        Form form,
        String name,
        Worded title,
        String text,
        List<Image> images,
        List<StoredDiagnostic> diagnostics,
        List<Worded> headings,
        List<List<Worded>> rows) {
    enum Form {
        PICTURE,
        LISTING,
        TABLE,
        LOG
    }

    @SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
    record Image(Worded caption, byte[] png) {}

    static StoredAttachment of(Attachment attachment) {
        String name = attachment.name();
        Worded title = Worded.of(attachment.title());
        if (attachment instanceof Attachment.Picture picture) {
            List<Image> images = picture.images().stream()
                    .map(image -> new Image(Worded.of(image.caption()), image.png()))
                    .toList();
            return new StoredAttachment(
                    Form.PICTURE, name, title, picture.text(), images, List.of(), List.of(), List.of());
        } else if (attachment instanceof Attachment.Listing listing) {
            Findings findings = listing.findings();
            return new StoredAttachment(
                    Form.LISTING,
                    name,
                    title,
                    findings.source().text(),
                    List.of(),
                    StoredDiagnostic.of(findings),
                    List.of(),
                    List.of());
        } else if (attachment instanceof Attachment.Table table) {
            return new StoredAttachment(
                    Form.TABLE,
                    name,
                    title,
                    "",
                    List.of(),
                    List.of(),
                    worded(table.headings()),
                    table.rows().stream().map(StoredAttachment::worded).toList());
        }
        return new StoredAttachment(
                Form.LOG,
                name,
                title,
                ((Attachment.Log) attachment).text(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    Attachment attachment() {
        return switch (form) {
            case PICTURE ->
                new Attachment.Picture(
                        name,
                        title.message(),
                        text,
                        images.stream()
                                .map(image ->
                                        new Attachment.Image(image.caption().message(), image.png()))
                                .toList());
            case LISTING -> new Attachment.Listing(name, title.message(), StoredDiagnostic.findings(text, diagnostics));
            case TABLE ->
                new Attachment.Table(
                        name,
                        title.message(),
                        messages(headings),
                        rows.stream().map(StoredAttachment::messages).toList());
            case LOG -> new Attachment.Log(name, title.message(), text);
        };
    }

    private static List<Worded> worded(List<Message> cells) {
        return cells.stream().map(Worded::of).toList();
    }

    private static List<Message> messages(List<Worded> cells) {
        return cells.stream().map(Worded::message).toList();
    }
}
