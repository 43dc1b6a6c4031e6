package dev.locus.service.cli;

/** A line on standard error that shows progress. It is written only to a terminal, so it never appears in a log. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final Terminal terminal;
    private final boolean visible;
    private int shown;

    ProgressBar(Terminal terminal) {
        this.terminal = terminal;
        visible = terminal.interactive().getAsBoolean();
    }

    synchronized void show(int done, int total) {
        if (visible && total > 0) {
            int filled = WIDTH * done / total;
            String line = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total;
            terminal.err().print("\r" + line);
            shown = Math.max(shown, line.length());
        }
    }

    @Override
    public synchronized void close() {
        if (shown > 0) {
            terminal.err().print("\r" + " ".repeat(shown) + "\r");
        }
    }
}
