<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.locus</groupId>
    <artifactId>locus-service</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>locus-pictures</artifactId>
  <name>Locus pictures</name>
  <description>Reads picture files as sets of pixels, for any kind of question that needs them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.locus</groupId>
      <artifactId>locus-interpreter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.locus</groupId>
      <artifactId>locus-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.drewnoakes</groupId>
      <artifactId>metadata-extractor</artifactId>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-webp</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-pnm</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
