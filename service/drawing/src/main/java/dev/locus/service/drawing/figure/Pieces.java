package dev.locus.service.drawing.figure;

import static java.util.Objects.requireNonNull;

import dev.locus.Analysis;
import dev.locus.parser.Stmt;
import dev.locus.source.Source;
import dev.locus.source.Span;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which piece of a program's {@link Outline} a draw belongs to. Pieces are numbered as they first draw. */
public final class Pieces {
    // A program with more drawing statements than this has several neighbouring ones in each piece.
    private static final int USUAL_MOST = 100;

    private record Key(int group, int heading) {}

    private final PartLines lines;
    private final NavigableMap<Integer, Stmt> statements = new TreeMap<>();
    private final int statementsInAPiece;
    private final Map<Integer, Integer> orderOfDrawing = new HashMap<>();
    private final Map<Key, Integer> numbers = new LinkedHashMap<>();

    /** The analysis must have its tokens and its tree. */
    public Pieces(Source source, Analysis analysis) {
        lines = new PartLines(source, requireNonNull(analysis.tokens()));
        requireNonNull(analysis.ast())
                .statements()
                .forEach(statement -> statements.put(statement.span().start(), statement));
        long drawing = statements.values().stream()
                .filter(statement -> statement instanceof Stmt.Compound
                        || statement instanceof Stmt.Draw
                        || statement instanceof Stmt.CallStatement)
                .count();
        statementsInAPiece = (int) Math.max(0, drawing - 1) / USUAL_MOST + 1;
    }

    /** {@code call} is the top-level call that led to the draw, if the draw is in a function. */
    int of(Span draw, @Nullable Span call) {
        int place = (call == null ? draw : call).start();
        int order = orderOfDrawing.computeIfAbsent(statementAt(place).span().start(), start -> orderOfDrawing.size());
        Key key = new Key(order / statementsInAPiece, heading(draw.start(), place));
        return numbers.size() < Outline.MOST_PIECES
                ? numbers.computeIfAbsent(key, added -> numbers.size())
                : numbers.getOrDefault(key, numbers.size() - 1);
    }

    /** Call it when the program has run. */
    public Outline outline() {
        return new Outline(
                List.copyOf(lines.headings),
                numbers.keySet().stream().map(Key::heading).toList());
    }

    /** The offsets of the {@code -- part:} comments that are not used, or under which none of these pieces lies. */
    public List<Integer> idleLines(Collection<Integer> visiblePieces) {
        Set<Integer> used =
                visiblePieces.stream().map(outline().headingOfPiece()::get).collect(Collectors.toSet());
        return Stream.concat(
                        lines.ignored.stream(),
                        lines.starts.keySet().stream().filter(start -> !used.contains(lines.starts.get(start))))
                .sorted()
                .toList();
    }

    // A line inside a function covers the rest of that function only. Any other line covers the calls after it.
    private int heading(int draw, int place) {
        Map.Entry<Integer, Integer> line = lines.starts.floorEntry(draw);
        if (line == null || line.getKey() < statementAt(draw).span().start()) {
            line = lines.starts.floorEntry(place);
            while (line != null && line.getKey() < statementAt(place).span().start() && isInFunction(line.getKey())) {
                line = lines.starts.lowerEntry(line.getKey());
            }
        }
        return line == null ? Outline.NONE : line.getValue();
    }

    private boolean isInFunction(int offset) {
        Map.Entry<Integer, Stmt> before = statements.floorEntry(offset);
        return before != null
                && before.getValue() instanceof Stmt.Def function
                && offset < function.span().end();
    }

    private Stmt statementAt(int offset) {
        return requireNonNull(statements.floorEntry(offset)).getValue();
    }
}
