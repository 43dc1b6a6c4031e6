package dev.locus.service.drawing.compare;

import dev.locus.actuator.Raster;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.pictures.ink.Regions;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Outlines} of a submission, a statement at a time. */
final class Outliner extends Tracer {
    // A wider pen makes blots, not lines. The share is of the figure's size.
    private static final int THICKEST_PEN = 15;
    private static final double THICKEST_SHARE = 0.125;

    private static final int LEAST_AREA = 12;
    private static final int OTHER_COLOUR = 48;
    // Part lines inside a function can make a run change its piece without end.
    private static final int MOST_LAYERS = 256;

    private static final double MOST_OF_A_RIM = 0.55;
    private static final double NEARLY_ALL = 0.9;
    private static final int REACH = 3;

    private final Target target;
    private final RunContext context;
    private final int thickest;
    /** Where the reference uses each of its pens, the widest first. */
    private final NavigableMap<Integer, Mask> pens = new TreeMap<>(Comparator.reverseOrder());

    // The statement in progress, as it is drawn and with the reference's pen.
    private final Raster drawn;
    private final Raster thin;
    private int widestThinned;
    private Mask.@Nullable Pixel last;

    private final Raster strokes;
    private final Raster rims;
    private final Raster thickened;
    private final List<Mask> layers = new ArrayList<>();
    private final List<Filling> fillings = new ArrayList<>();

    Outliner(Target target, RunContext context) {
        super(context);
        this.target = target;
        this.context = context;
        thickest = Math.max(THICKEST_PEN, (int) (THICKEST_SHARE * target.ink.span()));
        for (Piece piece : target.pieces) {
            int diameter = piece.landmarks().samples.stream()
                    .mapToInt(sample -> sample.pen().diameter())
                    .max()
                    .orElse(1);
            pens.merge(diameter, piece.runs().mask().grown(target.tolerance), Mask::or);
        }
        drawn = new Raster(Ink.PLANE, context);
        thin = new Raster(Ink.PLANE, context);
        strokes = new Raster(Ink.PLANE, context);
        rims = new Raster(Ink.PLANE, context);
        thickened = new Raster(Ink.PLANE, context);
    }

    /** If this is false, no part of some thin ink is a filling. It takes no run of the program. */
    static boolean mayBeFilled(Mask ink, Target target) {
        return closed(ink).shrunk(Filling.RIM + 1).count() >= LEAST_AREA
                || Filling.piecesReached(ink, target).findAny().isPresent();
    }

    private static Mask closed(Mask ink) {
        return ink.grown(1).shrunk(1);
    }

    @Override
    public void piece(int number) {
        super.piece(number);
        if (layers.size() < MOST_LAYERS) {
            endLayer();
        }
    }

    @Override
    void paint(int x, int y) {
        int diameter = pen.diameter();
        Mask.Pixel from =
                last != null && diameter > 1 && Math.hypot(x - last.x(), y - last.y()) <= diameter ? last : null;
        last = new Mask.Pixel(x, y);
        put(drawn, x, y, diameter);
        int wanted = diameter == 1 ? 1 : penAt(x, y);
        // A lone dot away from every curve is a disc, and a dot in the background's colour is an eraser.
        boolean isStroke = (from != null || target.near.has(x, y)) && pen.rgb() != pen.background();
        if (diameter <= wanted || diameter > thickest || !isStroke || fits(x, y, diameter / 2)) {
            put(thin, x, y, diameter);
            return;
        }
        widestThinned = Math.max(widestThinned, diameter);
        // Thick dots that touch make a line, which thin ones at the same places would not.
        Mask.Pixel start = from == null ? last : from;
        int steps = Math.max(1, Math.max(Math.abs(x - start.x()), Math.abs(y - start.y())));
        for (int i = 1; i <= steps; i++) {
            int column = start.x() + Math.round((float) (x - start.x()) * i / steps);
            int row = start.y() + Math.round((float) (y - start.y()) * i / steps);
            put(thin, column, row, wanted);
            put(thickened, column, row, wanted);
        }
    }

    @Override
    void clear() {
        Stream.of(drawn, thin, strokes, rims, thickened).forEach(Raster::clear);
        layers.clear();
        fillings.clear();
    }

    /** Empty if there was nothing to undo. */
    Optional<Outlines> finish() {
        endLayer();
        if (fillings.isEmpty() && thickened.usedArea().isEmpty()) {
            return Optional.empty();
        }
        // Where a filling has an outline of its own, that is what is compared.
        Mask allRims =
                withoutFloods(Ink.of(rims, pen.background(), Ink.COLOUR_SLACK).pixels());
        copy(
                rims,
                allRims.without(Ink.of(strokes, pen.background(), Ink.COLOUR_SLACK)
                        .pixels()
                        .grown(Filling.RIM + 1)),
                strokes);
        Ink ink = Ink.of(strokes, pen.background(), Ink.COLOUR_SLACK);
        List<Piece> statements = layers.stream()
                .map(ink.pixels()::and)
                .filter(layer -> layer.count() > 0)
                .map(Piece::of)
                .toList();
        return Optional.of(new Outlines(ink, new TracedInk(ink.pixels(), statements), Mask.of(thickened), allRims))
                .filter(found -> ink.count() > 0 && found.thickened().count() + allRims.count() > 0);
    }

    /**
     * The edge of a flood can lie on an axis or a frame. So a filling's rim counts only if the rest of the answer shows as
     * much of the figure as the filling would get away with: what it covers up, and its rim if that is mostly astray.
     */
    private Mask withoutFloods(Mask allRims) {
        Mask lines = Ink.of(strokes, pen.background(), Ink.COLOUR_SLACK).pixels();
        Mask figure = target.ink.pixels();
        Mask missing = figure.without(lines.or(allRims).grown(target.tolerance));
        Mask kept = allRims;
        for (Filling filling : fillings) {
            context.check();
            Mask rim = filling.rim().grown(target.tolerance);
            boolean isAstray = filling.rim().and(target.near).count()
                    < MOST_OF_A_RIM * filling.rim().count();
            int onRim = figure.and(rim).count();
            int shown = figure.count() - missing.count() - onRim;
            int unshown = missing.and(filling.area()).count() + (isAstray ? onRim : 0);
            if (unshown > Math.max(LEAST_AREA, shown)) {
                kept = kept.without(filling.rim());
            }
        }
        return kept;
    }

    private int penAt(int x, int y) {
        return pens.entrySet().stream()
                .filter(each -> each.getValue().has(x, y))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(pens.lastKey());
    }

    private boolean fits(int x, int y, int radius) {
        return target.near.has(x - radius, y)
                && target.near.has(x + radius, y)
                && target.near.has(x, y - radius)
                && target.near.has(x, y + radius);
    }

    private void put(Raster raster, int x, int y, int diameter) {
        raster.setInk(Raster.OPAQUE | pen.rgb());
        if (diameter == 1) {
            raster.run(y, x, x);
        } else {
            shape.trace(x, y, diameter, Ink.PLANE, raster::run);
        }
    }

    private void endLayer() {
        context.check();
        Mask all = Mask.of(drawn);
        if (all.count() > 0) {
            Filling solid = Filling.ofAreas(filledAreas(all), all);
            Mask thinned = widestThinned == 0 ? all : Mask.of(thin);
            Filling filling = solid.leavesMuchStray(thinned, target)
                    ? Filling.ofPiece(all, target).orElse(solid)
                    : solid;
            Mask areas = filling.area();
            Mask rim = filling.rim();
            Mask lines = thinned.without(areas);
            // Filling in a part takes nothing from the parts inside it. Any other area hides what lies below.
            if (2 * rim.and(target.near).count() < rim.count()) {
                areas.forEachRun((y, left, right) -> Stream.of(strokes, rims).forEach(below -> {
                    below.setInk(0);
                    below.run(y, left, right);
                }));
            }
            copy(thin, lines, strokes);
            copy(drawn, rim, rims);
            layers.add(lines.or(rim));
            if (rim.count() > 0) {
                fillings.add(filling);
            }
        }
        drawn.clear();
        thin.clear();
        widestThinned = 0;
        last = null;
    }

    /** The areas of one colour that are wider than the pen, pinholes and all, where the reference has no such area. */
    private Mask filledAreas(Mask all) {
        int depth = widestThinned / 2 + Filling.RIM + 1;
        Mask closed = closed(all);
        Mask cores = closed.shrunk(depth);
        if (cores.count() < LEAST_AREA) {
            return Mask.EMPTY;
        }
        cores = cores.without(colourEdges(all).grown(depth));
        Mask wanted = new Mask(cores.box());
        for (Regions.Region region : Regions.of(cores)) {
            Mask core = cores.within(region.bounds());
            if (region.pixels() >= LEAST_AREA && core.and(target.near).count() < NEARLY_ALL * core.count()) {
                wanted.add(core);
            }
        }
        // A square of that depth does not reach into a corner or follow a curve, so it is grown a little more.
        return wanted.grown(depth + REACH).and(closed);
    }

    private Mask colourEdges(Mask all) {
        Mask edges = new Mask(all.box());
        all.forEach((x, y) -> {
            if ((all.has(x + 1, y) && differ(x, y, x + 1, y)) || (all.has(x, y + 1) && differ(x, y, x, y + 1))) {
                edges.addRun(y, x, x);
            }
        });
        return edges;
    }

    private boolean differ(int x, int y, int otherX, int otherY) {
        return Ink.distance(drawn.at(x, y) & ~Raster.OPAQUE, drawn.at(otherX, otherY) & ~Raster.OPAQUE) > OTHER_COLOUR;
    }

    private static void copy(Raster from, Mask pixels, Raster to) {
        pixels.forEach((x, y) -> to.put(x, y, from.at(x, y)));
    }
}
