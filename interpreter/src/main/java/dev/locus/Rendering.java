package dev.locus;

import dev.locus.actuator.Box;
import dev.locus.actuator.Fit;
import dev.locus.actuator.Look;
import org.jspecify.annotations.Nullable;

/** The result of rendering. It has a picture exactly if it has no error. */
public record Rendering(Outcome outcome, @Nullable Picture picture) {
    /**
     * A PNG or an SVG.
     *
     * @param frame the part of the plane that it shows, after the fit
     */
    @SuppressWarnings("ArrayRecordComponent") // The bytes go to a socket or a file, and are never compared.
    public record Picture(byte[] bytes, Box frame, Fit fit, Look look) {
        /** The column of the picture at which the plane's (0, 0) lies. */
        public long originX() {
            return (long) (fit.x(0) - frame.left());
        }

        public long originY() {
            return (long) (look.yAxis() == Look.YAxis.UP ? frame.bottom() - fit.y(0) : fit.y(0) - frame.top());
        }
    }
}
