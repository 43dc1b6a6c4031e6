package dev.locus.service.cli;

import dev.locus.service.http.Server;
import java.util.HashSet;
import java.util.Set;
import picocli.CommandLine;

/** Servers in the tests' own process, set up by the flags of {@code locus serve}. */
public final class Servers {
    private static final long HEAP = 512L << 20;

    private Servers() {}

    public static Server start(String flags) {
        return start("", flags);
    }

    public static Server start(String keys, String flags) {
        String[] words = ("--port 0 --log-requests false " + flags).split(" +");
        return new Server(CommandLine.populateCommand(new ServeFlags(), words).settings(keys, HEAP));
    }

    /** Every variable that {@code locus serve} reads. */
    public static Set<String> variables() {
        Set<String> names = new HashSet<>(Set.of(ServeFlags.KEYS));
        new CommandLine(new ServeFlags())
                .getCommandSpec()
                .options()
                .forEach(flag -> Variables.of(flag).ifPresent(names::add));
        return names;
    }
}
