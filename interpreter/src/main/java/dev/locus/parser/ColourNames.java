package dev.locus.parser;

import static java.util.Map.entry;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The 16 basic CSS colours and six more, with their CSS values. */
public final class ColourNames {
    public static final Map<String, Integer> RGB = Collections.unmodifiableMap(new TreeMap<>(Map.ofEntries(
            entry("black", 0x000000),
            entry("silver", 0xC0C0C0),
            entry("gray", 0x808080),
            entry("white", 0xFFFFFF),
            entry("maroon", 0x800000),
            entry("red", 0xFF0000),
            entry("purple", 0x800080),
            entry("fuchsia", 0xFF00FF),
            entry("green", 0x008000),
            entry("lime", 0x00FF00),
            entry("olive", 0x808000),
            entry("yellow", 0xFFFF00),
            entry("navy", 0x000080),
            entry("blue", 0x0000FF),
            entry("teal", 0x008080),
            entry("aqua", 0x00FFFF),
            entry("cyan", 0x00FFFF),
            entry("magenta", 0xFF00FF),
            entry("orange", 0xFFA500),
            entry("pink", 0xFFC0CB),
            entry("brown", 0xA52A2A),
            entry("grey", 0x808080))));

    private ColourNames() {}
}
