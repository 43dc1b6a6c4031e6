package dev.locus.actuator;

import ar.com.hjg.pngj.ChunkSeqSkipping;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.ChunkRaw;
import java.io.ByteArrayOutputStream;
import java.util.Optional;

/** Keeps data of our own in a chunk of a PNG, without decoding or encoding its pixels. */
public final class PngChunks {
    // The length, the name and the checksum of the empty chunk that ends every PNG.
    private static final int IEND_BYTES = 12;

    private PngChunks() {}

    /** The PNG must be one that Locus wrote. */
    public static byte[] add(byte[] png, String name, byte[] data) {
        ChunkRaw chunk = new ChunkRaw(data.length, name, false);
        chunk.data = data;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(png.length + data.length + IEND_BYTES);
        bytes.write(png, 0, png.length - IEND_BYTES);
        chunk.writeChunk(bytes);
        bytes.write(png, png.length - IEND_BYTES, IEND_BYTES);
        return bytes.toByteArray();
    }

    /** Empty if the file is not a readable PNG, or has no such chunk. */
    public static Optional<byte[]> find(byte[] file, String name) {
        ByteArrayOutputStream found = new ByteArrayOutputStream();
        ChunkSeqSkipping reader = new ChunkSeqSkipping(false) {
            @Override
            protected void processChunkContent(
                    ChunkRaw chunk, int offsetInChunk, byte[] bytes, int offset, int length) {
                if (chunk.id.equals(name)) {
                    found.write(bytes, offset, length);
                }
            }
        };
        try {
            reader.feedAll(file, 0, file.length);
        } catch (PngjException notReadable) {
            // Whatever was read before the fault is kept, so that bytes after the picture's end do no harm.
        } finally {
            reader.close();
        }
        return found.size() == 0 ? Optional.empty() : Optional.of(found.toByteArray());
    }
}
