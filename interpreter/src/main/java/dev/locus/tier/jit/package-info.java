/** The tier that compiles a function or a loop to a JVM class. */
package dev.locus.tier.jit;
