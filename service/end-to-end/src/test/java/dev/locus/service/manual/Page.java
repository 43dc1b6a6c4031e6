package dev.locus.service.manual;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** A Markdown file of the repository, with its examples, links and anchors. */
record Page(Path file) {
    static final Path ROOT = root();

    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    /** A fenced block. {@code kind} is the words after its opening fence. */
    record Example(Page page, String kind, String text) {
        @Override
        public String toString() {
            return page + ": " + text.lines().findFirst().orElse("");
        }
    }

    static List<Page> all() throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(ROOT, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return !folder.equals(ROOT) && folder.getFileName().toString().matches("target|node_modules|\\..*")
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (file.toString().endsWith(".md")) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return files.stream().sorted().map(Page::new).toList();
    }

    List<Example> examples() {
        List<Example> examples = new ArrayList<>();
        markdown().accept(new AbstractVisitor() {
            @Override
            public void visit(FencedCodeBlock block) {
                examples.add(new Example(Page.this, block.getInfo(), block.getLiteral()));
            }
        });
        return examples;
    }

    /** The targets of links and pictures, whether they are written in Markdown or in HTML. */
    List<String> links() {
        return html().select("a[href], img[src]").stream()
                .map(link -> link.attr(link.hasAttr("href") ? "href" : "src"))
                .toList();
    }

    /** The anchors that GitHub gives the headings. */
    Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        for (String heading : html().select("h1, h2, h3, h4, h5, h6").eachText()) {
            String name = heading.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            String anchor = name;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = name + "-" + repeat;
            }
        }
        return anchors;
    }

    @Override
    public String toString() {
        return ROOT.relativize(file).toString().replace('\\', '/');
    }

    private Node markdown() {
        return Parser.builder().extensions(TABLES).build().parse(Uncheck.get(() -> Files.readString(file)));
    }

    private Document html() {
        return Jsoup.parse(HtmlRenderer.builder().extensions(TABLES).build().render(markdown()));
    }

    private static Path root() {
        Path folder = Path.of("").toAbsolutePath();
        while (!Files.exists(folder.resolve("CHANGELOG.md"))) {
            folder = folder.getParent();
        }
        return folder;
    }
}
