/**
 * Finds answers that may be copies of each other. A {@link dev.locus.service.drawing.fingerprint.FingerprintBuilder} holds the structure
 * of one program, and {@link dev.locus.service.copies.Copies} compares those of a class.
 */
package dev.locus.service.drawing.fingerprint;
