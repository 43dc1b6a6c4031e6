package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.Corpus;
import dev.locus.service.Jar;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/**
 * A process that runs cases on one tier, in plain Java or in one Lua, and times them itself. It is sent a line of
 * {@code milliseconds case}, repeats the case for at least that long, and replies {@code millisecondsARun answer}.
 */
final class Rival implements AutoCloseable {
    static final List<String> FORCED_TIERS = List.of("walker", "vm", "compiled");
    /** The tier {@code auto}, with no classes from earlier runs. */
    static final String NEW_SHAPE = "new-shape";

    static final List<String> TIERS = List.of("walker", "vm", "compiled", "auto", NEW_SHAPE);
    static final List<String> LUAS = List.of("lua5.4", "luajit");
    static final String JAVA = "java";

    // Here the case is its source, which is loaded anew for each run, as FML is.
    private static final String LUA_LOOP = """
            for line in io.lines() do
              local least, source = line:match("(%d+) (.*)")
              local started, runs, answer, elapsed = os.clock(), 0
              repeat
                answer = assert(load(source))()
                runs = runs + 1
                elapsed = (os.clock() - started) * 1000
              until elapsed >= tonumber(least)
              print(string.format("%.17g %.17g", elapsed / runs, answer))
              io.stdout:flush()
            end
            """;

    record Timing(double millis, double answer) {}

    final String name;
    private final Process process;

    Rival(String name) throws IOException {
        this.name = name;
        process = new ProcessBuilder(LUAS.contains(name) ? List.of(name, "-e", LUA_LOOP) : javaCommand(name))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    boolean runs(String caseName) {
        return TIERS.contains(name) || !caseName.equals(EngineBench.CORPUS);
    }

    Timing time(String caseName, int atLeastMillis) throws IOException {
        String work = LUAS.contains(name) ? EngineCase.named(caseName).lua().replace('\n', ' ') : caseName;
        process.outputWriter(UTF_8).append(atLeastMillis + " " + work + "\n").flush();
        String reply = process.inputReader(UTF_8).readLine();
        if (reply == null) {
            throw new IOException(name + " failed on " + caseName);
        }
        String[] numbers = reply.split(" ", 2);
        return new Timing(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
    }

    @Override
    public void close() {
        process.destroy();
    }

    private static List<String> javaCommand(String name) {
        List<String> command = new ArrayList<>(List.of(Jar.JAVA));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.add("-Dlocus.corpus=" + Corpus.FOLDER);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), RivalJvm.class.getName(), name));
        return command;
    }
}
