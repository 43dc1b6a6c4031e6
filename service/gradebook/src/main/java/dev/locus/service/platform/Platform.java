package dev.locus.service.platform;

import dev.locus.service.archive.Entry;
import dev.locus.service.sheet.SheetFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** A course platform: how it names the files in its zip, lays out its sheet, and takes pages of feedback back. */
public interface Platform extends SheetFormat {

    /** The platform's name in the JSON report of a class. */
    default String name() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** Looks at all the names of an archive, and gives the function that finds each file's owner. */
    Function<Entry, Optional<Attribution>> owners(List<Entry> files);

    /** The name that a student gave a file, without what the platform put before it. */
    default String ownName(String fileName) {
        return fileName;
    }

    /** The path of a student's page, without its extension. {@code safeName} is fit to be a file's name. */
    default String page(Attribution owner, String safeName) {
        return safeName.matches("(?i)con|prn|aux|nul|(com|lpt)\\d") ? safeName + "_" : safeName;
    }
}
