/** From a syntax tree to a checked program: names become slots, and each statement gets its cost in steps. */
package dev.locus.semantic;
