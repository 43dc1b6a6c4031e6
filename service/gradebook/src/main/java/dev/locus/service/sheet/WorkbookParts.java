package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.archive.Archives;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.ZipDirectory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/**
 * The files in a workbook's zip, which the format calls parts. The tree of an XML part takes many times the
 * part's size, so the limits are checked before any tree is built.
 */
final class WorkbookParts {
    private static final String CONTENT_TYPES = "http://schemas.openxmlformats.org/package/2006/content-types";
    private static final int MAX_PARTS = 500;
    private static final int MAX_UNPACKED_BYTES = 16 << 20;
    private static final int MAX_NODES = 750_000;
    private static final int MAX_DEPTH = 64;
    // A real workbook stays far below these two. Each new name takes much more memory than one that was seen before.
    private static final int MAX_NAMES = 10_000;
    private static final int MAX_CONTENT_TYPES = 4 * MAX_PARTS;
    // The four bytes of an empty cell become objects of some hundreds. The limits above keep the total below the most.
    private static final int HEAP_PER_BYTE = 80;
    private static final long LEAST_HEAP = 32L << 20;
    private static final long MOST_HEAP = 240L << 20;

    /** A relationship from one part to another, which has the name {@code target}. */
    record Link(String type, String target) {}

    private final Map<String, byte[]> parts = new LinkedHashMap<>();

    /** @throws Rejection if the workbook is past a limit */
    WorkbookParts(byte[] xlsx) throws IOException {
        try (ZipFile zip = ZipDirectory.open(xlsx)) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            require(entries.size() <= MAX_PARTS, "workbook.too.many.parts", MAX_PARTS);
            int room = MAX_UNPACKED_BYTES;
            for (ZipArchiveEntry entry : entries) {
                byte[] part = read(zip, entry, room);
                room -= part.length;
                parts.put(new String(entry.getRawName(), UTF_8), part);
            }
        }
        parts.values().forEach(new XmlLimits()::check);
    }

    /** The most memory that the trees of this workbook can take. No part is read past the size that it declares. */
    static long heapNeeded(byte[] xlsx) {
        if (ZipDirectory.isTooLong(xlsx)) {
            return LEAST_HEAP;
        }
        try (ZipFile zip = ZipDirectory.open(xlsx)) {
            long unpacked = Collections.list(zip.getEntries()).stream()
                    .mapToLong(entry -> Math.max(0, Math.min(MAX_UNPACKED_BYTES, entry.getSize())))
                    .sum();
            return Math.min(MOST_HEAP, LEAST_HEAP + HEAP_PER_BYTE * unpacked);
        } catch (IOException damaged) {
            return LEAST_HEAP;
        }
    }

    private static byte[] read(ZipFile zip, ZipArchiveEntry entry, int room) throws IOException {
        if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
            throw new IOException("the format allows no other compression than Deflate");
        }
        require(entry.getSize() <= room, "workbook.unpacks.too.far", MAX_UNPACKED_BYTES >> 20);
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] part = in.readNBytes(Math.toIntExact(entry.getSize()));
            CRC32 crc = new CRC32();
            crc.update(part);
            if (crc.getValue() != entry.getCrc()) {
                throw new IOException("wrong checksum");
            }
            return part;
        }
    }

    Xml xml(String part) throws IOException {
        return Xml.parse(Objects.requireNonNull(parts.get(entry(part))));
    }

    void replace(String part, Xml content) throws IOException {
        parts.put(entry(part), content.bytes());
    }

    /** A part's links, by their identifiers. Those of {@code "/"} belong to the whole file. */
    Map<String, Link> links(String part) throws IOException {
        String folder = FilenameUtils.getFullPath(part);
        Map<String, Link> links = new LinkedHashMap<>();
        xml(folder + "_rels/" + FilenameUtils.getName(part) + ".rels")
                .children("Relationship")
                .forEach(link -> {
                    String target = FilenameUtils.separatorsToUnix(FilenameUtils.concat(folder, link.get("Target")));
                    links.put(link.get("Id"), new Link(link.get("Type"), String.valueOf(target)));
                });
        return links;
    }

    String contentType(String part) throws IOException {
        Xml types = xml("/[Content_Types].xml");
        return Stream.concat(
                        types.children("Override")
                                .filter(type -> type.get("PartName").equalsIgnoreCase(part)),
                        types.children("Default")
                                .filter(type ->
                                        type.get("Extension").equalsIgnoreCase(FilenameUtils.getExtension(part))))
                .findFirst()
                .orElseThrow()
                .get("ContentType");
    }

    /** Parts are named without regard to case, and with a slash in front that the zip does not have. */
    String entry(String part) throws IOException {
        return parts.keySet().stream()
                .filter(name -> part.equalsIgnoreCase("/" + FilenameUtils.separatorsToUnix(name)))
                .findFirst()
                .orElseThrow(() -> new IOException("a part is missing"));
    }

    byte[] zip() {
        return Archives.zip(parts);
    }

    private static void require(boolean within, String key, int limit) {
        if (!within) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, key, limit);
        }
    }

    /** Counts what would become an object in a tree, across all parts, and keeps none of it. */
    private static final class XmlLimits extends DefaultHandler2 {
        private final Set<String> names = new HashSet<>();
        private int contentTypes;
        private int nodes;
        private int depth;

        void check(byte[] part) {
            depth = 0;
            try {
                XMLReader reader =
                        SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
                reader.setFeature(Xml.NO_DOCTYPE, true);
                reader.setContentHandler(this);
                reader.setErrorHandler(this);
                reader.setProperty("http://xml.org/sax/properties/lexical-handler", this);
                reader.parse(new InputSource(new ByteArrayInputStream(part)));
            } catch (SAXException | IOException notXml) {
                // A part may be a picture. If it is broken XML that Locus needs, Xml.parse stops at the same place.
            } catch (ParserConfigurationException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            require(++depth <= MAX_DEPTH, "workbook.too.deep", MAX_DEPTH);
            count(uri + " " + name);
            for (int i = 0; i < attributes.getLength(); i++) {
                count(attributes.getURI(i) + " " + attributes.getQName(i));
            }
            if (uri.equals(CONTENT_TYPES)) {
                require(++contentTypes <= MAX_CONTENT_TYPES, "workbook.too.many.parts", MAX_PARTS);
            }
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            depth--;
        }

        @Override
        public void startPrefixMapping(String prefix, String uri) {
            count(uri + " " + prefix);
        }

        @Override
        public void processingInstruction(String target, String data) {
            count(target);
        }

        @Override
        public void comment(char[] text, int start, int length) {
            count("#comment");
        }

        @Override
        public void startCDATA() {
            count("#cdata");
        }

        private void count(String name) {
            names.add(name);
            require(names.size() <= MAX_NAMES, "workbook.too.many.names", MAX_NAMES);
            require(++nodes <= MAX_NODES, "workbook.too.many.nodes", MAX_NODES);
        }
    }
}
