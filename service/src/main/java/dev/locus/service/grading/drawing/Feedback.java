package dev.locus.service.grading.drawing;

import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.ink.Regions;
import dev.locus.service.messages.Message;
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

    static List<Message> of(Match match, Function<Mask, List<Integer>> linesThatDrew) {
        List<Message> feedback = new ArrayList<>();
        Mask stray = match.stray();
        double strayShare = (double) stray.count() / match.drawing().count();
        if (strayShare >= LEAST_SHARE) {
            List<Integer> lines = linesThatDrew.apply(stray);
            String key = lines.isEmpty()
                    ? "feedback.stray"
                    : lines.size() == 1 ? "feedback.stray.line" : "feedback.stray.lines";
            feedback.add(Message.of(key, percent(strayShare), lines));
        }
        if (1 - match.likeness().coverage() >= LEAST_SHARE) {
            feedback.add(missing(match));
        }
        if (1 - match.likeness().colour() >= LEAST_SHARE) {
            feedback.add(
                    Message.of("feedback.colour", percent(1 - match.likeness().colour())));
        }
        if (!match.likeness().rightBackground()) {
            feedback.add(Message.of("feedback.background"));
        }
        return feedback;
    }

    private static Message missing(Match match) {
        int missing = match.missing().count();
        List<Message> places = Regions.of(match.missing()).stream()
                .filter(region -> region.pixels() >= LEAST_REGION * missing)
                .limit(MOST_REGIONS)
                .map(Regions.Region::bounds)
                .map(box -> Message.of(
                        "feedback.region",
                        (box.left() + box.right()) / 2,
                        (box.top() + box.bottom()) / 2,
                        box.width(),
                        box.height()))
                .toList();
        return Message.of(
                places.isEmpty() ? "feedback.missing.scattered" : "feedback.missing",
                percent(1 - match.likeness().coverage()),
                places);
    }

    private static long percent(double share) {
        return Math.round(100 * share);
    }
}
