package dev.locus.service.views;

import static java.util.stream.Collectors.joining;

import dev.locus.runtime.Output;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.source.Source;
import java.util.List;
import java.util.stream.Stream;

/** What a program printed, as a person reads it. */
public final class OutputText {
    private OutputText() {}

    public static List<String> lines(Output output, Source source, Messages messages) {
        return Stream.concat(
                        output.lines().stream()
                                .map(line -> messages.say(
                                        "text.printed",
                                        source.line(line.at().start()),
                                        new Message.Whole(values(line)))),
                        Stream.of(messages.say("text.printed.more", output.omitted()))
                                .filter(more -> output.omitted() > 0))
                .toList();
    }

    static String values(Output.Line line) {
        return line.values().stream().map(Text::number).collect(joining(", "));
    }
}
