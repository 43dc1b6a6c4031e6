package dev.locus.service.platform;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * The student that a file belongs to, according to the file's name.
 *
 * @param attachment the platform's number for the file, if it has one
 * @param receipt whether the platform wrote the file itself
 * @param attempt when the attempt that the file belongs to was handed in, if the platform dates it
 * @param late whether the file's name says that the work came late
 */
public record Attribution(
        Platform platform,
        String id,
        String name,
        @Nullable String attachment,
        boolean receipt,
        @Nullable LocalDateTime attempt,
        boolean late) {
    public Attribution(Platform platform, String id, String name) {
        this(platform, id, name, null, false, null, false);
    }

    /** For a student whom no platform names. */
    public static Attribution plain(String name) {
        return new Attribution(Platforms.PLAIN, name, name);
    }
}
