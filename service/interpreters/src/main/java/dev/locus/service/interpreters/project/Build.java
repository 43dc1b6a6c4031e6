package dev.locus.service.interpreters.project;

import dev.locus.service.interpreters.sandbox.SandboxFile;
import java.util.List;

/**
 * How to build an entry point and start it.
 *
 * @param edited copies of source files, changed so that this machine's compilers accept them
 * @param script for the shell, in the project's top folder
 * @param folder where the program runs, from the project's top folder
 * @param needs the programs that must be installed
 */
record Build(
        List<SandboxFile> edited,
        String script,
        List<String> command,
        String folder,
        Display display,
        List<String> needs) {
    enum Display {
        NONE,
        WINDOW,
        /** A window that {@link SwingUser} works. */
        SWING
    }
}
