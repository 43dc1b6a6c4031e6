package dev.locus.service.cli;

import dev.locus.source.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The limits of a run. Each can also be set by an environment variable, which applies to every command. */
final class LimitFlags {
    @Option(
            names = {"--max-steps", "--maxSteps"},
            paramLabel = "N",
            description = "Steps that a run may take (LOCUS_MAX_STEPS). Default: 200000000.")
    private @Nullable Long steps;

    @Option(
            names = {"--timeout-ms", "--timeoutMs"},
            paramLabel = "N",
            description = "Time that a run may take (LOCUS_TIMEOUT_MS). Default: 5000, or 60000 for grade.")
    private @Nullable Long timeMs;

    @Option(
            names = "--max-source-bytes",
            paramLabel = "N",
            description = "Size of a program (LOCUS_MAX_SOURCE_BYTES). Default: 1048576.")
    private @Nullable Long sourceBytes;

    @Option(
            names = "--max-nesting",
            paramLabel = "N",
            description = "Levels of brackets and the like (LOCUS_MAX_NESTING). Default: 256.")
    private @Nullable Long nesting;

    @Option(
            names = "--max-call-depth",
            paramLabel = "N",
            description = "Nested calls (LOCUS_MAX_CALL_DEPTH). Default: 4096.")
    private @Nullable Long callDepth;

    @Option(
            names = "--max-window",
            paramLabel = "N",
            description = "Pixels in a window's side (LOCUS_MAX_WINDOW). Default: 4096.")
    private @Nullable Long window;

    Limits limits() {
        return limits(Limits.DEFAULT.timeMs());
    }

    Limits limits(long usualTimeMs) {
        Limits usual = Limits.DEFAULT.withTimeMs(usualTimeMs);
        return new Limits(
                (int) limit("--max-source-bytes", sourceBytes, usual.sourceBytes(), 16 << 20),
                (int) limit("--max-nesting", nesting, usual.nesting(), Limits.MAX_NESTING),
                (int) limit("--max-call-depth", callDepth, usual.callDepth(), 16_384),
                limit("--max-steps", steps, usual.steps(), 1L << 53),
                limit("--timeout-ms", timeMs, usual.timeMs(), 86_400_000),
                (int) limit("--max-window", window, usual.window(), 16_384));
    }

    private static long limit(String flag, @Nullable Long value, long usual, long most) {
        return value == null ? usual : Variables.within(flag, value, 1, most);
    }
}
