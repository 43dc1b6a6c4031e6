package dev.locus.service.report;

import java.util.Base64;

/** A file inside a page or a JSON string. */
final class DataUrl {
    private DataUrl() {}

    static String png(byte[] bytes) {
        return start("image/png") + Base64.getEncoder().encodeToString(bytes);
    }

    static String start(String mediaType) {
        return "data:" + mediaType + ";base64,";
    }
}
