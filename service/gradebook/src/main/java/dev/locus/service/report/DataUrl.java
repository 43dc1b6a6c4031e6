package dev.locus.service.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** A file inside a page or a JSON string. */
record DataUrl(String mediaType, IOConsumer<OutputStream> content) implements JsonSerializable {
    static String png(byte[] bytes) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(bytes);
    }

    // The content goes straight to the generator's stream, so that it is never held whole. Base64 needs no escaping.
    @Override
    public void serialize(JsonGenerator json, SerializerProvider provider) throws IOException {
        json.writeRawValue("\"data:" + mediaType + ";base64,");
        json.flush();
        OutputStream target = CloseShieldOutputStream.wrap((OutputStream) json.getOutputTarget());
        try (OutputStream base64 = new BufferedOutputStream(Base64.getEncoder().wrap(target))) {
            content.accept(base64);
        }
        json.writeRaw('"');
    }

    @Override
    public void serializeWithType(JsonGenerator json, SerializerProvider provider, TypeSerializer types)
            throws IOException {
        serialize(json, provider);
    }
}
