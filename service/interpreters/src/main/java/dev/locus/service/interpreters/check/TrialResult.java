package dev.locus.service.interpreters.check;

import dev.locus.mistake.Mistake;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import java.util.List;

/** One run of a trial, and what was wrong with it. */
record TrialResult(
        Trial trial, StudentInterpreter.Output reply, Fault fault, Message message, List<Grade.NamedMistake> mistakes) {
    List<Mistake> codes() {
        return mistakes.stream().map(mistake -> Mistake.valueOf(mistake.code())).toList();
    }
}
