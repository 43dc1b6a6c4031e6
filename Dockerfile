FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY .mvn .mvn
COPY pom.xml openapi.yaml ./
COPY docs/examples docs/examples
COPY docs/sample-class docs/sample-class
COPY interpreter interpreter
COPY service service
RUN mvn --batch-mode --quiet -Dquick package

FROM eclipse-temurin:17-jre
WORKDIR /app
COPY --from=build /src/service/target/locus.jar locus.jar
USER 10001:10001
ENV LOCUS_HOST=0.0.0.0 LOCUS_PORT=8080
EXPOSE 8080
# Bash opens the socket itself, so the image needs no curl.
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$LOCUS_PORT && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 ' <&3"]
# In a small container the JVM would choose a collector that stops everything for each full collection.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-XX:+UseG1GC", "-jar", "locus.jar"]
CMD ["serve"]
