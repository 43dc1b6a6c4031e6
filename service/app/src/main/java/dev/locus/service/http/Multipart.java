package dev.locus.service.http;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import io.javalin.http.Context;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartCompliance;
import org.eclipse.jetty.io.Content;
import org.jspecify.annotations.Nullable;

/** Splits a multipart form with Jetty's parser. Not through the servlet API, which may write parts to disk. */
final class Multipart extends MultiPart.AbstractPartsListener {
    private static final int MOST_PARTS = 32;
    private static final int LONGEST_HEADERS = 8 << 10;

    private final Form form;
    private final List<ByteBuffer> pieces = new ArrayList<>();
    private @Nullable RuntimeException failure;
    private final List<Runnable> fields = new ArrayList<>();

    private Multipart(Form form) {
        this.form = form;
    }

    static void read(Context ctx, Form form) {
        byte[] body = Bodies.bytes(ctx);
        String boundary = MultiPart.extractBoundary(ctx.header("Content-Type"));
        if (boundary == null || boundary.isEmpty()) {
            throw new Rejection(Problem.INVALID_REQUEST, "form.no.boundary");
        }
        Multipart listener = new Multipart(form);
        MultiPart.Parser parser = new MultiPart.Parser(boundary, MultiPartCompliance.RFC7578, listener);
        parser.setMaxParts(MOST_PARTS);
        parser.setPartHeadersMaxLength(LONGEST_HEADERS);
        parser.parse(Content.Chunk.from(ByteBuffer.wrap(body), true));
        if (listener.failure != null) {
            throw listener.failure;
        }
        // The fields are handled after parsing, because the parser ignores exceptions that a listener throws.
        listener.fields.forEach(Runnable::run);
    }

    @Override
    public void onPartContent(Content.Chunk chunk) {
        pieces.add(chunk.getByteBuffer().slice());
    }

    @Override
    public void onPart(@Nullable String name, @Nullable String fileName, HttpFields headers) {
        ByteBuffer content = ByteBuffer.allocate(
                pieces.stream().mapToInt(ByteBuffer::remaining).sum());
        pieces.forEach(content::put);
        pieces.clear();
        // A browser sends this for a file input that was left empty.
        if (content.capacity() > 0 || !"".equals(fileName)) {
            String type = headers.get("Content-Type");
            String field = Objects.requireNonNullElse(name, "");
            fields.add(() -> form.put(field, fileName, content.array(), type));
        }
    }

    @Override
    public void onFailure(Throwable cause) {
        failure = new Rejection(Problem.INVALID_REQUEST, "form.malformed", String.valueOf(cause.getMessage()));
    }
}
