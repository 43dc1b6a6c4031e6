/** Decides which tier runs each part of a program, and moves code up as it gets hot. */
package dev.locus.engine;
