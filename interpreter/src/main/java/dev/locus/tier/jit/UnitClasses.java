package dev.locus.tier.jit;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The classes of the units that an isolate compiled last, by their bytes. A new class runs slowly until the JVM has
 * compiled it, which takes longer than most runs do. A class holds no value of any run, so runs can share it. It is a
 * hidden class, which the JVM unloads once it has been dropped from here.
 */
public final class UnitClasses {
    private static final int MAX_BYTES = 256 << 10;
    // The JVM's own data and machine code make even a short class cost about this much.
    private static final int LEAST_BYTES = 4 << 10;

    private record Kept(Constructor<?> constructor, WarmUp warmUp) {}

    private final Map<ByteBuffer, Kept> classes = new LinkedHashMap<>(16, 0.75f, true);
    private int keptBytes;

    Unit instantiate(byte[] bytes, Unit.Setup setup, double[] constants) {
        try {
            Kept kept = classOf(bytes);
            return (Unit) kept.constructor().newInstance(setup, kept.warmUp(), constants);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a unit is in this package", e);
        }
    }

    private Kept classOf(byte[] bytes) throws ReflectiveOperationException {
        ByteBuffer key = ByteBuffer.wrap(bytes);
        Kept kept = classes.get(key);
        if (kept == null) {
            Class<?> defined =
                    MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
            kept = new Kept(defined.getDeclaredConstructor(UnitCompiler.CONSTRUCTOR.parameterArray()), new WarmUp());
            classes.put(key, kept);
            keptBytes += weight(key);
            for (Iterator<ByteBuffer> oldest = classes.keySet().iterator(); keptBytes > MAX_BYTES; oldest.remove()) {
                keptBytes -= weight(oldest.next());
            }
        }
        return kept;
    }

    private static int weight(ByteBuffer bytes) {
        return Math.max(LEAST_BYTES, bytes.capacity());
    }
}
