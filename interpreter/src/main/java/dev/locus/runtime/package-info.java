/** What all tiers share during a run: the budget of steps, the call stack, the pen and the rules of loops. */
package dev.locus.runtime;
