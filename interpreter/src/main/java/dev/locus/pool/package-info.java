/**
 * Shares threads fairly among callers, and watches the time and memory of each task. {@code IsolatePool} is its public
 * API.
 */
package dev.locus.pool;
