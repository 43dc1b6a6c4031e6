package dev.locus.service.toy;

/** The first error of a program. */
final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    final int line;

    Rejection(int line, String why) {
        super(why);
        this.line = line;
    }
}
