package dev.locus.service.similarity;

/**
 * How one answer compares with another.
 *
 * @param other the index of the other answer
 * @param surprise the logarithm of the odds against two students sharing this much by chance
 * @param similarity the weight of the features that both have, as a share of each answer's own, averaged over the two
 */
record Match(int other, double surprise, double similarity) {}
