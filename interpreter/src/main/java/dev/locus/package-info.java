/** The way in: give a {@link dev.locus.Job} to an {@link dev.locus.Interpreter}, on an {@link dev.locus.IsolatePool}. */
package dev.locus;
