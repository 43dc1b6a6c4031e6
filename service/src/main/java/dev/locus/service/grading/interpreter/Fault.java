package dev.locus.service.grading.interpreter;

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
