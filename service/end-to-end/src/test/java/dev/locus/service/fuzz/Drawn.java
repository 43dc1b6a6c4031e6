package dev.locus.service.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ar.com.hjg.pngj.PngReader;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.actuator.Viewport;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;

/** The ways of making a picture, and what holds for each. */
final class Drawn {
    static final List<Viewport> VIEWPORTS = List.of(
            Viewport.window(64, 48).fitted(),
            Viewport.window(130, 70),
            Viewport.window(1, 1).fitted(),
            Viewport.window(3, 200).fitted(),
            Viewport.window(1, 1),
            Viewport.AUTOMATIC);
    static final List<Look> LOOKS = Stream.of(Look.Format.values())
            .flatMap(format -> Stream.of(Look.YAxis.values())
                    .flatMap(axis -> Stream.of(Look.Style.values()).map(style -> new Look(style, axis, format))))
            .toList();

    private Drawn() {}

    static void check(Rendering.Picture picture) {
        if (picture.look().format() == Look.Format.SVG) {
            String svg = new String(picture.bytes(), UTF_8);
            assertFalse(svg.contains("NaN") || svg.contains("Infinity"), svg);
            assertTrue(svg.strip().endsWith("</svg>"), svg);
        } else {
            PngReader png = new PngReader(new ByteArrayInputStream(picture.bytes()));
            assertEquals(picture.frame().width(), png.imgInfo.cols);
            assertEquals(picture.frame().height(), png.imgInfo.rows);
            png.readRow(png.imgInfo.rows - 1);
            png.end();
        }
    }
}
