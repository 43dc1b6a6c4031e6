package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import org.jspecify.annotations.Nullable;
import dev.locus.source.Span;
import dev.locus.semantic.Value;

/**
 * A call out of a compiled method, and what a lower tier would have kept at run time to know where it is.
 *
 * @param call the function or the generator that starts here, if any
 * @param action the statement that is carried out here, if any
 */
record Place(Activation frame, Debt debt, Span span, Value.@Nullable Call call, @Nullable Action action) {}
