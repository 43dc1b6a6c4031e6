package dev.locus.service.cli;

import dev.locus.service.assignment.AssignmentFiles;
import java.io.File;
import java.nio.file.Path;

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
        Path folder = (file.isDirectory() ? file : file.getParentFile()).toPath();
        return Terminal.reading(name, () -> AssignmentFiles.ofFolder(folder));
    }
}
