package dev.locus.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import java.util.concurrent.TimeUnit;

/** What a server's {@code /metrics} says. */
public record Scrape(String text) {
    public static Scrape of(int port) {
        return new Scrape(RestAssured.given()
                .port(port)
                .get("/metrics")
                .then()
                .statusCode(200)
                .extract()
                .asString());
    }

    /** Waits until the sum of the samples that start so has this value. */
    public static void await(int port, String start, double value) {
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (of(port).sum(start) != value) {
            assertThat(end - System.nanoTime()).as("%s to be %s", start, value).isPositive();
            java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
        }
    }

    /** Of the samples that start so. */
    public double sum(String start) {
        return text.lines()
                .filter(line -> line.startsWith(start))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }
}
