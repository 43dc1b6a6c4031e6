/**
 * Finds answers that may be copies of each other. A {@link dev.locus.service.similarity.Fingerprint} holds the structure
 * of one program, and {@link dev.locus.service.similarity.Copies} compares those of a class.
 */
package dev.locus.service.similarity;
