/** Shares threads fairly among callers, and watches the time and memory of each task. {@code IsolatePool} is its front. */
package dev.locus.pool;
