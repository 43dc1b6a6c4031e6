package dev.locus.service.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.views.DiagnosticText;
import dev.locus.source.Limits;
import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** The standard streams, and the files that a command is told to read and write. A name of {@code -} is the stream. */
record Terminal(InputStream in, PrintStream out, PrintStream err, BooleanSupplier interactive) {
    static final String STREAM = "-";

    String readProgram(String name, Limits limits) {
        return Text.decode(read(name, limits.sourceBytes(), () -> Rejection.sourceTooLarge(limits)), UTF_8);
    }

    byte[] read(String name, int limit) {
        return read(name, limit, () -> new Rejection(Problem.REQUEST_TOO_LARGE, "file.too.large", name, limit >> 20));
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
        write(name, stream -> stream.write(bytes));
    }

    void write(String name, IOConsumer<OutputStream> content) {
        if (name.equals(STREAM)) {
            Uncheck.accept(content, out);
        } else {
            onFile(name, file -> OutputFile.write(file, content));
        }
    }

    /** Refuses, before any work is done, an output that cannot be written. */
    static void checkOutput(String name) {
        if (!name.equals(STREAM)) {
            onFile(name, OutputFile::check);
        }
    }

    /** Runs work that reads the file or folder of this name, and words its failure. */
    static <T> T reading(Object name, IOSupplier<T> work) {
        try {
            return work.get();
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unreadable", name, reason(e));
        }
    }

    static void makeFolder(String name) {
        onFile(name, Files::createDirectories);
    }

    private static void onFile(String name, IOConsumer<Path> action) {
        try {
            action.accept(Path.of(name));
        } catch (IOException | InvalidPathException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unwritable", name, reason(e));
        }
    }

    void report(String name, Findings findings, Messages messages) {
        err.print(DiagnosticText.of(name.equals(STREAM) ? "<stdin>" : name, findings, messages));
    }

    /** Whether two names refer to the same file. The files do not have to exist yet. */
    static boolean isSameFile(String one, String other) throws IOException {
        File first = new File(one);
        File second = new File(other);
        if (one.equals(STREAM) || other.equals(STREAM)) {
            return false;
        }
        return (first.exists() && second.exists())
                ? Files.isSameFile(first.toPath(), second.toPath())
                : first.getCanonicalFile().equals(second.getCanonicalFile());
    }

    /**
     * Whether standard error is a terminal. Java can only tell this for input and output together, so on Linux the
     * operating system is asked first.
     */
    @SuppressWarnings("SystemConsoleNull") // It may be null on Java 17.
    static boolean errorsReachAPerson() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException notLinux) {
            Console console = System.console();
            try {
                // Java 22 gives a console to redirected streams too, and adds this method.
                return console != null
                        && (boolean) Console.class.getMethod("isTerminal").invoke(console);
            } catch (ReflectiveOperationException olderJava) {
                return true;
            }
        }
    }

    private static Object reason(Exception e) {
        if (e instanceof NoSuchFileException) {
            return Message.of("file.missing");
        } else if (e instanceof AccessDeniedException) {
            return Message.of("file.denied");
        }
        return e instanceof FileAlreadyExistsException ? Message.of("file.folder") : String.valueOf(e.getMessage());
    }
}
