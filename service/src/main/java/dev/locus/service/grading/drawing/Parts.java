package dev.locus.service.grading.drawing;

import static java.util.Objects.requireNonNull;

import dev.locus.service.grading.figure.Outline;
import dev.locus.service.grading.model.Reading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The parts of a reference: its visible pieces, gathered as its {@code -- part:} lines say. */
final class Parts {
    private record Plan(String name, double weight, List<Integer> pieces) {}

    private final List<Plan> plans = new ArrayList<>();
    // A piece is always told by where it should be, also when it is measured in a variant.
    private final Map<Integer, Reading.Piece> right = new HashMap<>();

    Parts(Outline outline, Target plain) {
        Map<Integer, Plan> byHeading = new HashMap<>();
        for (Piece piece : plain.pieces) {
            right.put(piece.number(), Reading.Piece.right(piece.place(plain.ink)));
            int index = outline.headingOfPiece().get(piece.number());
            Plan plan = byHeading.get(index);
            if (plan == null || index == Outline.NONE) {
                Outline.Heading heading = index == Outline.NONE
                        ? new Outline.Heading("", 1)
                        : outline.headings().get(index);
                plan = new Plan(heading.name(), heading.weight(), new ArrayList<>());
                plans.add(plan);
                byHeading.put(index, plan);
            }
            plan.pieces().add(piece.number());
        }
        if (plans.stream().allMatch(plan -> plan.weight() == 0)) {
            plans.replaceAll(plan -> new Plan(plan.name(), 1, plan.pieces()));
        }
    }

    /** Whether the reference itself shows this piece. A variant may show one that it hides. */
    boolean has(Piece piece) {
        return right.containsKey(piece.number());
    }

    /** The reading of a piece that is drawn as it should be. */
    Reading.Piece right(Piece piece) {
        return requireNonNull(right.get(piece.number()));
    }

    /** Gathers readings, by the numbers of their pieces, into parts. A part that has none is left out. */
    List<Reading.Part> gather(Map<Integer, Reading.Piece> readings) {
        List<Reading.Part> parts = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            Plan plan = plans.get(i);
            List<Reading.Piece> pieces = plan.pieces().stream()
                    .flatMap(number -> Stream.ofNullable(readings.get(number)))
                    .toList();
            if (!pieces.isEmpty()) {
                parts.add(new Reading.Part(i + 1, plan.name(), plan.weight(), pieces));
            }
        }
        return parts;
    }
}
