package dev.locus.service.drawing.compare;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.service.files.FileFormat;
import dev.locus.service.pictures.decode.Pictures;
import dev.locus.service.pictures.decode.Pixels;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Knows the picture that a class was shown, even after an editor has saved it without the marks that Locus leaves in
 * it. That picture is the reference itself, or else what the reference renders with no options.
 */
final class HandoutPixels {
    private record Fingerprint(int width, int height, int hash) {
        static Fingerprint of(Pixels pixels) {
            return new Fingerprint(pixels.width(), pixels.height(), Arrays.hashCode(pixels.rgb()));
        }
    }

    private final Function<Interpreter, Optional<byte[]>> file;
    // Most classes hand in no picture, so it is computed when first needed. Two isolates may both compute it.
    private volatile @Nullable Fingerprint fingerprint;

    private HandoutPixels(Function<Interpreter, Optional<byte[]>> file) {
        this.file = file;
    }

    static HandoutPixels ofPicture(byte[] picture) {
        return new HandoutPixels(interpreter -> Optional.of(picture));
    }

    static HandoutPixels ofProgram(Job job) {
        return new HandoutPixels(interpreter -> Optional.ofNullable(
                        interpreter.render(job, Look.DEFAULT).picture())
                .map(Rendering.Picture::bytes));
    }

    boolean matches(Interpreter interpreter, Pixels pixels) {
        if (fingerprint == null) {
            fingerprint = file.apply(interpreter)
                    .map(bytes -> Pictures.decode(bytes, FileFormat.of(bytes), interpreter.context()))
                    .map(decoded -> Fingerprint.of(decoded.pixels()))
                    .orElse(new Fingerprint(0, 0, 0));
        }
        return Fingerprint.of(pixels).equals(fingerprint);
    }
}
