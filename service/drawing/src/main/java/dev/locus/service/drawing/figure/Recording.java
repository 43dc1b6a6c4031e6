package dev.locus.service.drawing.figure;

import dev.locus.Interpreter;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The events of a {@link FigureSink}, packed into bytes. Handouts hold these bytes, so their meaning must never change.
 *
 * <p>Each event is one byte and its arguments. A point is its distance from the point before, in 64ths of a pixel: two
 * bytes, two ints if the event has the bit {@code FAR}, and nothing if it has {@code NOWHERE}. A setting is its index in
 * {@code ops}, then a byte for each channel of a colour, or a double for each other argument.
 *
 * @param ops the operations as they were numbered when it was recorded
 */
@SuppressWarnings("ArrayRecordComponent") // Recordings are never compared.
public record Recording(byte[] events, List<Op> ops) implements Figure {
    /** About four million points. With its picture, a handout then stays within the limit for pictures. */
    public static final int MOST_BYTES = 12 << 20;

    static final int UNITS_A_PIXEL = 64;
    static final int DOT = 0;
    static final int BEGIN_GAP = 1;
    static final int BETWEEN = 2;
    static final int END_GAP = 3;
    static final int SET = 4;
    static final int PIECE = 5;
    static final int FAR = 8;
    static final int NOWHERE = 16;
    private static final int EVENTS_A_POLL = 1 << 12;

    static boolean isColour(Op op) {
        return op == Op.SET_COLOR || op == Op.SET_BG;
    }

    @Override
    public void play(Interpreter interpreter, long limitMs, FigureSink sink) {
        RunContext context = interpreter.context(limitMs);
        ByteBuffer bytes = ByteBuffer.wrap(events);
        int x = 0;
        int y = 0;
        double[] xs = new double[OperationSink.BLOCK];
        double[] ys = new double[OperationSink.BLOCK];
        int dots = 0;
        for (int count = 1; bytes.hasRemaining(); count++) {
            if (count % EVENTS_A_POLL == 0) {
                context.check();
            }
            int event = bytes.get();
            if (dots == xs.length || (dots > 0 && (event & ~FAR) != DOT)) {
                sink.dots(xs, ys, dots);
                dots = 0;
            }
            if (event == SET) {
                Op op = ops.get(bytes.get());
                sink.set(new Operation(
                        op, argument(op, 0, bytes), argument(op, 1, bytes), argument(op, 2, bytes), Span.START));
            } else if (event == PIECE) {
                sink.piece(Byte.toUnsignedInt(bytes.get()));
            } else if ((event & NOWHERE) != 0) {
                send(event & ~NOWHERE, Double.NaN, Double.NaN, sink);
            } else {
                x += (event & FAR) == 0 ? bytes.get() : bytes.getInt();
                y += (event & FAR) == 0 ? bytes.get() : bytes.getInt();
                if ((event & ~FAR) == DOT) {
                    xs[dots] = (double) x / UNITS_A_PIXEL;
                    ys[dots++] = (double) y / UNITS_A_PIXEL;
                } else {
                    send(event & ~FAR, (double) x / UNITS_A_PIXEL, (double) y / UNITS_A_PIXEL, sink);
                }
            }
        }
        if (dots > 0) {
            sink.dots(xs, ys, dots);
        }
    }

    private static double argument(Op op, int index, ByteBuffer bytes) {
        return index >= op.arity() ? 0 : isColour(op) ? Byte.toUnsignedInt(bytes.get()) : bytes.getDouble();
    }

    private static void send(int event, double x, double y, FigureSink sink) {
        switch (event) {
            case DOT -> sink.dot(x, y);
            case BEGIN_GAP -> sink.beginGap(x, y);
            case BETWEEN -> sink.between(x, y);
            case END_GAP -> sink.endGap(x, y);
            default -> throw new IllegalArgumentException("Not an event: " + event);
        }
    }
}
