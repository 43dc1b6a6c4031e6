package dev.locus.service;

import dev.locus.service.errors.Findings;
import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Total;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Source;
import dev.locus.source.Span;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** A grade with an attachment of each form. Every text in it is markup, which must stay text. */
public final class Attachments {
    public static final String MARKUP = "<b>x</b>";

    private Attachments() {}

    public static Grade grade() {
        Message text = Message.of("as.is", MARKUP);
        Message translated = Message.of("report.source");
        Findings findings = new Findings(
                new Source("rot " + MARKUP), List.of(Diagnostic.of(Code.NOT_FINITE, new Span(0, 3), "rot")));
        return Grade.of(Verdict.PARTIAL, BigDecimal.TEN, text)
                .checks(List.of(Grade.Check.of(Total.ANSWER, BigDecimal.TEN, 0.5, text)))
                .attach(new Attachment.Picture(
                        "pair", translated, MARKUP, List.of(new Attachment.Image(text, new byte[] {1, 2, 3}))))
                .attach(new Attachment.Listing("grammar", text, findings))
                .attach(new Attachment.Table(
                        "cases", text, List.of(translated, text), List.of(List.of(text, Message.of("as.is", "7")))))
                .attach(new Attachment.Log("output", text, "first\033[2J\n" + MARKUP))
                .data(Map.of("counts", Map.of("share", new BigDecimal("0.500"), "said", List.of(text))))
                .build();
    }
}
