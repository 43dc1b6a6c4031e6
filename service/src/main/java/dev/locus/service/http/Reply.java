package dev.locus.service.http;

import io.javalin.http.Context;
import java.util.Map;

/** A finished answer. It is made on an isolate, and sent after the isolate has gone on to other work. */
@SuppressWarnings("ArrayRecordComponent") // The bytes go to a socket, and are never compared.
record Reply(int status, String contentType, byte[] body, Map<String, String> headers) {
    void send(Context ctx) {
        headers.forEach(ctx::header);
        ctx.status(status).contentType(contentType).result(body);
    }
}
