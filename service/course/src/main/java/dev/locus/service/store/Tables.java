package dev.locus.service.store;

import org.jdbi.v3.core.Handle;

/** The tables, on one connection. */
public final class Tables {
    private final Handle handle;

    Tables(Handle handle) {
        this.handle = handle;
    }

    public StudentTable students() {
        return new StudentTable(handle);
    }

    public SubmissionTable submissions() {
        return new SubmissionTable(handle);
    }

    public AdjustmentTable adjustments() {
        return new AdjustmentTable(handle);
    }

    public OutboxTable outbox() {
        return new OutboxTable(handle);
    }

    public SecretTable secrets() {
        return new SecretTable(handle);
    }

    public AssignmentTable assignments() {
        return new AssignmentTable(handle);
    }
}
