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

    private final Map<ByteBuffer, Constructor<?>> constructors = new LinkedHashMap<>(16, 0.75f, true);
    private int keptBytes;

    Unit instantiate(byte[] bytes, Unit.Setup setup, double[] constants) {
        try {
            return (Unit) constructor(bytes).newInstance(setup, constants);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a unit is in this package", e);
        }
    }

    private Constructor<?> constructor(byte[] bytes) throws ReflectiveOperationException {
        ByteBuffer key = ByteBuffer.wrap(bytes);
        Constructor<?> constructor = constructors.get(key);
        if (constructor == null) {
            constructor = MethodHandles.lookup()
                    .defineHiddenClass(bytes, true)
                    .lookupClass()
                    .getDeclaredConstructor(UnitCompiler.CONSTRUCTOR.parameterArray());
            constructors.put(key, constructor);
            keptBytes += weight(key);
            for (Iterator<ByteBuffer> oldest = constructors.keySet().iterator();
                    keptBytes > MAX_BYTES;
                    oldest.remove()) {
                keptBytes -= weight(oldest.next());
            }
        }
        return constructor;
    }

    private static int weight(ByteBuffer bytes) {
        return Math.max(LEAST_BYTES, bytes.capacity());
    }
}
