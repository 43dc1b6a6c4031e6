package dev.locus.service.platform;

import org.jspecify.annotations.Nullable;

/**
 * The student that a file belongs to, according to the file's name.
 *
 * @param attachment the platform's number for the file, if it has one
 * @param receipt whether the platform wrote the file itself
 */
public record Owner(
        Platform platform, String id, String name, @Nullable String attachment, boolean receipt) {
    public Owner(Platform platform, String id, String name) {
        this(platform, id, name, null, false);
    }
}
