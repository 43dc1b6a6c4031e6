package dev.locus.service.store;

import dev.locus.service.errors.Findings;
import dev.locus.service.grade.Attachment;
import dev.locus.service.messages.Message;
import java.util.List;

/** An attachment inside a {@link StoredGrade}. The fields that its form does not use are empty. */
record StoredAttachment(
        Form form,
        String name,
        Message title,
        String text,
        List<Attachment.Image> images,
        List<StoredDiagnostic> diagnostics,
        List<Message> headings,
        List<List<Message>> rows) {
    enum Form {
        PICTURE,
        LISTING,
        TABLE,
        LOG
    }

    static StoredAttachment of(Attachment attachment) {
        String name = attachment.name();
        Message title = attachment.title();
        if (attachment instanceof Attachment.Picture picture) {
            return new StoredAttachment(
                    Form.PICTURE, name, title, picture.text(), picture.images(), List.of(), List.of(), List.of());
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
                    Form.TABLE, name, title, "", List.of(), List.of(), table.headings(), table.rows());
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
            case PICTURE -> new Attachment.Picture(name, title, text, images);
            case LISTING -> new Attachment.Listing(name, title, StoredDiagnostic.findings(text, diagnostics));
            case TABLE -> new Attachment.Table(name, title, headings, rows);
            case LOG -> new Attachment.Log(name, title, text);
        };
    }
}
