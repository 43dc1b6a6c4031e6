package dev.locus.service.http;

import dev.locus.service.views.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.zip.Deflater;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.jspecify.annotations.Nullable;

/**
 * A finished answer. It is made on an isolate, and sent after the isolate has gone on to other work.
 *
 * @param code of the problem, if it is one
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes go to a socket, and are never compared.
record Reply(
        int status,
        String contentType,
        byte[] body,
        Map<String, String> headers,
        @Nullable String code) {
    static final String JSON = "application/json";

    private static final int LEAST_WORTH_PACKING = 1_500;
    private static final Set<String> ALREADY_PACKED = Set.of("image/png", "application/zip");
    private static final int TAG_BYTES = 16;

    static Reply ok(String contentType, byte[] body) {
        return new Reply(200, contentType, body, Map.of(), null);
    }

    static Reply json(Object value) {
        return ok(JSON, Json.bytes(value));
    }

    Reply withStatus(int other) {
        return new Reply(other, contentType, body, headers, code);
    }

    Reply with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(headers);
        all.putAll(more);
        return new Reply(status, contentType, body, all, code);
    }

    /** Compresses the body with gzip, if the client accepts that and the body is worth compressing. */
    Reply packed(boolean accepted) {
        if (!accepted || body.length < LEAST_WORTH_PACKING || ALREADY_PACKED.contains(contentType)) {
            return this;
        }
        GzipParameters fastest = new GzipParameters();
        fastest.setCompressionLevel(Deflater.BEST_SPEED);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GzipCompressorOutputStream(packed, fastest)) {
            out.write(body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Reply(status, contentType, packed.toByteArray(), headers, code)
                .with(Map.of("Content-Encoding", "gzip"));
    }

    /**
     * Adds an ETag. It is a hash of the body, so all replicas compute the same tag, and it stays correct after an
     * upgrade.
     */
    Reply tagged() {
        return status != 200
                ? this
                : with(Map.of("ETag", '"' + HexFormat.of().formatHex(DigestUtils.sha256(body), 0, TAG_BYTES) + '"'));
    }
}
