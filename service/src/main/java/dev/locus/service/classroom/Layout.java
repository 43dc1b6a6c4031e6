package dev.locus.service.classroom;

import java.util.Locale;

/** The way in which a course platform names what it hands out. */
public enum Layout {
    MOODLE,
    CANVAS,
    BLACKBOARD,
    PLAIN;

    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
