package dev.locus.trace;

import dev.locus.runtime.Frame;
import dev.locus.runtime.Run;
import dev.locus.semantic.Action;
import dev.locus.tier.walker.Walker;
import java.util.Arrays;
import java.util.OptionalLong;

/** Finds the event that draws a run's point of a given number, and ends the run there. */
public final class PointEvent {
    private final long point;
    // The calls in a draw's coordinates have events of their own, so each frame's latest event is remembered.
    private long[] latest = new long[1];
    private long events;
    private long found = -1;

    /** Points are numbered from 1. */
    public PointEvent(long point) {
        this.point = point;
    }

    public OptionalLong index() {
        return found < 0 ? OptionalLong.empty() : OptionalLong.of(found);
    }

    public Walker.Observer observerOf(Run run) {
        return new Walker.Observer() {
            @Override
            public void before(Action action, Frame frame) {
                if (frame.depth >= latest.length) {
                    latest = Arrays.copyOf(latest, 2 * frame.depth);
                }
                latest[frame.depth] = events++;
            }

            @Override
            public void after(Action action, Frame frame) {
                if (run.pen().points() >= point) {
                    found = latest[frame.depth];
                    throw new Enough();
                }
            }

            @Override
            public boolean canMiss(long statements, long points) {
                return run.pen().points() + points < point;
            }

            @Override
            public void missed(long statements) {
                events += statements;
            }
        };
    }
}
