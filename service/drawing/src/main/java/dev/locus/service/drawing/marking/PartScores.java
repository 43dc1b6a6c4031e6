package dev.locus.service.drawing.marking;

import dev.locus.service.messages.Message;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a drawing compares with the reference, part by part.
 *
 * @param parts only one, if the figure is scored as a whole
 * @param tidiness the share of the drawing's ink that belongs to a part, or is drawn in place of one
 */
public record PartScores(Measurement.Likeness whole, List<Part> parts, double tidiness) {
    static final Message EVERYWHERE = Message.of("part.whole");

    /** {@code name} is empty if the reference gives none, and the part is then told by its number and its place. */
    public record Part(int number, String name, double weight, List<Piece> pieces) {}

    /**
     * What one statement of the reference drew, and how the submission compares with it.
     *
     * @param place where it lies in the picture
     * @param coverage the share of its ink that the submission has
     * @param path the share that the submission would have with a finer step
     * @param hole where the largest missing stretch is, if it is partly drawn
     * @param nearMiss how the submission's ink is moved, turned or resized from it, if only a little
     * @param colour the share of it that has the right colour
     * @param colours a wrong colour that it has, and the right one
     */
    public record Piece(
            Message place,
            double coverage,
            double path,
            @Nullable Message hole,
            @Nullable Message nearMiss,
            double colour,
            @Nullable Message colours) {
        public static Piece right(Message place) {
            return new Piece(place, 1, 1, null, null, 1, null);
        }
    }

    /** The whole figure as one part, which is weighed by its ink. */
    public static PartScores asOne(Measurement.Likeness whole) {
        Piece piece = new Piece(EVERYWHERE, whole.coverage(), whole.coverage(), null, null, whole.colour(), null);
        return new PartScores(whole, List.of(new Part(1, "", 1, List.of(piece))), whole.precision());
    }

    /** Such a part has no place to name, so the student is told where ink is missing or stray instead. */
    public boolean isOneFigure() {
        return pieces().anyMatch(piece -> piece.place().equals(EVERYWHERE));
    }

    /** How much of the figure is in the right place, whatever its colours and its step. */
    public double shape() {
        return tidiness * mean(Piece::path);
    }

    /** The pieces of a part weigh the same, and the parts as the reference says. */
    double mean(ToDoubleFunction<Piece> value) {
        double sum = 0;
        double weights = 0;
        for (Part part : parts) {
            sum += part.weight()
                    * part.pieces().stream().mapToDouble(value).average().orElse(0);
            weights += part.weight();
        }
        return weights > 0 ? sum / weights : 0;
    }

    public Stream<Piece> pieces() {
        return parts.stream().flatMap(part -> part.pieces().stream());
    }
}
