package dev.locus.service.interpreters.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * A process and all the processes that it starts. A process whose parent has exited is no longer listed as a
 * descendant, so descendants are recorded during the run. On Linux the others are found by an environment variable that
 * they inherit.
 */
public final class ProcessTree {
    private static final String VARIABLE = "LOCUS_CHECK_RUN";
    private static final int MOST_SWEEPS = 200;
    private static final Instant OUR_START = started(ProcessHandle.current());

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> seen = new LinkedHashSet<>();
    public final Process head;

    public ProcessTree(ProcessBuilder builder) throws IOException {
        builder.environment().put(VARIABLE, mark);
        head = builder.start();
    }

    public synchronized void watch() {
        if (head.isAlive()) {
            seen.removeIf(process -> !process.isAlive());
            head.descendants().forEach(seen::add);
        }
    }

    public synchronized void end() {
        watch();
        // Process.destroy would also close the pipes, with output still in them.
        head.toHandle().destroyForcibly();
        seen.forEach(ProcessHandle::destroyForcibly);
        // Repeat, because a process may start another one just before it is killed.
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessHandle> left =
                    ProcessHandle.allProcesses().filter(this::isMarked).toList();
            if (left.isEmpty()) {
                break;
            }
            left.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private boolean isMarked(ProcessHandle process) {
        try {
            Path variables = Path.of("/proc", Long.toString(process.pid()), "environ");
            return !started(process).isBefore(OUR_START)
                    && Files.readString(variables, ISO_8859_1).contains(VARIABLE + "=" + mark);
        } catch (IOException goneOrNotOursOrNotLinux) {
            return false;
        }
    }

    private static Instant started(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH);
    }
}
