package dev.locus.service.http;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.restassured.RestAssured;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    @Test
    void aThirdBatchAtOnceIsToldToComeBack() {
        Admission admission = new Admission(512L << 20);
        Javalin app = Javalin.create(config -> {
                    config.routes.post(
                            "/{batches}", ctx -> nest(admission, ctx, Integer.parseInt(ctx.pathParam("batches"))));
                    config.routes.exception(Exception.class, Problems::handle);
                })
                .start("127.0.0.1", 0);
        try {
            RestAssured.given()
                    .port(app.port())
                    .body(new byte[8 << 20])
                    .post("/3")
                    .then()
                    .statusCode(503)
                    .header("Retry-After", "1");
            RestAssured.given().port(app.port()).post("/2").then().statusCode(200);
        } finally {
            app.stop();
        }
    }

    private static void nest(Admission admission, Context ctx, int batches) throws IOException {
        if (batches > 0) {
            admission.batch(ctx, () -> nest(admission, ctx, batches - 1));
        }
    }
}
