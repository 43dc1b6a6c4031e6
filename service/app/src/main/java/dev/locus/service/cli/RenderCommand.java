package dev.locus.service.cli;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.service.drawing.figure.Handout;
import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.OutputText;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import java.io.IOException;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draws a program as a picture.")
final class RenderCommand extends Subcommand {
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
        super(terminal, Option.OF_RENDER);
    }

    @Override
    public Integer call() throws IOException {
        Options options = options();
        Limits limits = limitFlags.limits();
        Job job = options.job(terminal.readProgram(file, limits), limits, Dialect.STANDARD);
        Look look = options.look(
                () -> "svg".equalsIgnoreCase(FilenameUtils.getExtension(output)) ? Look.Format.SVG : Look.Format.PNG);
        String target = target(Text.camelCase(look.format()));
        Terminal.checkOutput(target);
        Rendering rendering =
                IsolatePool.runAlone(interpreter -> Handout.renderAsAsked(interpreter, job, look, options));
        OutputText.lines(rendering.outcome().output(), job.source(), messages())
                .forEach((target.equals(Terminal.STREAM) ? terminal.err() : terminal.out())::println);
        terminal.report(file, new Findings(job.source(), rendering.outcome().diagnostics()), messages());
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
        require(!Terminal.isSameFile(target, file), "file.same", file);
        return target;
    }
}
