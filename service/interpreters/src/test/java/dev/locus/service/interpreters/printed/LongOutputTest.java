package dev.locus.service.interpreters.printed;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import dev.locus.source.Supervisor;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Whatever reads a long output checks its context on the way, which is how a time limit or a hang-up stops it. */
class LongOutputTest {
    @Test
    void eachReaderCanBeStopped() {
        List<Consumer<RunContext>> readers = List.of(
                context -> TokenColumns.named("NUM 1\n".repeat(10_000), context),
                context -> TokenColumns.numbered("[" + "(20, 1), ".repeat(10_000) + "]", context),
                context -> TokenFields.parse("type=NUM text=1 ".repeat(10_000), context),
                context -> new ErrorMessage("line 1\n".repeat(10_000), line -> true, 1, context),
                context -> PrintedTrees.parse("1\n".repeat(10_000), Set.of(), context),
                context -> PrintedTrees.parse("(+ 1 2) ".repeat(10_000), Set.of(), context),
                context -> new PrintedPoints("1 2\n".repeat(10_000), context),
                context -> Alignment.of(10_000, 10_000, (i, j) -> i == j, context));
        for (Consumer<RunContext> reader : readers) {
            assertThatThrownBy(() -> reader.accept(new RunContext(-1, Supervisor.NONE)))
                    .isInstanceOf(Halt.class);
        }
    }
}
