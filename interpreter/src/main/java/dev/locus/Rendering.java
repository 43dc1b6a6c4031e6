package dev.locus;

import dev.locus.actuator.Box;
import org.jspecify.annotations.Nullable;

/** The result of rendering. It has a picture exactly if it has no error. */
public record Rendering(Outcome outcome, @Nullable Picture picture) {
    /** A PNG, and the part of the plane that it shows. */
    @SuppressWarnings("ArrayRecordComponent") // The bytes go to a socket or a file, and are never compared.
    public record Picture(byte[] png, Box frame) {}
}
