package dev.locus.service.pictures.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.Interpreter;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitmapsTest {
    private static final FileFormat BMP = new FileFormat(FileFormat.Kind.PICTURE, "BMP");

    private static ByteBuffer bitmap() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_BYTE_INDEXED), "bmp", file);
        return ByteBuffer.wrap(file.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Test
    void theSizeOfPixelsThatAreNotCompressedIsIgnored() throws IOException {
        assertThat(Pictures.decode(bitmap().putInt(34, Integer.MAX_VALUE).array(), BMP, new Interpreter().context())
                        .place())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"40, 4, 34", "40, 5, 34", "40, 1, 34", "40, 0, 10", "124, 0, 130"})
    void aSizeThatTheFileDoesNotHoldIsRefused(int headerSize, int compression, int field) throws IOException {
        byte[] file = bitmap().putInt(14, headerSize)
                .putInt(30, compression)
                .putInt(field, Integer.MAX_VALUE)
                .array();
        assertThat(Bitmaps.isSafeToRead(file)).isFalse();
        assertThatThrownBy(() -> Pictures.decode(file, BMP, new Interpreter().context()))
                .isInstanceOfSatisfying(
                        Rejection.class, it -> assertThat(it.detail().key()).isEqualTo("picture.unreadable"));
    }
}
