package dev.locus.actuator;

/** How a picture is made from its points. */
public record Look(Style style, YAxis yAxis, Format format) {
    public static final Look DEFAULT = new Look(Style.DOTS, YAxis.DOWN, Format.PNG);

    /** Whether a loop's points are joined. */
    public enum Style {
        DOTS,
        SMOOTH
    }

    /** {@code UP} mirrors the finished picture. */
    public enum YAxis {
        DOWN,
        UP
    }

    /** The kind of file. */
    public enum Format {
        PNG("image/png"),
        SVG("image/svg+xml");

        public final String mediaType;

        Format(String mediaType) {
            this.mediaType = mediaType;
        }
    }
}
