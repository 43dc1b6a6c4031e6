package dev.locus.service.interpreters.check;

/** The way in which a run was wrong. */
enum Fault {
    NONE,
    DIFFERS,
    SILENT,
    NOT_UTF8,
    REJECTED,
    ACCEPTED,
    NO_LINE,
    CRASHED,
    STOPPED,
    TIMED_OUT,
    FLOODED
}
