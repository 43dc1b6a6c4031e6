package dev.locus.semantic;

import java.util.BitSet;

/** What the body of a loop that {@link Action.For#isCurve} does with the slots of its frame. */
public final class Uses {
    public final BitSet read = new BitSet();
    public final BitSet assigned = new BitSet();
    private boolean isCostly;

    public Uses(Action.For curve) {
        for (Action action : curve.body()) {
            if (action instanceof Action.Assign assign) {
                note(assign.value());
                assigned.set(assign.slot());
            } else if (action instanceof Action.Draw draw) {
                note(draw.x());
                note(draw.y());
            }
        }
    }

    /** Whether it calls a function, or a built-in that takes much longer than an operator. */
    public boolean isCostly() {
        return isCostly;
    }

    private void note(Value value) {
        if (value instanceof Value.Slot slot) {
            read.set(slot.index());
        } else if (value instanceof Value.Unary unary) {
            isCostly |= unary.primitive().isCostly();
        } else if (value instanceof Value.Chain chain) {
            isCostly |= chain.links().stream().anyMatch(link -> link.primitive().isCostly() && !link.isSquare());
        }
        isCostly |= value instanceof Value.Call;
        value.operands().forEach(this::note);
    }
}
