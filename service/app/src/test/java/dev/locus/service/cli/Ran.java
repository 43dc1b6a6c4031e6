package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** What a command did. */
public record Ran(int status, String out, String err) {
    public static Ran locus(String input, Object... args) {
        return run(input, false, args);
    }

    static Ran onATerminal(Object... args) {
        return run("", true, args);
    }

    private static Ran run(String input, boolean interactive, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                () -> interactive);
        int status =
                Main.run(terminal, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
