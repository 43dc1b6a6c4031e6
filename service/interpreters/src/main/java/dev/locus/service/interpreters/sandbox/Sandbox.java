package dev.locus.service.interpreters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * One student's place to build and run. Its first process is {@code supervisor.py}, which runs each command and enforces
 * the limits. An unconfined one is a temporary folder, and limits only time, output, memory and processes.
 */
public final class Sandbox implements AutoCloseable {
    static final int MEMORY_MIB = 1024;
    static final int THREADS = 128;
    static final int DISK_MIB = 256;
    static final int FILES = 30_000;

    private static final String CONFINED_BASE = "/sandbox";
    // Beyond a command's own limit, for the supervisor's work before and after it.
    private static final long GRACE_MS = 30_000;
    private static final int LONGEST_REPLY = 128 << 20;
    private static final int LONGEST_COMPLAINT = 2_000;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(LONGEST_REPLY)
                    .maxDocumentLength(LONGEST_REPLY)
                    .build())
            .build());

    /** The sandbox could not be started, or has ended. */
    public static final class Broken extends RuntimeException {
        private static final long serialVersionUID = 1;

        Broken(String reason) {
            super(reason, null, false, false);
        }

        public Message.Whole reason() {
            return new Message.Whole(String.valueOf(getMessage()));
        }
    }

    private final Host host;
    private final String base;
    private final ProcessTree processes;
    private final Thread onInterrupt = new Thread(this::interrupt);
    private boolean interrupted;

    public Sandbox(Host host) {
        this.host = host;
        try {
            base = host.confined()
                    ? CONFINED_BASE
                    : Files.createTempDirectory("locus-check").toRealPath().toString();
            processes = new ProcessTree(supervisor());
        } catch (IOException e) {
            throw new Broken(String.valueOf(e.getMessage()));
        }
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    public Host host() {
        return host;
    }

    /** The folder for the student's files. */
    public String work() {
        return base + "/work/project";
    }

    /** The folder for Locus's own files and for what is built. It is not restored after a run. */
    public String kit() {
        return base + "/locus";
    }

    /** The whole path of a file that a run has {@link Execution#written}. */
    public String pathOf(String written) {
        return written.startsWith("/") ? written : work() + "/" + written;
    }

    public void put(List<SandboxFile> files) {
        ask(new Invocation(List.of(), base, RunLimits.DEFAULT).files(files));
    }

    /** Writes files that every later run starts from. */
    public void keep(List<SandboxFile> files) {
        // One at a time, so that a project is never in memory as one long line.
        files.forEach(file -> put(List.of(file)));
        run(new Invocation(List.of("mkdir", "-p", work()), base, RunLimits.DEFAULT).keep());
    }

    public Execution run(Invocation invocation) {
        JsonNode reply = ask(invocation);
        try {
            Map<String, byte[]> written = new LinkedHashMap<>();
            for (Map.Entry<String, JsonNode> file : reply.path("written").properties()) {
                written.put(file.getKey().replace(work() + "/", ""), bytes(file.getValue()));
            }
            return new Execution(
                    Execution.Ending.valueOf(reply.path("ending").asText()),
                    reply.path("status").asInt(),
                    text(reply.path("out")),
                    text(reply.path("err")),
                    text(reply.path("record")),
                    written,
                    bytes(reply.path("screen")));
        } catch (IllegalArgumentException e) {
            throw new Broken(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() {
        end();
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }

    private ProcessBuilder supervisor() throws IOException {
        int user = host.confined() ? Bubblewrap.user() : 0;
        long diskBytes = (long) DISK_MIB << 20;
        List<String> command = new ArrayList<>(host.confined() ? Bubblewrap.command(host, user, diskBytes) : List.of());
        Map<String, Object> settings = Map.of(
                "base", base,
                "confined", host.confined(),
                "user", user,
                "memoryBytes", (long) MEMORY_MIB << 20,
                "threads", THREADS,
                "diskBytes", diskBytes,
                "files", FILES);
        command.addAll(List.of(
                host.pythons().get(0).executable(),
                "-I",
                "-c",
                IOUtils.resourceToString("/dev/locus/service/interpreters/sandbox/supervisor.py", UTF_8),
                JSON.writeValueAsString(settings)));
        ProcessBuilder builder = new ProcessBuilder(command);
        // The user's own variables may hold keys.
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        host.path(),
                        "HOME",
                        base + "/home",
                        "TMPDIR",
                        base + "/tmp",
                        "LANG",
                        "C.UTF-8",
                        "OMP_NUM_THREADS",
                        "1"));
        return builder;
    }

    private JsonNode ask(Invocation invocation) {
        // If the supervisor itself hangs, ending it also ends the wait for its reply.
        CompletableFuture<Void> deadline = CompletableFuture.runAsync(
                processes::end,
                CompletableFuture.delayedExecutor(
                        Math.min(invocation.timeMs, Integer.MAX_VALUE) + GRACE_MS, TimeUnit.MILLISECONDS));
        try {
            OutputStream requests = processes.head.getOutputStream();
            requests.write(JSON.writeValueAsBytes(invocation));
            requests.write('\n');
            requests.flush();
            // A parser of its own for each reply, because the limit on length counts all that a parser has read.
            JsonNode reply = JSON.readTree(processes.head.getInputStream());
            if (!reply.isObject()) {
                throw broken();
            }
            return reply;
        } catch (IOException e) {
            throw broken();
        } finally {
            deadline.cancel(false);
        }
    }

    private synchronized Broken broken() {
        try {
            // After Ctrl-C, wait for the JVM to exit, so that the student is not reported as having failed.
            while (interrupted) {
                wait();
            }
            processes.end();
            return new Broken(new String(processes.head.getErrorStream().readNBytes(LONGEST_COMPLAINT), UTF_8).strip());
        } catch (IOException | InterruptedException e) {
            return new Broken(e.toString());
        }
    }

    private synchronized void interrupt() {
        interrupted = true;
        end();
    }

    private void end() {
        processes.end();
        if (!host.confined()) {
            FileUtils.deleteQuietly(new File(base));
        }
    }

    private static byte[] bytes(JsonNode base64) {
        return Base64.getDecoder().decode(base64.asText());
    }

    // A report must not depend on where the sandbox was.
    private String text(JsonNode base64) {
        return Text.decode(bytes(base64), UTF_8).replace(work() + "/", "").replace(base + "/", "");
    }
}
