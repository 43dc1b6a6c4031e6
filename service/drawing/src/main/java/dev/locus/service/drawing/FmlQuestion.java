package dev.locus.service.drawing;

import dev.locus.Job;
import dev.locus.service.archive.Entry;
import dev.locus.service.assignment.Fingerprint;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.assignment.QuestionDefinition;
import dev.locus.service.assignment.Variant;
import dev.locus.service.drawing.fingerprint.FingerprintBuilder;
import dev.locus.service.runs.Isolates;
import java.util.Optional;

/** What the questions that an FML program answers have in common. */
interface FmlQuestion extends QuestionDefinition {
    @Override
    default Relevance relevance(Entry file) {
        return switch (file.kind()) {
            case PROGRAM -> Relevance.ANSWER;
            case PICTURE -> Relevance.SUBSTITUTE;
            case ARCHIVE, SHEET, OTHER -> Relevance.NONE;
        };
    }

    @Override
    default String extension() {
        return "fml";
    }

    @Override
    default Optional<Fingerprint> fingerprint(Isolates isolates, String answer, Variant given) {
        Job job = Job.of(answer);
        return Optional.of(isolates.run(interpreter -> FingerprintBuilder.of(
                interpreter,
                job.with(job.limits().withTimeMs(PreparedAssignment.BACKSTOP_MS)),
                given.values().values())));
    }
}
