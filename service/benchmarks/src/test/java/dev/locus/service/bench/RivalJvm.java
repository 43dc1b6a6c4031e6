package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.engine.TierChoice;
import dev.locus.operation.OperationPage;
import dev.locus.service.Corpus;
import dev.locus.source.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;

/** The other end of a {@link Rival} that is a JVM. It runs one tier only, so no other shapes its profiles. */
public final class RivalJvm {
    // Mandelbrot takes more steps than a request may.
    private static final Limits ROOMY =
            Limits.DEFAULT.withSteps(10_000_000_000L).withTimeMs(60_000);

    private final String name;
    private final Interpreter interpreter;
    private double answer;

    private RivalJvm(String name, Interpreter interpreter) {
        this.name = name;
        this.interpreter = interpreter;
    }

    public static void main(String[] args) {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        IsolatePool.runAlone(interpreter -> {
            RivalJvm rival = new RivalJvm(args[0], interpreter);
            requests.lines().map(rival::reply).forEach(System.out::println);
            return rival;
        });
    }

    private String reply(String request) {
        String[] words = request.split(" ", 2);
        try {
            DoubleSupplier work = work(words[1]);
            double millis = Stopwatch.mean(() -> answer = work.getAsDouble(), Long.parseLong(words[0]) * 1_000_000);
            return millis + " " + answer;
        } catch (Exception e) {
            throw new IllegalStateException(request, e);
        }
    }

    private DoubleSupplier work(String caseName) throws IOException {
        if (caseName.equals(EngineBench.CORPUS)) {
            List<String> sources = Corpus.entries().stream()
                    .filter(Corpus.Entry::draws)
                    .map(Corpus.Entry::text)
                    .toList();
            return () -> sources.stream()
                    .mapToDouble(source -> run(source, 0).total())
                    .sum();
        }
        EngineCase chosen = EngineCase.named(caseName);
        if (name.equals(Rival.JAVA)) {
            return () -> chosen.java().applyAsDouble(chosen.size());
        }
        String source = chosen.fml();
        return () -> run(source, 1).operations().get(0).a();
    }

    private OperationPage run(String source, int operationsKept) {
        boolean isNew = name.equals(Rival.NEW_SHAPE);
        Job job = Job.of(source)
                .with(ROOMY)
                .with(isNew ? TierChoice.AUTO : TierChoice.valueOf(name.toUpperCase(Locale.ROOT)));
        OperationPage page = new OperationPage(0, operationsKept);
        Outcome outcome = (isNew ? new Interpreter() : interpreter)
                .analyze(job, false, page)
                .outcome();
        if (!outcome.ok()) {
            throw new IllegalStateException(outcome.diagnostics().toString());
        }
        return page;
    }
}
