package dev.locus.service.copies;

import dev.locus.service.assignment.Fingerprint;

/**
 * One student's answer to one question.
 *
 * @param withoutValues the fingerprint without the values of the student's variant, which they were given and did not choose
 * @param variant identifies the student's variant
 * @param right whether it was accepted
 */
record FingerprintedAnswer(Fingerprint fingerprint, Fingerprint withoutValues, String variant, boolean right) {}
