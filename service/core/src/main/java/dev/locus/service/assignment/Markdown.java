package dev.locus.service.assignment;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.renderer.html.HtmlRenderer;

/** CommonMark with tables, and with what a statement about formulas, or in Chinese, needs beyond it. */
final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(EXTENSIONS)
            .customInlineContentParserFactory(new Syntax(Set.of('$', '\\'), FormulaParser::new))
            .customInlineContentParserFactory(new Syntax(Set.of('*'), OperatorParser::new))
            .build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build();

    // CommonMark wants a space outside stars that have punctuation inside, and Chinese has no spaces. So while the text
    // is parsed,
    // such stars stand between two of these, which count as letters and which Unicode keeps out of every text.
    private static final String LETTER = "\uFDD0";
    private static final String CHINESE =
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3001-\\u303F\\uFF01-\\uFF60]";
    private static final Pattern STARS_IN_CHINESE =
            Pattern.compile("(?<=%1$s)\\*++(?=\\S)|(?<=[^\\s\\\\*])\\*++(?=%1$s)".formatted(CHINESE));

    private record Syntax(Set<Character> getTriggerCharacters, Supplier<InlineContentParser> parser)
            implements InlineContentParserFactory {
        @Override
        public InlineContentParser create() {
            return parser.get();
        }
    }

    private Markdown() {}

    static Node parse(String text) {
        return PARSER.parse(STARS_IN_CHINESE.matcher(text.replace(LETTER, "")).replaceAll(LETTER + "$0" + LETTER));
    }

    static String html(Node document) {
        return HTML.render(document).replace(LETTER, "");
    }

    static void forEachPicture(Node document, Consumer<Image> action) {
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Image image) {
                action.accept(image);
            }
        });
    }
}
