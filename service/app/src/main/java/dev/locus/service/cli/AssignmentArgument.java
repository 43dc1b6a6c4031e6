package dev.locus.service.cli;

import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.io.File;
import java.io.IOException;

/** An assignment as a command is given it: its folder, its {@code assignment.yaml}, or a zip. */
final class AssignmentArgument {
    static final String HELP = "A folder with assignment.yaml, or a zip of it.";

    private AssignmentArgument() {}

    /** Whether the name is that of a folder, or of the main file in one. */
    static boolean isFolder(String name) {
        File file = new File(name);
        return file.isDirectory() || AssignmentFiles.isMain(file.getName());
    }

    static AssignmentFiles files(Terminal terminal, String name) {
        if (!isFolder(name)) {
            return AssignmentFiles.ofArchive(terminal.read(name, AssignmentFiles.MAX_BYTES));
        }
        File file = new File(name).getAbsoluteFile();
        try {
            return AssignmentFiles.ofFolder((file.isDirectory() ? file : file.getParentFile()).toPath());
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "file.unreadable", name, Terminal.reason(e));
        }
    }
}
