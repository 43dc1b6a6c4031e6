package dev.locus.service.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Wire;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NegotiationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Accept: image/png;q=0, */*                                  | Content-Type: image/svg+xml
            Accept: image/*, image/png;q=0                              | Content-Type: image/svg+xml
            Accept: image/png;q=0.1, image/*;q=0.5                      | Content-Type: image/svg+xml
            Accept: text/html & Accept: image/svg+xml                   | Content-Type: image/svg+xml
            Accept: image/svg+xml, */*                                  | Content-Type: image/svg+xml
            Accept: image/svg+xml;q=0, */*                              | Content-Type: image/png
            Accept: image/webp,image/svg+xml,image/*,*/*;q=0.8          | Content-Type: image/png
            Accept: image/*;q=0, */*                                    | HTTP/1.1 406
            Accept: */* & Accept: image/*;q=0                           | HTTP/1.1 406
            If-None-Match: "other" & If-None-Match: *                   | HTTP/1.1 304
            """)
    void everyLineAndWeightCounts(String headers, String expected) throws IOException {
        assertThat(reply("/render", "draw (1, 1);", headers)).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Accept-Language: fr & Accept-Language: zh-CN;q=0.5          | false
            Accept-Language: en;q=0, *                                  | false
            Accept-Language: zh-CN, en;q=0.9, zh;q=0.8                  | false
            Accept-Language: zh;q=0, *                                  | true
            Accept-Language: en-GB, zh;q=0.9                            | true
            """)
    void theLanguageIsChosenInTheSameWay(String headers, boolean english) throws IOException {
        assertThat(reply("/render", "rot is;", headers).contains("Expected")).isEqualTo(english);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Accept-Encoding: br & Accept-Encoding: gzip                 | true
            Accept-Encoding: gzip;q=0, *                                | false
            """)
    void soIsTheEncoding(String headers, boolean gzip) throws IOException {
        assertThat(reply("/analyze", "rot is 1;".repeat(50), headers).contains("Content-Encoding: gzip"))
                .isEqualTo(gzip);
    }

    private static String reply(String path, String program, String headers) throws IOException {
        try (Wire client = new Wire(Api.port())) {
            String lines = "Host: x\r\nConnection: close\r\n" + headers.replace(" & ", "\r\n");
            return client.send(Wire.post(path, program).replace("Host: x", lines))
                    .rest();
        }
    }
}
