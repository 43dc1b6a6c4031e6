package dev.locus.service.grading.interpreter;

import dev.locus.mistake.Mistake;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.messages.Message;
import java.util.List;

/** A judged run. */
record TrialResult(
        Trial trial, Candidate.Output reply, Fault fault, Message message, List<Grade.NamedMistake> mistakes) {
    List<Mistake> codes() {
        return mistakes.stream().map(Grade.NamedMistake::code).toList();
    }
}
