package dev.locus.service.similarity;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The structure of one program, as hashes. Names, comments, layout, order and dead code leave no trace in it. It is
 * immutable, keeps neither the source nor its tree, and takes at most about 4 KiB.
 */
public final class Fingerprint {
    // A longer program keeps its smallest hashes, so two copies keep the same sample.
    private static final int MAX_FEATURES = 384;
    private static final int MAX_UNCALLED_FEATURES = 192;
    private static final int MAX_STATEMENTS = 160;

    /** The features of the code that the picture depends on, in ascending order. */
    final int[] features;

    /**
     * The further features of functions that the program never calls. They may be padding or the subject of a test, so
     * they count only where another answer shares them.
     */
    final int[] uncalledFeatures;

    private final int[] statementHashes;
    private final int[] statementStarts;
    private final int[] statementEnds;

    private Fingerprint(Features used, Features all) {
        int[] usedHashes = used.hashes().toArray();
        features = used.hashes().limit(MAX_FEATURES).toArray();
        uncalledFeatures = all.hashes()
                .filter(hash -> Arrays.binarySearch(usedHashes, hash) < 0)
                .limit(MAX_UNCALLED_FEATURES)
                .toArray();
        List<Features.Statement> statements =
                all.statements().stream().limit(MAX_STATEMENTS).toList();
        statementHashes = statements.stream().mapToInt(Features.Statement::hash).toArray();
        statementStarts = statements.stream().mapToInt(s -> s.span().start()).toArray();
        statementEnds = statements.stream().mapToInt(s -> s.span().end()).toArray();
    }

    /** Uses the statements that parse, and does not run the program. */
    public static Fingerprint of(Interpreter interpreter, Job job) {
        Term program = StatementNormalizer.normalize(LenientParser.parse(job, interpreter.context()));
        // Unused code goes before overwritten code, because what it reads would otherwise count as used.
        Term live = OverwrittenCode.remove(UnusedCode.removeExceptFunctions(UnreachableCode.remove(program)));
        Features all = new Features(UnusedCode.removeExceptFunctions(live));
        Features used = new Features(UnusedCode.remove(live));
        // An answer that draws nothing by itself consists of its functions, which the tests call.
        return new Fingerprint(used.statements().isEmpty() ? all : used, all);
    }

    /** Whether the program has nothing to compare. Such an answer is never in a pair. */
    public boolean isEmpty() {
        return features.length == 0;
    }

    /** Whether the other has every statement of this program, perhaps with other numbers. */
    boolean isWithin(Fingerprint other) {
        int[] theirs = IntStream.of(other.statementHashes).sorted().toArray();
        return IntStream.of(statementHashes).allMatch(hash -> Arrays.binarySearch(theirs, hash) >= 0);
    }

    /** The statements of this program that the other also has, perhaps with other numbers. */
    List<Span> sharedWith(Fingerprint other) {
        int[] theirs = other.statementHashes.clone();
        Arrays.sort(theirs);
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < statementHashes.length; i++) {
            if (Arrays.binarySearch(theirs, statementHashes[i]) >= 0) {
                Span span = new Span(statementStarts[i], statementEnds[i]);
                int last = spans.size() - 1;
                // One character between two statements can only be a space, a line break or a brace.
                if (last >= 0 && span.start() <= spans.get(last).end() + 1) {
                    spans.set(last, spans.get(last).through(span));
                } else {
                    spans.add(span);
                }
            }
        }
        return List.copyOf(spans);
    }
}
