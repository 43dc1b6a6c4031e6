package dev.locus.service.classroom;

import dev.locus.service.copies.SimilarAnswers;
import dev.locus.service.messages.Messages;
import dev.locus.service.platform.Platform;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Download;
import dev.locus.service.sheet.ResultsCsv;
import dev.locus.service.sheet.Sheet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is reported about a graded class.
 *
 * @param sheet the instructor's sheet filled in, or else a table of the results
 * @param files reads the files behind a result, for one thread
 * @param similar for the instructor alone
 */
public record ClassReport(
        ClassResults results,
        Platform platform,
        Download sheet,
        Function<ClassResults.Result, List<StudentFile>> files,
        List<SimilarAnswers> similar) {
    /** With a sheet, the results' students must have been seated in it. */
    public static ClassReport of(ClassResults results, Platform platform, @Nullable Sheet sheet, Messages messages) {
        Sheet.Filled filled = sheet == null
                ? new Sheet.Filled(ResultsCsv.write(results, messages), results)
                : sheet.fill(results, messages);
        return new ClassReport(filled.results(), platform, filled.download(), result -> List.of(), List.of());
    }

    public ClassReport with(
            Function<ClassResults.Result, List<StudentFile>> newFiles, List<SimilarAnswers> newSimilar) {
        return new ClassReport(results, platform, sheet, newFiles, newSimilar);
    }
}
