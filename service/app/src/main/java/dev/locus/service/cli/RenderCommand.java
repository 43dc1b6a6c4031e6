package dev.locus.service.cli;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.service.drawing.figure.Handout;
import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.OutputText;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draws a program as a picture.")
final class RenderCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "The program, or - for standard input.")
    private String file = "";

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where the picture goes, or - for standard output. Default: beside the program.")
    private @Nullable String output;

    @Mixin
    private LimitFlags limitFlags = new LimitFlags();

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Options options = OptionFlags.read(spec, Option.OF_RENDER);
        Limits limits = limitFlags.limits();
        Job job = options.job(terminal.readProgram(file, limits), limits, Dialect.STANDARD);
        Look look = options.look(
                () -> "svg".equalsIgnoreCase(FilenameUtils.getExtension(output)) ? Look.Format.SVG : Look.Format.PNG);
        String target = target(Text.camelCase(look.format()));
        Terminal.checkOutput(target);
        Rendering rendering =
                IsolatePool.runAlone(interpreter -> Handout.renderAsAsked(interpreter, job, look, options));
        OutputText.lines(rendering.outcome().output(), job.source(), OptionFlags.messages(spec))
                .forEach((target.equals(Terminal.STREAM) ? terminal.err() : terminal.out())::println);
        terminal.report(
                file, new Findings(job.source(), rendering.outcome().diagnostics()), OptionFlags.messages(spec));
        Rendering.Picture picture = rendering.picture();
        if (picture == null) {
            return Main.PROGRAM_HAS_ERRORS;
        }
        terminal.write(target, picture.bytes());
        return Main.DONE;
    }

    private String target(String extension) throws IOException {
        if (file.equals(Terminal.STREAM)) {
            return output != null ? output : Terminal.STREAM;
        }
        String target = output != null ? output : FilenameUtils.removeExtension(file) + "." + extension;
        if (Terminal.isSameFile(target, file)) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.same", file);
        }
        return target;
    }
}
