package dev.locus.service.interpreters.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.IsolatePool;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.printed.StageOracle;
import dev.locus.service.messages.Messages;
import dev.locus.source.Diagnostic;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The programs of a seed with their right outputs, to be compared by eye. */
public final class TrialFiles {
    private TrialFiles() {}

    /** The content of each file, by its name. */
    public static SortedMap<String, byte[]> files(long seed, Set<PrintedStage> stages, Messages messages) {
        return IsolatePool.runAlone(interpreter -> {
            SortedMap<String, byte[]> files = new TreeMap<>();
            for (Trial trial : Trial.all(seed, stages)) {
                PrintedStage stage = trial.topic().stage;
                String topic = trial.topic().name().toLowerCase(Locale.ROOT).replace('_', '-');
                String name = stage.text() + "-" + topic + "-" + trial.number();
                StageOracle oracle = new StageOracle(interpreter, trial.job());
                String right = trial.topic().mustBeRejected()
                        ? rejection(trial, oracle.errors().get(0), messages)
                        : oracle.dump(stage);
                files.put(name + ".fml", trial.text().getBytes(UTF_8));
                files.put(name + ".txt", right.getBytes(UTF_8));
                if (stage == PrintedStage.POINTS) {
                    files.put(
                            name + ".png",
                            Objects.requireNonNull(
                                            interpreter.render(trial.job()).picture())
                                    .bytes());
                }
            }
            return files;
        });
    }

    private static String rejection(Trial trial, Diagnostic error, Messages messages) {
        return messages.say("check.written.rejection", trial.lineOf(error), error) + "\n";
    }
}
