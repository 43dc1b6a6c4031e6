/** Finds the answers in a class that share too much, from their fingerprints. */
package dev.locus.service.copies;
