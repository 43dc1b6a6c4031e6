package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.engine.TierChoice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.io.IOUtils;

/**
 * Draws small programs while an isolate is idle. The JVM optimises a method only after thousands of calls, and until then a
 * student's picture takes three times as long.
 */
final class Rehearsal implements Runnable {
    private static final int PICTURES = 8_000;
    private static final int EACH_COMPILED = 3;

    private final IsolatePool pool;
    private final List<String> programs;
    private final Interpreter interpreter = new Interpreter();
    private int drawn;

    Rehearsal(IsolatePool pool) {
        this.pool = pool;
        try {
            programs = List.of(IOUtils.resourceToString("/dev/locus/service/http/rehearsal.fml", UTF_8)
                    .split("(?m)^---$", -1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Draws one, and leaves the next for when an isolate is idle again. */
    @Override
    public void run() {
        // Programs this small would never reach the jit, whose own code must be optimised too.
        TierChoice tier = drawn % EACH_COMPILED == 0 ? TierChoice.COMPILED : TierChoice.AUTO;
        interpreter.render(Job.of(programs.get(drawn % programs.size())).with(tier));
        if (++drawn < PICTURES) {
            pool.offer(this);
        }
    }
}
