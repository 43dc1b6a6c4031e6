package dev.locus.service.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;
import org.slf4j.LoggerFactory;

/**
 * Has the JVM's optimising compiler inline the drawing of a point, which {@code server.options} would make it leave as a call.
 * {@code -XX:CompileCommand} would bind the quick compiler too, and that makes a new program half as slow again. A recursion that draws is not inlined into itself, as it then runs short of registers.
 */
final class InliningHints {
    private static final String DIRECTIVES = """
            [{match: "dev/locus/tier/*.*", c2: {inline: [
                "+dev/locus/tier/jit/UnitCode*.drawing*", "-dev/locus/tier/jit/UnitCode*.whole_drawing*", "+dev/locus/tier/jit/Unit.try*",
                "+dev/locus/operation/Plotter.tryPlot",
                "+dev/locus/operation/Block.tryAdd",
                "+dev/locus/operation/Block.add",
                "+dev/locus/math/Arithmetic.mod",
                "+dev/locus/math/Arithmetic.shortRemainder"]}}]
            """;

    private InliningHints() {}

    static void give() {
        try {
            Path file = Files.createTempFile("locus", ".json");
            try {
                Files.writeString(file, DIRECTIVES);
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {'"' + file.toString() + '"'}},
                                new String[] {String[].class.getName()});
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException failure) {
            LoggerFactory.getLogger(InliningHints.class)
                    .info("Programs that draw from functions may be slower: {}", failure.toString());
        }
    }
}
