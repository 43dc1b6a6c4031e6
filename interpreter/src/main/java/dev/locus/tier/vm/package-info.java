/** The tier that compiles a routine to register bytecode, and runs that. */
package dev.locus.tier.vm;
