package dev.locus.service.store;

import org.jdbi.v3.core.Handle;

/** The tables, on one connection. */
public record Tables(
        StudentTable students,
        SubmissionTable submissions,
        AdjustmentTable adjustments,
        OutboxTable outbox,
        SecretTable secrets,
        AssignmentTable assignments) {
    Tables(Handle handle) {
        this(
                new StudentTable(handle),
                new SubmissionTable(handle),
                new AdjustmentTable(handle),
                new OutboxTable(handle),
                new SecretTable(handle),
                new AssignmentTable(handle));
    }
}
