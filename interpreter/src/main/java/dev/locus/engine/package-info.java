/** Decides which tier runs each part of a program, and moves code to a faster tier when it gets hot. */
package dev.locus.engine;
