package dev.locus.service.report;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.locus.service.errors.Findings;
import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.views.DiagnosticJson;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An attachment as replies give it, and as the templates of reports take it. Only the fields of its {@code form} are set. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record AttachmentJson(
        String form,
        String name,
        String title,
        @Nullable String text,
        @Nullable List<Image> images,
        @Nullable List<DiagnosticJson> diagnostics,
        @Nullable List<String> headings,
        @Nullable List<List<String>> rows) {
    record Image(String caption, String picture) {}

    /** Those of a grade that have something to show, apart from its overlay and its source. */
    static List<AttachmentJson> of(Grade grade, Messages messages) {
        return grade.otherAttachments().stream()
                .map(attachment -> of(attachment, messages))
                .filter(json -> json.images != null || !json.lines().isEmpty())
                .toList();
    }

    private static AttachmentJson of(Attachment attachment, Messages messages) {
        String name = attachment.name();
        String title = messages.say(attachment.title());
        if (attachment instanceof Attachment.Picture picture) {
            List<Image> images = picture.images().stream()
                    .map(image -> new Image(messages.say(image.caption()), DataUrl.png(image.png())))
                    .toList();
            return new AttachmentJson("picture", name, title, picture.text(), images, null, null, null);
        } else if (attachment instanceof Attachment.Listing listing) {
            Findings findings = listing.findings();
            return new AttachmentJson(
                    "listing",
                    name,
                    title,
                    findings.source().text(),
                    null,
                    DiagnosticJson.of(findings, messages),
                    null,
                    null);
        } else if (attachment instanceof Attachment.Table table) {
            Function<List<Message>, List<String>> said =
                    cells -> cells.stream().map(messages::say).toList();
            return new AttachmentJson(
                    "table",
                    name,
                    title,
                    null,
                    null,
                    null,
                    said.apply(table.headings()),
                    table.rows().stream().map(said).toList());
        }
        return new AttachmentJson("log", name, title, ((Attachment.Log) attachment).text(), null, null, null, null);
    }

    /** As plain text. A student's program may print anything, such as codes that control a terminal. */
    List<String> lines() {
        Stream<String> lines = rows == null
                ? requireNonNull(text).lines()
                : Stream.concat(
                                Stream.ofNullable(headings).filter(cells -> !cells.isEmpty() && !rows.isEmpty()),
                                rows.stream())
                        .map(cells -> String.join(" | ", cells));
        return lines.map(line -> Text.printable(line.replace("\t", "    "))).toList();
    }
}
