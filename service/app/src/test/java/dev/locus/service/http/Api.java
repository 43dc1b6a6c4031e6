package dev.locus.service.http;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.report.LevelResolver;
import com.atlassian.oai.validator.report.ValidationReport;
import com.atlassian.oai.validator.restassured.OpenApiValidationFilter;
import dev.locus.service.cli.Servers;
import io.restassured.RestAssured;
import io.restassured.config.EncoderConfig;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;

/** A server for the tests, and requests whose exchanges are checked against {@code openapi.yaml}. */
public final class Api {
    static final String TEXT = "text/plain; charset=utf-8";
    static final String JSON = "application/json; charset=utf-8";
    static final OpenApiInteractionValidator VALIDATOR = validator(ValidationReport.Level.ERROR);

    private static final OpenApiInteractionValidator REPLY_VALIDATOR = validator(ValidationReport.Level.IGNORE);
    private static final Server SHARED = start(2, 16);

    private Api() {}

    static Server start(int isolates, int queue) {
        return Servers.start("--isolates " + isolates + " --queue " + queue);
    }

    static int port() {
        return SHARED.port();
    }

    static RequestSpecification request() {
        return checkedBy(VALIDATOR);
    }

    /** For a request that breaks the description on purpose. Its reply is still checked. */
    public static RequestSpecification wrongRequest() {
        return checkedBy(REPLY_VALIDATOR);
    }

    static ValidatableResponse post(String path, String source) {
        return request().contentType(TEXT).body(source).post(path).then();
    }

    static BufferedImage picture(ValidatableResponse response) throws IOException {
        return ImageIO.read(response.statusCode(200).extract().asInputStream());
    }

    private static OpenApiInteractionValidator validator(ValidationReport.Level ofRequests) {
        return OpenApiInteractionValidator.createForSpecificationUrl("../openapi.yaml")
                .withLevelResolver(LevelResolver.create()
                        .withLevel("validation.request", ofRequests)
                        .withLevel("validation.request.parameter.query.unexpected", ofRequests)
                        .build())
                .build();
    }

    // Left alone, REST Assured declares every body to be ISO-8859-1.
    private static RequestSpecification checkedBy(OpenApiInteractionValidator validator) {
        EncoderConfig encoding =
                EncoderConfig.encoderConfig().appendDefaultContentCharsetToContentTypeIfUndefined(false);
        return RestAssured.given()
                .config(RestAssured.config().encoderConfig(encoding))
                .port(port())
                .filter(new OpenApiValidationFilter(validator));
    }
}
