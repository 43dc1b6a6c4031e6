package dev.locus.service.copies;

/**
 * How one answer compares with another.
 *
 * @param other the index of the other answer
 * @param surprise the logarithm of the odds against two students sharing this much by chance
 * @param similarity the weight of the features that both have, as a share of each answer's own, averaged over the two
 * @param uncommon how many features they share that most of the class lacks
 * @param exclusive the same, but one that a third student has counts half, and so on
 */
record Match(int other, double surprise, double similarity, int uncommon, double exclusive) {}
