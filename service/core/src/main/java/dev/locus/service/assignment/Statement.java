package dev.locus.service.assignment;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * The text of a question, in Markdown.
 *
 * @param pictures those of the folder that it shows, as data URLs, by the address that it gives them
 */
public record Statement(String markdown, Map<String, String> pictures) {
    static final Statement NONE = new Statement("", Map.of());

    /** In a class of its own, so that grading against a bare reference does not load the library. */
    private static final class Markdown {
        static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
        static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
        static final HtmlRenderer HTML = HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .escapeHtml(true)
                .sanitizeUrls(true)
                .build();
    }

    /** {@code picture} gives the data URL for an address. */
    static Statement of(String markdown, UnaryOperator<String> picture) {
        Map<String, String> pictures = new HashMap<>();
        forEachPicture(
                Markdown.PARSER.parse(markdown), image -> pictures.computeIfAbsent(image.getDestination(), picture));
        return new Statement(markdown, pictures);
    }

    /** HTML in the Markdown is shown as text, so the result is safe to put into a page. */
    String html(Variant variant) {
        Node document = Markdown.PARSER.parse(variant.fillText(markdown));
        forEachPicture(document, image -> image.setDestination(pictures.getOrDefault(image.getDestination(), "")));
        return Markdown.HTML.render(document);
    }

    private static void forEachPicture(Node document, Consumer<Image> action) {
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Image image) {
                action.accept(image);
            }
        });
    }
}
