/** Replays the lexer, the parser or a run as events, and keeps one page of them. */
package dev.locus.trace;
