/** The mistakes that Locus can name, and the wrong variants of the language that make them. */
package dev.locus.mistake;
