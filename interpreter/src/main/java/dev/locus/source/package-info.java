/** What every stage shares: the text of a program, spans in it, diagnostics, limits, and the context of a run. */
package dev.locus.source;
