package dev.locus.service.files;

import java.io.ByteArrayInputStream;
import org.apache.commons.io.function.Uncheck;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The text that a student typed into a platform's editor, from the web page that the platform saves it as. */
final class HtmlText implements NodeVisitor {
    /** A page's tree takes many times the memory of its text. */
    static final int MAX_BYTES = 1 << 20;

    private final StringBuilder text = new StringBuilder();
    // Whether the current line has anything but white space on it.
    private boolean lineStarted;

    private HtmlText() {}

    static String of(byte[] page) {
        // With no charset given, jsoup takes the one that the page states, or else UTF-8.
        Document document = Uncheck.get(() -> Jsoup.parse(new ByteArrayInputStream(page), null, ""));
        // A heading that repeats the page's title was put above the work by whatever saved it.
        Element heading = document.selectFirst("h1");
        if (heading != null && heading.text().equals(document.title())) {
            heading.remove();
        }
        HtmlText visitor = new HtmlText();
        document.body().traverse(visitor);
        return visitor.text.toString().replace('\u00A0', ' ');
    }

    // A browser shows a line break of the page's source as a space. It is kept here, because a program that was pasted
    // has its own line breaks there, and without them a comment would swallow the statements after it.
    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode piece) {
            if (lineStarted) {
                text.append(piece.getWholeText());
            } else if (!piece.isBlank()) {
                text.append(piece.getWholeText().replaceFirst("\\A\\s*\\n", ""));
                lineStarted = true;
            }
        } else if (node.nameIs("br")) {
            endLine();
        } else {
            tail(node, depth);
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (lineStarted && node instanceof Element element && element.isBlock()) {
            endLine();
        }
    }

    private void endLine() {
        text.append('\n');
        lineStarted = false;
    }
}
