package dev.locus.service.report;

/** A file inside a page or a JSON string. */
final class DataUrl {
    private DataUrl() {}

    static String png(byte[] bytes) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
