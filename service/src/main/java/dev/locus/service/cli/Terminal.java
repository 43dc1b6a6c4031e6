package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.request.DiagnosticText;
import dev.locus.service.request.Findings;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Text;
import dev.locus.source.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The standard streams, and the files that a command is told to read and write. A name of {@code -} is the stream. */
record Terminal(InputStream in, PrintStream out, PrintStream err) {
    static final String STREAM = "-";

    String readProgram(String name, Limits limits) {
        return Text.decode(read(name, limits.sourceBytes(), () -> Rejection.sourceTooLarge(limits)), UTF_8);
    }

    byte[] read(String name, int limit, Supplier<Rejection> tooLarge) {
        try (InputStream stream = name.equals(STREAM) ? in : Files.newInputStream(Path.of(name))) {
            byte[] bytes = stream.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw tooLarge.get();
            }
            return bytes;
        } catch (IOException | InvalidPathException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unreadable", name, reason(e));
        }
    }

    void write(String name, byte[] bytes) {
        try {
            if (name.equals(STREAM)) {
                out.write(bytes);
                out.flush();
            } else {
                Files.write(Path.of(name), bytes);
            }
        } catch (IOException | InvalidPathException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unwritable", name, reason(e));
        }
    }

    void report(String name, Findings findings, Messages messages) {
        err.print(DiagnosticText.of(name.equals(STREAM) ? "<stdin>" : name, findings, messages));
    }

    static Object reason(Exception e) {
        return e instanceof NoSuchFileException
                ? Phrase.of("file.missing")
                : e instanceof AccessDeniedException ? Phrase.of("file.denied") : String.valueOf(e.getMessage());
    }
}
