package dev.locus.service.archive;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.util.List;

/** What can be wrong with the entries of an archive, in any format. */
final class Faults {
    static final Message ENCRYPTED = Message.of("zip.encrypted");
    static final Message DAMAGED = Message.of("entry.damaged");
    static final Message LINK = Message.of("entry.link");
    static final Message METHOD = Message.of("entry.method");

    private Faults() {}

    /** A fault that every file has is the archive's, and is told once. */
    static void refuseIfAll(Message fault, List<Entry> entries) {
        List<Entry> files = entries.stream().filter(entry -> !entry.isFolder()).toList();
        if (!files.isEmpty() && files.stream().allMatch(entry -> fault.equals(entry.fault()))) {
            throw fault.equals(DAMAGED) ? broken() : new Rejection(Problem.INVALID_ARCHIVE, fault.key());
        }
    }

    static Rejection broken() {
        return new Rejection(Problem.INVALID_ARCHIVE, "zip.broken");
    }
}
