package dev.locus.service.cli;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/**
 * What every command of {@code locus} has: a terminal, and flags from the table of options. The option {@code yAxis} is
 * {@code --y-axis}, and may also keep its own spelling.
 */
abstract class Subcommand implements Callable<Integer> {
    final Terminal terminal;

    @Spec
    CommandSpec spec = CommandSpec.create();

    private final List<Option<?>> allowed;

    Subcommand(Terminal terminal, List<Option<?>> allowed) {
        this.terminal = terminal;
        this.allowed = allowed;
    }

    /** The flags that the class declares, and then those of its options. */
    CommandSpec describe() {
        CommandSpec command = CommandSpec.forAnnotatedObject(this);
        for (Option<?> option : flagged()) {
            String dashed = option.name().replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
            boolean isFlag = option.expected().key().equals("expected.flag");
            command.addOption(OptionSpec.builder(Stream.of(dashed, option.name())
                            .distinct()
                            .map(name -> "--" + name)
                            .toArray(String[]::new))
                    // With the type Boolean, picocli consumes the next word only if it is true or false, so a file name
                    // after the flag is left alone.
                    .type(isFlag ? Boolean.class : String.class)
                    .arity(isFlag ? "0..1" : "1")
                    .fallbackValue("true")
                    .paramLabel("VALUE")
                    .description(Messages.ENGLISH.say("help." + option.name(), option.expected()))
                    .build());
        }
        return command;
    }

    Options options() {
        Options options = new Options(allowed);
        for (Option<?> option : flagged()) {
            Object value = spec.findOption(option.name()).getValue();
            if (value != null) {
                options.put(option.name(), value.toString());
            }
        }
        return options;
    }

    /** In the language of {@code --lang}, for a command that has that flag. */
    Messages messages() {
        OptionSpec flag = spec.findOption(Option.LANG.name());
        String chosen = flag == null ? null : flag.getValue();
        return Messages.in(Language.of(chosen == null ? "" : chosen));
    }

    /** Tells the user something on standard error. */
    void note(String key, Object... args) {
        terminal.err().println("locus: " + messages().say(key, args));
    }

    static void require(boolean holds, String key, Object... args) {
        if (!holds) {
            throw new Rejection(Problem.INVALID_REQUEST, key, args);
        }
    }

    // On a server these two options lower the server's limits.
    // On the command line they are the limits, so LimitFlags defines them.
    private List<Option<?>> flagged() {
        List<Option<?>> flagged = new ArrayList<>(allowed);
        // Compare by name, because the first use of a record's equals generates code, which slows a short run.
        flagged.removeIf(option ->
                List.of(Option.MAX_STEPS.name(), Option.TIMEOUT_MS.name()).contains(option.name()));
        return flagged;
    }
}
