package dev.locus.service.cli;

import dev.locus.service.messages.Language;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Offers the table of options as flags. {@code yAxis} is {@code --y-axis}, and may also keep its own spelling. */
final class OptionFlags {
    private OptionFlags() {}

    static CommandSpec add(Object command, List<Option<?>> options) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        for (Option<?> option : flagged(options)) {
            String dashed = option.name().replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
            boolean isFlag = option.expected().key().equals("expected.flag");
            spec.addOption(OptionSpec.builder(Stream.of(dashed, option.name())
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
        return spec;
    }

    static Options read(CommandSpec spec, List<Option<?>> allowed) {
        Options options = new Options(allowed);
        for (Option<?> option : flagged(allowed)) {
            Object value = spec.findOption(option.name()).getValue();
            if (value != null) {
                options.put(option.name(), value.toString());
            }
        }
        return options;
    }

    /** In the language of {@code --lang}, for a command that has that flag. */
    static Messages messages(CommandSpec spec) {
        OptionSpec flag = spec.findOption(Option.LANG.name());
        String chosen = flag == null ? null : flag.getValue();
        return Messages.in(Language.of(chosen == null ? "" : chosen));
    }

    // On a server these two options lower the server's limits. On the command line they are the limits, so LimitFlags
    // defines them.
    private static List<Option<?>> flagged(List<Option<?>> options) {
        List<Option<?>> flagged = new ArrayList<>(options);
        // Compare by name, because the first use of a record's equals generates code, which slows a short run.
        flagged.removeIf(option ->
                List.of(Option.MAX_STEPS.name(), Option.TIMEOUT_MS.name()).contains(option.name()));
        return flagged;
    }
}
