package dev.locus.service.platform;

import java.util.List;

/** Every platform that Locus knows, in the orders in which they are tried. */
public final class Platforms {
    /** For any other zip, folder or sheet. */
    public static final Platform PLAIN = new Plain();
    /** Moodle's sheet may be known only by its shape, so it comes after those that are known by their headings. */
    public static final List<Platform> BY_SHEET = List.of(new Blackboard(), new Canvas(), new Moodle(), PLAIN);
    /** The platforms whose names are the least likely to fit by accident come first. */
    static final List<Platform> BY_FILE_NAMES = List.of(new Moodle(), new Blackboard(), new Canvas());

    private Platforms() {}
}
