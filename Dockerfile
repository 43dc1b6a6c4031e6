FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY .mvn .mvn
COPY pom.xml openapi.yaml ./
COPY docs/examples docs/examples
COPY docs/sample-class docs/sample-class
COPY interpreter interpreter
COPY service service
RUN mvn --batch-mode --quiet -Dquick package

# docker build --target worker. It has the compilers and the libraries that students' projects use.
FROM debian:bookworm-slim AS worker
ARG PACKAGES="bubblewrap default-jdk python3 g++ make pkg-config xvfb fonts-dejavu-core flex bison antlr4 \
    libx11-dev libsdl2-dev freeglut3-dev libglfw3-dev libpng-dev libcairo2-dev qtbase5-dev libqt5charts5-dev qt6-base-dev qt6-qpa-plugins \
    openjfx libjfreechart-java libantlr4-runtime-java libslf4j-java \
    python3-numpy python3-pil python3-ply python3-pygame python3-pyqt5 python3-sympy"
RUN apt-get update && apt-get install -y --no-install-recommends $PACKAGES && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /src/service/target/locus.jar locus.jar
USER 10001:10001
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=25", "-jar", "locus.jar"]
CMD ["worker"]

FROM eclipse-temurin:17-jre
WORKDIR /app
COPY --from=build /src/service/target/locus.jar locus.jar
COPY service/server.options .
# For a course's SQLite database, and for uploads on their way in.
RUN install -d -m 700 -o 10001 -g 10001 data
VOLUME /app/data
USER 10001:10001
ENV LOCUS_HOST=0.0.0.0 LOCUS_PORT=8080 XDG_DATA_HOME=/app/data
EXPOSE 8080
# Bash opens the socket itself, so the image needs no curl.
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$LOCUS_PORT && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 ' <&3"]
# In a small container the JVM would choose a collector that stops everything for each full collection.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-XX:+UseG1GC", "@server.options", "-jar", "locus.jar"]
CMD ["serve"]
