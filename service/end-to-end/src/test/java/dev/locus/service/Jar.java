package dev.locus.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The packaged jar, run as its users run it. */
public final class Jar {
    public static final Path FILE = Path.of("target/locus.jar").toAbsolutePath();
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    // The build sets these for tests. Benchmarks leave them unset, so that they measure what users run.
    private static final List<String> JIT_FLAGS = List.of(StringUtils.split(System.getProperty("locus.jit", "")));

    /** A server in a process of its own. */
    public record Served(Process process, int port) implements AutoCloseable {
        public URI uri(String path) {
            return URI.create("http://127.0.0.1:" + port + path);
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    private Jar() {}

    public static ProcessBuilder command(String heap, String... args) {
        return command(FILE, heap, args);
    }

    public static ProcessBuilder command(Path jar, String heap, String... args) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-Xmx" + heap));
        command.addAll(JIT_FLAGS);
        if (JIT_FLAGS.isEmpty() && jar.equals(FILE) && List.of(args).contains("serve")) {
            command.add("@server.options");
        }
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command);
    }

    public static Served serve(String heap, Map<String, String> variables) throws IOException {
        return serve(heap, variables, Path.of("target/served.log"));
    }

    public static Served serve(String heap, Map<String, String> variables, Path log) throws IOException {
        return serve(FILE, heap, variables, log);
    }

    public static Served serve(Path jar, String heap, Map<String, String> variables, Path log) throws IOException {
        ProcessBuilder builder =
                command(jar, heap, "serve").redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().put("LOCUS_PORT", "0");
        if (!JIT_FLAGS.isEmpty() && jar.equals(FILE)) {
            builder.environment().put("LOCUS_WARM_UP", "false");
        }
        builder.environment().putAll(variables);
        Process process = builder.start();
        String greeting = requireNonNull(process.inputReader(UTF_8).readLine(), "see " + log);
        return new Served(process, Integer.parseInt(greeting.substring(greeting.lastIndexOf(':') + 1)));
    }
}
