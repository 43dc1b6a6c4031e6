package dev.locus.parser;

import dev.locus.operation.Op;
import dev.locus.parser.Cursor.Mark;
import dev.locus.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The one table of setting statements, {@code word IS value;}. A row has the operation that the statement gives, its
 * node in the tree, the form of its value, and the words that start it.
 *
 * <p>The first five words are keywords. Any other is special only before {@code IS}, and so can still name a variable.
 */
@SuppressWarnings("ImmutableEnumChecker") // The forms have no state.
public enum Setting {
    ORIGIN(Op.SET_ORIGIN, Stmt.Origin.class, pair(Stmt.Origin::new), "origin"),
    SCALE(Op.SET_SCALE, Stmt.Scale.class, pair(Stmt.Scale::new), "scale"),
    ROT(Op.SET_ROT, Stmt.Rot.class, number(Stmt.Rot::new), "rot"),
    COLOR(Op.SET_COLOR, Stmt.Color.class, colour(Stmt.Color::new), "color"),
    BACKGROUND(Op.SET_BG, Stmt.Background.class, colour(Stmt.Background::new), "background"),
    SIZE(Op.SET_SIZE, Stmt.Size.class, number(Stmt.Size::new), "size", "width", "pixelsize", "pixsize", "ptsize");

    /** Parses what follows {@code IS}, including the semicolon. */
    interface Form {
        Stmt parse(DrawingParser parser, Mark start);
    }

    private interface PairNode {
        Stmt of(Expr x, Expr y, Span span);
    }

    final Form form;
    private final Op op;
    private final Class<? extends Stmt.SettingStatement> node;
    private final List<String> words;

    Setting(Op op, Class<? extends Stmt.SettingStatement> node, Form form, String... words) {
        this.op = op;
        this.node = node;
        this.form = form;
        this.words = List.of(words);
    }

    public static Setting of(Stmt.SettingStatement statement) {
        return Stream.of(values())
                .filter(setting -> setting.node.isInstance(statement))
                .findFirst()
                .orElseThrow();
    }

    static Optional<Setting> startedBy(String word) {
        return Stream.of(values())
                .filter(setting -> setting.words.contains(word))
                .findFirst();
    }

    public Op op() {
        return op;
    }

    /** In lower case, with the usual one first. */
    public List<String> words() {
        return words;
    }

    private static Form pair(PairNode node) {
        return (parser, start) -> {
            DrawingParser.Pair pair = parser.pair();
            return node.of(pair.x(), pair.y(), parser.end(start));
        };
    }

    private static Form number(BiFunction<Expr, Span, Stmt> node) {
        return (parser, start) -> node.apply(parser.number(), parser.end(start));
    }

    private static Form colour(BiFunction<Colour, Span, Stmt> node) {
        return (parser, start) -> node.apply(parser.colour(), parser.end(start));
    }
}
