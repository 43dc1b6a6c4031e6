package dev.locus;

import dev.locus.actuator.FitFinder;
import dev.locus.engine.Workspace;
import dev.locus.lexer.Lexer;
import dev.locus.operation.OperationPage;
import dev.locus.parser.ParseTree;
import dev.locus.source.RunContext;
import dev.locus.trace.EventPage;
import dev.locus.trace.Executed;
import dev.locus.trace.LexerEvents;
import dev.locus.trace.ParserEvents;
import dev.locus.trace.PixelFinder;
import dev.locus.trace.PointEvent;
import dev.locus.trace.RunEvents;
import dev.locus.trace.RunState;
import org.jspecify.annotations.Nullable;

/** Replays a stage of one job as events. Runs are repeatable, so any page is had by running again, and nothing is kept. */
public final class Replay {
    /**
     * The outcome has the errors that were met up to the end of the page.
     *
     * @param end the state that a run left, if it was followed that far
     */
    public record Trace(
            Outcome outcome, EventPage page, @Nullable RunState end) {
        Trace(Outcome outcome, EventPage page) {
            this(outcome, page, null);
        }
    }

    private final Job job;
    private final RunContext context;
    private final Workspace workspace;

    public Replay(Interpreter interpreter, Job job) {
        this.job = job;
        context = interpreter.context(job.limits().timeMs());
        workspace = interpreter.workspace;
    }

    public Trace lexer(EventPage.Query query) {
        Pipeline pipeline = new Pipeline(job, context);
        EventPage page = new EventPage(query, job.source());
        pipeline.compile(false);
        if (pipeline.analysis().tokens() != null) {
            String text = job.source().text();
            pipeline.stage(() -> Lexer.scan(text, job.dialect(), new LexerEvents(text, page), context));
        }
        return new Trace(pipeline.outcome(), page);
    }

    public Trace parser(EventPage.Query query) {
        Pipeline pipeline = new Pipeline(job, context);
        EventPage page = new EventPage(query, job.source());
        pipeline.compile(true);
        ParseTree tree = pipeline.analysis().parseTree();
        if (tree != null) {
            ParserEvents.tell(tree, pipeline.syntaxErrors(), page);
        }
        return new Trace(pipeline.outcome(), page);
    }

    public Trace run(EventPage.Query query, boolean withFrames) {
        Pipeline pipeline = new Pipeline(job, context);
        EventPage page = new EventPage(query, job.source());
        RunEvents events = new RunEvents(page, withFrames);
        pipeline.compileWithSpans();
        pipeline.watch(events, events::observerOf, workspace);
        return new Trace(pipeline.outcome(), page, events.end());
    }

    /**
     * A page with the event that last inked a pixel of the plane or, failing that, the nearest pixel within a distance. The point is found first, and then the events are counted up to it.
     */
    public Trace pixel(int x, int y, int within) {
        Pipeline pipeline = new Pipeline(job, context);
        pipeline.compile(false);
        FitFinder fit = new FitFinder();
        if (job.viewport().fit()) {
            pipeline.dryRun(fit, workspace);
        }
        PixelFinder finder =
                new PixelFinder(job.viewport(), fit.into(job.viewport().page()), x, y, within);
        pipeline.run(finder, workspace);
        PointEvent event = new PointEvent(finder.point());
        if (finder.point() > 0) {
            pipeline.watch(new OperationPage(0, 0), event::observerOf, workspace);
        }
        return event.index().isPresent()
                ? run(EventPage.Query.of(event.index().getAsLong(), 1), false)
                : new Trace(pipeline.outcome(), new EventPage(EventPage.Query.of(0, 0), job.source()));
    }

    /** What the run carries out, up to its end or its error. Throws a {@link Halt} if it runs out of time. */
    public Executed executed() {
        Pipeline pipeline = new Pipeline(job, context);
        Executed executed = new Executed();
        pipeline.compile(false);
        pipeline.watch(new OperationPage(0, 0), executed::observerOf, workspace);
        context.check();
        return executed;
    }
}
