package dev.locus.service.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Text;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A fuzzer's bytes: a few that choose options, and then the content. */
final class Input {
    private static final int CHOICES = 8;

    private final byte[] bytes;
    private int chosen;

    Input(byte[] bytes) {
        this.bytes = bytes.length < CHOICES ? Arrays.copyOf(bytes, CHOICES) : bytes;
    }

    /** The choices that are not given are 0. */
    static byte[] of(byte[] content, int... choices) {
        ByteBuffer input = ByteBuffer.allocate(CHOICES + content.length);
        Arrays.stream(choices).forEach(choice -> input.put((byte) choice));
        return input.position(CHOICES).put(content).array();
    }

    static byte[] of(String content, int... choices) {
        return of(content.getBytes(UTF_8), choices);
    }

    /** The next choice, from 0 to 255. */
    int choice() {
        return Byte.toUnsignedInt(bytes[Objects.checkIndex(chosen++, CHOICES)]);
    }

    <T> T pick(List<T> values) {
        return values.get(choice() % values.size());
    }

    <T> T pick(T[] values) {
        return pick(List.of(values));
    }

    byte[] content() {
        return Arrays.copyOfRange(bytes, CHOICES, bytes.length);
    }

    String text() {
        return Text.decode(content(), UTF_8);
    }
}
