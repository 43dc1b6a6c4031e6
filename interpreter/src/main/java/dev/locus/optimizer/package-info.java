/** Drops the operations that cannot change the picture. */
package dev.locus.optimizer;
