package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Text;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.eclipse.jetty.http.MimeTypes;
import org.jspecify.annotations.Nullable;

/** Reads request bodies, never past a limit. */
final class Bodies {
    private static final long MOST_DRAINED = 128L << 20;

    private Bodies() {}

    static boolean isJson(Context ctx) {
        return mediaType(ctx).equals("application/json") || mediaType(ctx).endsWith("+json");
    }

    static boolean isMultipart(Context ctx) {
        return mediaType(ctx).startsWith("multipart/");
    }

    static String text(Context ctx, int limit, Supplier<Rejection> tooLarge) {
        Charset charset = charset(ctx.header("Content-Type"));
        return Text.decode(bytes(ctx, limit, tooLarge), charset);
    }

    static byte[] bytes(Context ctx, int limit, Supplier<Rejection> tooLarge) {
        String encoding = ctx.header("Content-Encoding");
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw new Rejection(Problem.UNSUPPORTED_MEDIA_TYPE, "type.encoding", encoding);
        }
        long declared = ctx.req().getContentLengthLong();
        if (declared > limit && ctx.header("Expect") != null) {
            throw tooLarge.get();
        }
        try {
            InputStream in = ctx.bodyInputStream();
            if (declared <= limit) {
                byte[] bytes = in.readNBytes(declared < 0 ? limit + 1 : (int) declared);
                if (bytes.length <= limit) {
                    return bytes;
                }
            }
            // Most clients read no reply until they have sent everything, and would see only a broken connection.
            IOUtils.skip(in, declared > MOST_DRAINED ? 0 : MOST_DRAINED);
            throw tooLarge.get();
        } catch (IOException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "body.cut.short");
        }
    }

    /** Discards the body, so that the client hears the refusal. */
    static Rejection refuse(Context ctx, Rejection rejection) {
        bytes(ctx, 0, () -> rejection);
        return rejection;
    }

    static Charset charset(@Nullable String contentType) {
        String name =
                contentType == null ? null : MimeTypes.getCharsetFromContentType(contentType.toLowerCase(Locale.ROOT));
        try {
            return name == null ? UTF_8 : Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new Rejection(Problem.UNSUPPORTED_MEDIA_TYPE, "type.charset", String.valueOf(name));
        }
    }

    private static String mediaType(Context ctx) {
        String type = ctx.header("Content-Type");
        return type == null ? "" : type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }
}
