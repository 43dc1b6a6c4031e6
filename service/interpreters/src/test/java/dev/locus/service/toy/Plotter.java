package dev.locus.service.toy;

import java.util.Set;

/** Runs statements, printing each point as a square of whole pixels. */
final class Plotter {
    private final Set<Fault> faults;
    private final int dotWidth;
    private final StringBuilder out;
    private double originX;
    private double originY;
    private double scaleX = 1;
    private double scaleY = 1;
    private double rot;
    private double t;

    Plotter(Set<Fault> faults, int dotWidth, StringBuilder out) {
        this.dotWidth = dotWidth;
        this.faults = faults;
        this.out = out;
        if (faults.contains(Fault.WRONG_DEFAULTS)) {
            scaleX = 0;
            scaleY = 0;
        }
    }

    void run(ToyParser.Sentence statement) throws Rejection {
        double[] values =
                statement.parts().stream().mapToDouble(part -> part.value(t)).toArray();
        switch (statement.start().kind()) {
            case "ORIGIN" -> {
                originX = values[0];
                originY = values[1];
            }
            case "SCALE" -> {
                scaleX = values[0];
                scaleY = values[1];
            }
            case "ROT" -> rot = faults.contains(Fault.ANGLE_IN_DEGREES) ? Math.toRadians(values[0]) : values[0];
            default -> loop(statement, values[0], values[1], values[2]);
        }
    }

    private void loop(ToyParser.Sentence statement, double from, double to, double step) throws Rejection {
        if (step <= 0 && from <= to) {
            throw new Rejection(statement.start().line(), "the step must be positive");
        }
        t = from;
        for (int i = 1; faults.contains(Fault.LOOP_STOPS_EARLY) ? t < to : t <= to; i++) {
            // A planted fault in the parser can make a loop endless, and tests run this without a time limit.
            if (i > 100_000) {
                throw new Rejection(statement.start().line(), "too many points");
            }
            plot(statement.parts().get(3).value(t), statement.parts().get(4).value(t));
            t = from + i * step;
        }
    }

    private void plot(double x, double y) {
        Spot spot = new Spot(x, y);
        if (faults.contains(Fault.TRANSLATE_FIRST)) {
            spot = turn(scale(move(spot)));
        } else if (faults.contains(Fault.ROTATE_BEFORE_SCALE)) {
            spot = move(scale(turn(spot)));
        } else {
            spot = move(turn(scale(spot)));
        }
        if (Double.isFinite(spot.x()) && Double.isFinite(spot.y())) {
            for (int i = 0; i < dotWidth * dotWidth; i++) {
                long column = (long) spot.x() + i % dotWidth;
                long row = (long) spot.y() + i / dotWidth;
                out.append("(" + column + ", " + row + ")\n");
            }
        }
    }

    private Spot scale(Spot spot) {
        return new Spot(spot.x() * scaleX, spot.y() * scaleY);
    }

    private Spot turn(Spot spot) {
        double cos = Math.cos(rot);
        double sin = Math.sin(faults.contains(Fault.ANGLE_REVERSED) ? -rot : rot);
        return new Spot(spot.x() * cos + spot.y() * sin, spot.y() * cos - spot.x() * sin);
    }

    private Spot move(Spot spot) {
        return new Spot(originX + spot.x(), faults.contains(Fault.Y_UPWARDS) ? originY - spot.y() : originY + spot.y());
    }

    private record Spot(double x, double y) {}
}
