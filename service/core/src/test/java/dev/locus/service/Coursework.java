package dev.locus.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** An assignment, and what students hand in for it. */
public final class Coursework {
    public static final String REFERENCE =
            "origin is (120, 120); -- secret\nfor T from 0 to 2*PI step PI/300 draw (100*cos(T), 60*sin(T));";
    public static final String RIGHT =
            "origin is (120, 120); scale is (100, 60);\nfor T from 0 to 2*PI step PI/600 draw (cos(T), sin(T));";
    public static final String HALF = RIGHT.replace("2*PI", "PI");
    public static final String BROKEN = "rot is <script>;";

    private Coursework() {}

    public static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    public static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    public static Map<String, String> unzip(byte[] bytes) throws IOException {
        Map<String, String> entries = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return entries;
    }

    public static byte[] ofDataUrl(String url) {
        return Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1));
    }

    /** The options of a class, with none given. */
    public static Options options() {
        return new Options(Option.OF_BATCH);
    }

    /** The files of a folder, by their paths in it. */
    public static Map<String, byte[]> files(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString(), Files.readAllBytes(file));
            }
        }
        return files;
    }
}
