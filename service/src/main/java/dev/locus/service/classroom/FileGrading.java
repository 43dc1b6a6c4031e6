package dev.locus.service.classroom;

import dev.locus.service.archive.Entry;
import dev.locus.service.archive.InnerArchives;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.picture.Pictures;
import dev.locus.service.messages.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads one student's files and grades them. A file that fails gets an inconclusive grade, and spoils nothing else. */
record FileGrading(InnerArchives archives) {
    private static final Logger LOG = LoggerFactory.getLogger(FileGrading.class);

    Grade grade(Entry file, BigDecimal maxScore, Function<byte[], Grade> grader) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        } else if (file.fault() != null) {
            return Grade.inconclusive(maxScore, file.fault());
        } else if (file.size() > Pictures.MAX_BYTES) {
            return Grade.inconclusive(maxScore, Message.of("entry.too.large", Pictures.MAX_BYTES >> 20));
        }
        try {
            return grader.apply(file.content().read(archives));
        } catch (IOException e) {
            return Grade.inconclusive(maxScore, Message.of("entry.damaged"));
        } catch (Rejection rejection) {
            return Grade.inconclusive(maxScore, rejection.detail());
        } catch (RuntimeException e) {
            return failed(maxScore, e);
        }
    }

    static Grade failed(BigDecimal maxScore, Exception cause) {
        LOG.error("Could not grade a submission", cause);
        return Grade.inconclusive(maxScore, Message.of("class.failed"));
    }
}
