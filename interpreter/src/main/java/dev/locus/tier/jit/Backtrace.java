package dev.locus.tier.jit;

import dev.locus.runtime.CallStack;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Run;
import dev.locus.semantic.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Finds where compiled code is when its run must stop. It keeps no frames as it goes. But each of its calls has the number of
 * its {@link Place} as its line number, so the Java stack tells the FML calls in progress at no cost until then.
 */
final class Backtrace {
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.SHOW_HIDDEN_FRAMES);
    private static final String CLASS = UnitCompiler.NAME.replace('/', '.');

    // The innermost first.
    private final List<Place> places = new ArrayList<>();

    Backtrace(Place[] all) {
        WALKER.walk(frames -> {
            for (Iterator<StackWalker.StackFrame> each = frames.iterator(); ; ) {
                StackWalker.StackFrame frame = each.next();
                if (frame.getClassName().startsWith(CLASS)) {
                    places.add(all[frame.getLineNumber() - 1]);
                    if (frame.getMethodName().equals(UnitCompiler.ENTER)) {
                        return places;
                    }
                }
            }
        });
    }

    Place innermost() {
        return places.get(0);
    }

    /** Puts the calls on the run's stack, so that a frame of the innermost method is the running one. */
    void restore(Run run, Frame[] given, Activation running) {
        for (int i = places.size() - 1; i > 0; i--) {
            descend(run, given, places.get(i).frame());
            Value.Call call = places.get(i).call();
            if (call != null) {
                push(run, call.routine(), call.site());
            } else if (places.get(i).errand() == Place.Errand.YIELD) {
                run.stack().running = run.stack().frames[run.stack().running].caller;
            }
        }
        descend(run, given, running);
    }

    private static void descend(Run run, Frame[] given, Activation frame) {
        Activation.Receiver receiver = frame.receiver();
        if (frame.isGiven()) {
            run.stack().running = given[frame.level()].depth;
        } else if (receiver != null) {
            descend(run, given, receiver.frame());
            push(run, frame.routine().index(), receiver.site());
        }
    }

    private static void push(Run run, int routine, int site) {
        CallStack stack = run.stack();
        stack.running = stack.push(run.program().routines().get(routine), site, new double[0]).depth;
    }
}
