/** From tokens to a syntax tree, by recursive descent. It recovers from errors, and guesses what was meant. */
package dev.locus.parser;
