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
    public static BodyRule upTo(int limit, int weight) {
        return new BodyRule(
                limit, weight, () -> new Rejection(Problem.REQUEST_TOO_LARGE, "body.too.large.kib", limit >> 10));
    }

    public static final BodyRule NONE =
            new BodyRule(0, 0, () -> new Rejection(Problem.INVALID_REQUEST, "body.unwanted"));
}
