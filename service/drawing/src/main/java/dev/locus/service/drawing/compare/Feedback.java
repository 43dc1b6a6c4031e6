package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Message;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.pictures.ink.Regions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Says what differs between a drawing and the reference, and where. */
final class Feedback {
    static final int MOST_LINES = 5;
    private static final int MOST_REGIONS = 3;
    // Less than this is the rounding of a right drawing.
    private static final double LEAST_SHARE = 0.005;
    private static final double LEAST_REGION = 0.1;

    private Feedback() {}

    static Measurement.Differences of(ScoredMatch scored, Function<Mask, List<Integer>> linesThatDrew) {
        Match match = scored.match();
        Message stray = null;
        List<Integer> lines = List.of();
        double strayShare =
                (double) scored.stray().count() / Math.max(1, match.drawing().count());
        if (strayShare >= LEAST_SHARE) {
            lines = linesThatDrew.apply(scored.stray());
            String key = lines.isEmpty()
                    ? "feedback.stray"
                    : lines.size() == 1 ? "feedback.stray.line" : "feedback.stray.lines";
            stray = Message.of(key, Points.percent(strayShare), lines);
        }
        List<Message> others = new ArrayList<>();
        double explained = (double) (match.missing().count() - scored.missing().count())
                / Math.max(1, match.coverage().asked().count());
        double missingShare = 1 - match.likeness().coverage() - explained;
        if (missingShare >= LEAST_SHARE) {
            others.add(missing(scored.missing(), missingShare));
        }
        if (1 - match.likeness().colour() >= LEAST_SHARE) {
            others.add(Message.of(
                    "feedback.colour", Points.percent(1 - match.likeness().colour())));
        }
        if (!match.likeness().rightBackground()) {
            others.add(Message.of("feedback.background"));
        }
        return new Measurement.Differences(stray, others, lines);
    }

    static Message region(Box box) {
        return Message.of(
                "feedback.region",
                (box.left() + box.right()) / 2,
                (box.top() + box.bottom()) / 2,
                box.width(),
                box.height());
    }

    /** How far ink lies from its place, in each direction in which it does. */
    static List<Message> moves(double right, double down) {
        long dx = Math.round(right);
        long dy = Math.round(down);
        List<Message> moves = new ArrayList<>();
        if (dx != 0) {
            moves.add(Message.of(dx > 0 ? "shift.right" : "shift.left", Math.abs(dx)));
        }
        if (dy != 0) {
            moves.add(Message.of(dy > 0 ? "shift.down" : "shift.up", Math.abs(dy)));
        }
        return moves;
    }

    private static Message missing(Mask missing, double share) {
        int count = missing.count();
        List<Message> places = Regions.of(missing).stream()
                .filter(region -> region.pixels() >= LEAST_REGION * count)
                .limit(MOST_REGIONS)
                .map(region -> region(region.bounds()))
                .toList();
        return Message.of(
                places.isEmpty() ? "feedback.missing.scattered" : "feedback.missing", Points.percent(share), places);
    }
}
