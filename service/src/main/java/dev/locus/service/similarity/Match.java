package dev.locus.service.similarity;

/**
 * How one answer compares with another.
 *
 * @param other the index of the other answer
 * @param evidence the total weight of the features that both have
 * @param similarity that weight as a share of each answer's own, averaged over the two
 */
record Match(int other, double evidence, double similarity) {}
