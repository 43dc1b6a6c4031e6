package dev.locus.service.similarity;

/**
 * One student's answer to one question.
 *
 * @param variant identifies the student's variant, and is empty if the question has none
 * @param right whether the drawing earned full marks on the student's own variant
 */
public record Answer(Fingerprint fingerprint, String variant, boolean right) {}
