package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private static final String LINE = "for T from 0 to 50 step 1 draw (T, T);";

    @Test
    void aLinkGivesThePictureThatPostingGives() throws IOException {
        byte[] posted =
                Api.post("/render?style=smooth", LINE).statusCode(200).extract().asByteArray();
        assertThat(Api.request().get("/render/" + link(LINE) + "?style=smooth").asByteArray())
                .isEqualTo(posted);
        assertThat(Api.request()
                        .header("Accept", "image/webp,image/svg+xml,image/*,*/*;q=0.8")
                        .get("/render/" + link(""))
                        .contentType())
                .isEqualTo("image/png");
    }

    @Test
    void aLinkThatIsCutShortOrInflatesTooFarIsRefused() throws IOException {
        String whole = link(LINE);
        for (int length = 1; length < whole.length(); length++) {
            Api.request().get("/render/" + whole.substring(0, length)).then().statusCode(400);
        }
        Api.request().get("/render/" + link(" ".repeat(20 << 20))).then().statusCode(413);
    }

    @Test
    void svgIsChosenByOptionOrByAccept() {
        assertThat(Api.post("/render?format=svg", LINE).extract().asString()).startsWith("<svg xmlns");
        assertThat(Api.request()
                        .contentType(Api.TEXT)
                        .header("Accept", "image/svg+xml")
                        .body(LINE)
                        .post("/render")
                        .contentType())
                .isEqualTo("image/svg+xml");
    }

    @Test
    void theHeadersPlaceThePlaneInAFittedOrMirroredPicture() throws IOException {
        assertThat(Api.post("/render?yAxis=up", LINE).extract().header("X-Locus-Origin"))
                .isEqualTo("11,59");
        var fitted = Api.post("/render?fit=true", LINE);
        assertThat(Api.picture(fitted).getWidth()).isEqualTo(800);
        assertThat(fitted.extract().header("X-Locus-Origin")).isEqualTo("111,11");
        assertThat(fitted.extract().header("X-Locus-Scale")).isEqualTo("11.56");
    }

    @Test
    void theOptimiserSaysWhatItRemoved() {
        var reply = Api.post("/analyze?optimize=true&limit=10", LINE + LINE)
                .extract()
                .jsonPath();
        assertThat(reply.getInt("operationCount")).isEqualTo(51);
        assertThat(reply.getInt("nextOffset")).isEqualTo(10);
        assertThat(reply.getInt("stats.removed.covered")).isEqualTo(51);
    }

    private static String link(String source) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            out.write(source.getBytes(UTF_8));
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }
}
