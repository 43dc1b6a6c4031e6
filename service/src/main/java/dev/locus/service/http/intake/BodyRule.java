package dev.locus.service.http.intake;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.util.function.Supplier;

/**
 * The body that a request may have.
 *
 * @param weight the bytes of heap that each of its bytes takes until it is answered
 */
public record BodyRule(int limit, int weight, Supplier<Rejection> tooLarge) {
    public static final BodyRule NONE =
            new BodyRule(0, 0, () -> new Rejection(Problem.INVALID_REQUEST, "body.unwanted"));
}
