package dev.locus.service.course;

import dev.locus.service.assignment.Variant;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.service.results.Student;
import dev.locus.service.store.Enrolment;
import dev.locus.service.store.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Enrols the students of a class list. A row gets the link of an earlier student only if it is surely the same person. */
public final class Invitations {
    private final Tables tables;
    private final Set<String> invited = new HashSet<>();
    private final Map<String, Student> earlierByName;
    private final List<Message> notes = new ArrayList<>();

    /** Use it within one transaction. */
    public Invitations(Tables tables) {
        this.tables = tables;
        // The first statement of a transaction must write.
        tables.students().hold("");
        earlierByName = tables.students().all().stream()
                .map(Enrolment::student)
                .collect(Collectors.toMap(
                        student -> Student.nameKey(student.name()), student -> student, (first, second) -> first));
    }

    public Enrolment invite(Student given) {
        Student listed = Student.listed(
                Text.excerpt(given.id()),
                Text.excerpt(given.name()),
                given.otherIds().stream().map(Text::excerpt).toList());
        String id = listed.ids().stream()
                .filter(each -> isKnownAs(listed, each))
                .findFirst()
                .orElseGet(() -> Stream.concat(
                                listed.ids().stream(),
                                IntStream.iterate(2, use -> use + 1).mapToObj(use -> listed.id() + " (" + use + ")"))
                        .filter(each -> isKnownAs(listed, each)
                                || tables.students().find(each).isEmpty())
                        .findFirst()
                        .orElseThrow());
        Student namesake = earlierByName.get(Student.nameKey(listed.name()));
        if (namesake != null && tables.students().find(id).isEmpty()) {
            notes.add(Message.of("invite.namesake", id, namesake.id(), listed.name()));
        }
        Enrolment student = tables.students().enrol(id, listed.hasName() ? listed.name() : "");
        tables.students().addAliases(student, listed.ids(), true);
        invited.add(student.code());
        return student;
    }

    /** About new students who have the name of an earlier one, and may have to be joined to them. */
    public List<Message> notes() {
        return List.copyOf(notes);
    }

    // A number may be only a row's, or one of another kind, so the address or the name must agree too.
    private boolean isKnownAs(Student listed, String id) {
        return tables.students()
                .find(id)
                .filter(known -> !invited.contains(known.code()))
                .map(Enrolment::student)
                .filter(known -> {
                    if (!Collections.disjoint(known.emails(), listed.emails())) {
                        return true;
                    }
                    boolean hasOtherAddress =
                            !known.emails().isEmpty() && !listed.emails().isEmpty();
                    boolean isMainId = Variant.studentKey(known.id()).equals(Variant.studentKey(listed.id()));
                    boolean isNameless = !known.hasName() || !listed.hasName();
                    return hasOtherAddress
                            ? isMainId
                                    && known.hasName()
                                    && Student.nameKey(known.name()).equals(Student.nameKey(listed.name()))
                            : isNameless || Student.isSameName(known.name(), listed.name());
                })
                .isPresent();
    }
}
