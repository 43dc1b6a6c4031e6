package dev.locus.service.checking;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.MistakeCode;
import dev.locus.service.request.Phrase;
import java.util.List;

/** A judged run. */
record Run(Trial trial, Candidate.Reply reply, Fault fault, Phrase message, List<Grade.Mistake> mistakes) {
    List<MistakeCode> codes() {
        return mistakes.stream().map(Grade.Mistake::code).toList();
    }
}
