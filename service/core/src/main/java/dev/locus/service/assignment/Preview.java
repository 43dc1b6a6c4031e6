package dev.locus.service.assignment;

import dev.locus.Rendering;
import dev.locus.source.Dialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a student is shown of one variant of a question, beside its statement.
 *
 * @param dialect  in which a page edits the answer
 * @param target a picture of what is asked for, if there is one
 */
public record Preview(Dialect dialect, Rendering.@Nullable Picture target, List<OpenTest> tests, int hiddenTests) {
    public static final Preview NONE = new Preview(Dialect.STANDARD, null, List.of(), 0);

    /** It has a value, or a target, or neither if it must give nothing. */
    public record OpenTest(
            String name, String text, @Nullable Double value, Rendering.@Nullable Picture target) {}
}
