/** The operators and built-in functions, for one value and for arrays. They give the same bits on every machine. */
package dev.locus.math;
