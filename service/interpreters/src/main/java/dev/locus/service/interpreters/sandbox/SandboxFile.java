package dev.locus.service.interpreters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A file to put into a sandbox. A path that ends in {@code /} makes a folder. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
public record SandboxFile(String path, byte[] content, boolean executable) {
    public static SandboxFile of(String path, String text) {
        return new SandboxFile(path, text.getBytes(UTF_8), false);
    }

    public static SandboxFile script(String path, String lines) {
        return new SandboxFile(path, ("#!/bin/sh\n" + lines + "\n").getBytes(UTF_8), true);
    }
}
