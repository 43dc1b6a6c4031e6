/** Runs other people's programs within limits, confined by bubblewrap. Only the command line uses it. */
package dev.locus.service.interpreters.sandbox;
